"""Plays in a window: one thing, or whatever is chosen from the menu until the player leaves it."""

from collections.abc import Callable
from dataclasses import replace

from beebpoker.core.game import Entry
from beebpoker.core.play import Play
from beebpoker.core.request import Request, Side
from beebpoker.core.show import SHORTCUT_NAME, Shortcut, Show
from beebpoker.hosts.window.controls import KEYS_HINT
from beebpoker.hosts.window.notice import behind_notice
from beebpoker.hosts.window.window import Window
from beebpoker.records.file_journal import FileJournal
from beebpoker.screens import resume_offer
from beebpoker.screens.buttons.strip import Strip
from beebpoker.screens.coach_band import with_coach
from beebpoker.screens.menu.entries import menu_entries
from beebpoker.screens.menu.scene import Menu

FOOTNOTE = f"Click, or use ← → and Enter   •   {KEYS_HINT}   •   Esc quits"
LEAVE = "l"


def run(entry: Entry | None, request: Request) -> int:
    if entry:
        show_one(lambda: opening(entry, request), entry.side(request), request.cpu)
        return 0
    menu, request = Menu(menu_entries(), FOOTNOTE), replace(request, ends_with_game=True)
    with Window() as window:
        while window.play(menu_show(menu)) and (chosen := menu.chosen):
            _prepare(chosen.side(request), request.cpu)
            if not window.play(opening(chosen, request, from_menu)):
                break
            menu.reopen()
    return 0


def show_one(make: Callable[[], Show], side: Side, cpu: str = "auto") -> None:
    """The window opens first, so that it can say if the 6502's core must be compiled."""
    with Window() as window:
        _prepare(side, cpu)
        window.play(make())


def _prepare(side: Side, cpu: str) -> None:
    if side is Side.EMULATED:
        from beebpoker.micro.setup import prepare_core  # a native game starts without the machine

        prepare_core(cpu, behind_notice)


def menu_show(menu: Menu) -> Show:
    return Show(menu, "beebpoker", greeting="", point=menu.point)


def alone(play: Play) -> Show:
    return replace(with_coach(play, play.show()), strip=Strip(play, way_out="Quit"))


def from_menu(play: Play) -> Show:
    """With a way back for the keyboard, as well as on the strip of buttons."""
    show, strip = with_coach(play, play.show()), Strip(play)
    return replace(
        show,
        strip=strip,
        shortcuts=[*show.shortcuts, Shortcut(LEAVE, "Leave, for the menu", strip.leave)],
        greeting=f"{SHORTCUT_NAME}+{LEAVE.upper()} leaves for the menu; {KEYS_HINT}",
    )


def opening(entry: Entry, request: Request, show: Callable[[Play], Show] = alone) -> Show:
    """The game, after the offer of a saved one if there is any."""
    journal = FileJournal(entry, request)
    if not journal.preview:
        return show(journal.start())
    offer = resume_offer.ResumeOffer(entry.title, journal.preview)

    def sequel() -> Show | None:
        return None if offer.resume is None else show(journal.start(offer.resume))

    return Show(offer, entry.title, key_help=resume_offer.KEY_HELP, greeting="", sequel=sequel)
