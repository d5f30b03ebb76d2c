"""The opponents' numbers as source: once for the engine, and once for each BASIC game."""

from pathlib import Path

from pokerref.events import Game
from pokerref.opponents.weights import STYLES, Round, Style, Weights

_NOTICE = "Written by `make opponents`."


def source_files(tuned: dict[Game, Weights]) -> dict[Path, str]:
    """By path within the checkout."""
    files = {Path(f"basic_src/{game}/tables.txt"): _basic(game, tuned[game]) for game in Game}
    return files | {Path("pokerref/opponents/tables.py"): _python(tuned)}


def _python(tuned: dict[Game, Weights]) -> str:
    lines = [f'"""The opponents\' numbers. {_NOTICE}"""', ""]
    lines += ["from pokerref.opponents.weights import Round, Weights"]
    for game, weights in tuned.items():
        lines += ["", f"{game.name} = Weights(", "    rounds=("]
        lines += [f"        # {' '.join(Round._fields)}"]
        lines += [f"        Round{tuple(row)}," for row in weights.rounds]
        lines += ["    ),"]
        lines += [f"    {name}={getattr(weights, name)}," for name in Weights._fields[1:]]
        lines += [")"]
    return "\n".join(lines) + "\n"


def _basic(game: Game, weights: Weights) -> str:
    tables: dict[str, tuple[str, tuple[tuple[int, ...], ...]]] = {
        "ROUNDS": (", ".join(Round._fields), weights.rounds),
        "STYLES": (", ".join(Style._fields), STYLES),
        "WORTH": ("Of the lowest hand in each category, and the highest of all", (weights.worth,)),
        "FORCE": ("Of a raise that is the whole pot", ((weights.force,),)),
        "TRUST": ("A move counts for half if made in this many moves of 64", ((weights.trust,),)),
        "PADDING": ("Added to the pot when a bet is judged", ((weights.padding,),)),
        "SMALL_POT": ("Added to the pot when a bet is sized", ((weights.small_pot,),)),
    }
    if game is Game.DRAW:
        tables["DRAWN"] = ("The force of drawing 0 to 5", (weights.drawn,))
        tables["FOUR_CARD_DRAW"] = ("The worth of such a hand", ((weights.four_card_draw,),))
    lines = [f"; The opponents' numbers. {_NOTICE}"]
    for name, (meaning, rows) in tables.items():
        lines += ["", f"; {meaning}", f"table {name}"]
        lines += [" ".join(f"{number:3}" for number in row) for row in rows]
    return "\n".join(lines) + "\n"
