"""How the opponents fare in whole games, against every scripted player and trick."""

import statistics
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from random import Random
from typing import NamedTuple

import click

from pokerref.arena import contested, whole_game
from pokerref.events import HUMAN, Game
from pokerref.strategies import STRATEGIES
from tools.opponents.tricks import Trick, tricks_for

LEVELS = 1, 3, 5
LONGEST_GAME = 5000  # hands. One that is cut short goes to whoever has most
SLOW_PLAYER, SLOW_SHARE = "shark", 5  # he plays one game in so many


class Form(NamedTuple):
    game: Game
    match: int | None


class Figures(NamedTuple):
    won: float
    median_hands: float
    contested: float

    def __str__(self) -> str:
        return f"{self.won:5.0%} {self.median_hands:5.0f} {self.contested:5.0%}"


FORMS = {
    "draw": Form(Game.DRAW, None),
    "draw-match": Form(Game.DRAW, 20),
    "stud": Form(Game.STUD, None),
    "stud-match": Form(Game.STUD, 20),
}


def figures(form: Form, name: str, level: int, games: int, first_seed: int) -> Figures:
    wins, lengths, contests = 0, [], 0
    games //= SLOW_SHARE if name == SLOW_PLAYER else 1
    for seed in range(first_seed, first_seed + games):
        random = Random(seed)
        player = STRATEGIES[name](random) if name in STRATEGIES else Trick(name, random)
        played = whole_game(form.game, player, level, seed, form.match)
        hands = list(islice(played, LONGEST_GAME))
        cash = hands[-1].betting.cash
        wins += cash[HUMAN] == max(cash)
        lengths.append(len(hands))
        contests += sum(map(contested, hands))
    return Figures(wins / games, statistics.median(lengths), contests / sum(lengths))


def table(form: Form, names: Sequence[str], games: int, seed: int) -> Iterator[str]:
    with ProcessPoolExecutor() as workers:
        cells = {
            (name, level): workers.submit(figures, form, name, level, games, seed)
            for name, level in product(names, LEVELS)
        }
        for name in names:
            yield f"{name:34}" + "   ".join(str(cells[name, level].result()) for level in LEVELS)


@click.command()
@click.argument("forms", nargs=-1, type=click.Choice(list(FORMS)))
@click.option("--games", default=400, help="For each player and level.")
@click.option("--seed", default=700_000, help="Of the first game.")
@click.option("--against", multiple=True, help="A player or a trick. By default, all of them.")
def main(forms: Sequence[str], games: int, seed: int, against: Sequence[str]) -> None:
    """Print games won, median hands and contested hands, at levels 1, 3 and 5."""
    for title in forms or FORMS:
        form = FORMS[title]
        click.echo(f"\n{title:34}" + "   ".join(["  won hands cont."] * len(LEVELS)))
        for line in table(form, against or [*STRATEGIES, *tricks_for(form.game)], games, seed):
            click.echo(line)


if __name__ == "__main__":
    main()
