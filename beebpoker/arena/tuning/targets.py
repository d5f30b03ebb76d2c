"""What `make opponents` and `make exploit` do for one game. Each runs on a core of its own."""

from random import Random

import click

from beebpoker.arena.match import Tally
from beebpoker.arena.sitting import sitting, winnings
from beebpoker.arena.tuning.search import LEVELS, Search
from beebpoker.arena.tuning.thresholds import Threshold
from pokerref.events import Game
from pokerref.opponents.players import WEIGHTS
from pokerref.opponents.weights import Weights

TUNING_SEED, SEARCH_SEED, PROOF_SEED = 1983, 1984, 1985
LEAPS = {Game.DRAW: 36, Game.STUD: 48}
PROOF_HANDS = 100_000


def tuned_weights(game: Game) -> Weights:
    return Search(game, TUNING_SEED).tune(LEAPS[game], click.echo)


def exploit_report(game: Game) -> str:
    """The best threshold strategy at each level, and what it wins on the engine's fresh cards."""
    search, lines = Search(game, SEARCH_SEED), []
    for level in LEVELS:
        best = search.best_exploit(WEIGHTS[game], level)
        played = sitting(game, Threshold(Random(PROOF_SEED), best), level, PROOF_HANDS, PROOF_SEED)
        tally = Tally.of([winnings(hand) for hand in played])
        lines.append(f"{game}, level {level}: {tally.mean:+.2f} ± {tally.margin:.2f} a hand")
        lines += [f"  {limits}" for limits in best.rounds]
        if game is Game.DRAW:
            lines.append(f"  snow={best.snow}")
    return "\n".join(lines)
