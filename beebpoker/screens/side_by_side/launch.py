"""`compare --watch`: the window, and afterwards a word on what was found."""

from collections import Counter

import click

from beebpoker.compare.report import account
from beebpoker.games.betting.cross_check.run import Outcome, Sitting
from beebpoker.hosts.window.display import has_display
from beebpoker.hosts.window.window import Window
from beebpoker.screens.buttons.strip import with_strip
from beebpoker.screens.side_by_side.scene import SideBySide, watch_show
from pokerref.events import Game


def watch_in_a_window(game: Game, seed: int, level: int | None, hands: int | None) -> bool:
    """Says whether the two differed."""
    if not has_display():
        raise click.UsageError("there is no display to open a window on; leave out --watch")
    with Window() as window:  # first, so that it can say if the core must be compiled
        show = watch_show(game, seed, level, hands or 0)
        window.play(with_strip(show))
    assert isinstance(show.scene, SideBySide)
    pair = show.scene.pair
    met = Counter(hands=pair.hands, events=pair.checker.events_checked)
    hand = pair.session.hand.events if pair.session.table.seats else []
    click.echo(account(Outcome(Sitting(game, pair.hands, seed, level), met, pair.difference, hand)))
    return pair.difference is not None
