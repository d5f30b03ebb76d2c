"""Puts a record on the table that was asked for."""

from functools import partial

import click

from bbc.cruncher import CrunchError
from beebpoker.core.refusal import refusing
from beebpoker.core.show import Show
from beebpoker.games.betting.emulated_replay import EmulatedReel
from beebpoker.micro.inspector.panel import Inspector
from beebpoker.records.format import EMULATED, KNOCK
from beebpoker.records.reader import Record
from beebpoker.records.reel import Reel, playable_hands
from beebpoker.screens.playback.scene import KEY_HELP, Playback
from beebpoker.screens.playback.text import title_of


def _reel(game: str, side: str) -> Reel:
    if game != KNOCK and side == EMULATED:
        with refusing(CrunchError, blame="The BASIC source cannot replay (--native can)"):
            return EmulatedReel(game)
    from beebpoker.games.knock.replay import BettingReel, KnockReel

    return KnockReel() if game == KNOCK else BettingReel(game)


def replay_show(record: Record, side: str | None = None) -> Show:
    """On the side that made the record, unless another is given."""
    if not playable_hands(record):
        raise click.UsageError("the record holds no hand to play back")
    playback = Playback(record, _reel(record.header.game, side or record.header.side))
    title = f"{title_of(record)}: replay"
    show = Show(playback, title, key_help=KEY_HELP, greeting=record.warning or "")
    if isinstance(reel := playback.reel, EmulatedReel):
        show.look_inside = partial(Inspector, playback, lambda: reel.machine, reel.build)
    return show


def run_on_the_6502(record: Record) -> None:
    """Unseen. Refuses a record from which the BASIC program's own reckoning departs."""
    reel = _reel(record.header.game, EMULATED)
    for number, steps in enumerate(playable_hands(record), 1):
        reel.start(number, 0)
        for step in steps:
            reel.perform(step)
            reel.finish()
            if reel.fault:
                raise click.UsageError(f"hand {number}: {reel.fault}")
