"""`make opponents` and `make exploit`. Run from the root of a checkout."""

from random import Random

import click

from beebpoker.arena.match import Tally
from beebpoker.arena.sitting import sitting, winnings
from beebpoker.arena.tuning.search import LEVELS, Search
from beebpoker.arena.tuning.thresholds import Threshold
from beebpoker.arena.tuning.writing import source_files
from pokerref.events import Game
from pokerref.opponents.players import WEIGHTS

TUNING_SEED, SEARCH_SEED, PROOF_SEED = 1983, 1984, 1985
LEAPS = {Game.DRAW: 25, Game.STUD: 40}


@click.group()
def main() -> None:
    pass


@main.command()
def tune() -> None:
    """Find the opponents' numbers, and write them into the source."""
    tuned = {game: Search(game, TUNING_SEED).tune(LEAPS[game], click.echo) for game in Game}
    for path, text in source_files(tuned).items():
        path.write_text(text, encoding="utf-8", newline="\n")


@main.command()
@click.option("--hands", default=30_000, help="To play on the engine with each one found.")
def exploit(hands: int) -> None:
    """Search for the threshold strategy that wins most, and measure it on fresh cards."""
    for game in Game:
        search = Search(game, SEARCH_SEED)
        for level in LEVELS:
            best = search.best_exploit(WEIGHTS[game], level)
            played = sitting(game, Threshold(Random(PROOF_SEED), best), level, hands, PROOF_SEED)
            tally = Tally.of([winnings(hand) for hand in played])
            click.echo(f"{game}, level {level}: {tally.mean:+.2f} ± {tally.margin:.2f} a hand")
            for limits in best.rounds:
                click.echo(f"  {limits}")
            if game is Game.DRAW:
                click.echo(f"  snow={best.snow}")


main()
