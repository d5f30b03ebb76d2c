"""A game as a window shows it: with its coach, its side panel and its buttons."""

from collections.abc import Callable
from dataclasses import replace

from beebpoker.core.game import Entry, GameDescription
from beebpoker.core.play import Play
from beebpoker.core.request import Request, Side
from beebpoker.core.show import SHORTCUT_NAME, Shortcut, Show
from beebpoker.hosts.window.controls import KEYS_HINT
from beebpoker.hosts.window.notice import behind_notice
from beebpoker.records.file_journal import FileJournal
from beebpoker.screens import resume_offer
from beebpoker.screens.buttons.strip import Strip
from beebpoker.screens.coach_band import with_coach
from beebpoker.screens.companion import GameCompanion

LEAVE = "l"


def prepare(side: Side, cpu: str) -> None:
    if side is Side.EMULATED:
        from beebpoker.micro.setup import prepare_core  # a native game starts without the machine

        prepare_core(cpu, behind_notice)


def _furnished(play: Play, entry: Entry | None, way_out: str) -> tuple[Show, Strip]:
    show = with_coach(play, play.show())
    if not isinstance(entry, GameDescription):
        return show, Strip(play, way_out=way_out)
    companion = GameCompanion(entry, play)
    return companion.added_to(show), Strip(play, companion.next_page, way_out)


def alone(play: Play, entry: Entry | None = None) -> Show:
    show, strip = _furnished(play, entry, "Quit")
    return replace(show, strip=strip)


def from_menu(play: Play, entry: Entry | None = None) -> Show:
    """With a way back for the keyboard, as well as on the strip of buttons."""
    show, strip = _furnished(play, entry, "Menu")
    return replace(
        show,
        strip=strip,
        shortcuts=[*show.shortcuts, Shortcut(LEAVE, "Leave, for the menu", strip.leave)],
        greeting=f"{SHORTCUT_NAME}+{LEAVE.upper()} leaves for the menu; {KEYS_HINT}",
    )


def opening(entry: Entry, request: Request, show: Callable[[Play, Entry], Show] = alone) -> Show:
    """The game, after the offer of a saved one if there is any."""
    journal = FileJournal(entry, request)
    if not journal.preview:
        return show(journal.start(), entry)
    offer = resume_offer.ResumeOffer(entry.title, journal.preview)

    def sequel() -> Show | None:
        return None if offer.resume is None else show(journal.start(offer.resume), entry)

    return Show(offer, entry.title, key_help=resume_offer.KEY_HELP, greeting="", sequel=sequel)
