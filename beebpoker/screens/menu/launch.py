"""The menu in a window: whatever is chosen is played there, and comes back to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from beebpoker.core.show import Shortcut, Show
from beebpoker.hosts.window.controls import KEYS_HINT
from beebpoker.hosts.window.keyboard import SHORTCUT_NAME
from beebpoker.hosts.window.window import Window
from beebpoker.screens.buttons.strip import Strip
from beebpoker.screens.menu import entries
from beebpoker.screens.menu.entries import Entry
from beebpoker.screens.menu.scene import Menu
from pokerref.events import Game

FOOTNOTE = f"Click, or use ← → and Enter   •   {KEYS_HINT}   •   Esc quits"
LEAVE = "l"


def _poker(game: Game) -> Show:
    from beebpoker.hosts.runner import game_show

    return game_show(game)


def _knock() -> Show:
    from beebpoker.games.knock.play import knock_show

    return knock_show()


def _basic() -> Show:
    from beebpoker.micro.media_library import Shelf
    from beebpoker.micro.setup import Setup

    shelf = Shelf()
    machine = Setup().switch_on(shelf.open(None).tape)
    return shelf.show(machine, machine, "BBC Micro", speed=1)


def _side_by_side() -> Show:
    from beebpoker.screens.side_by_side.scene import watch_show

    return watch_show(Game.STUD, script_hands=None)


SHOWS: dict[Entry, Callable[[], Show]] = {
    entries.DRAW: partial(_poker, Game.DRAW),
    entries.STUD: partial(_poker, Game.STUD),
    entries.KNOCK: _knock,
    entries.BASIC: _basic,
    entries.SIDE_BY_SIDE: _side_by_side,
}


def menu_show(menu: Menu) -> Show:
    return Show(menu, "beebpoker", greeting="", point=menu.point)


def chosen_show(entry: Entry) -> Show:
    return _with_ways_out(SHOWS[entry]())


def _with_ways_out(show: Show) -> Show:
    """With a way back for the keyboard, and a strip of buttons for those who have none."""
    if sequel := show.sequel:  # a question before the game, with buttons of its own
        return replace(show, sequel=lambda: (game := sequel()) and _with_ways_out(game))
    strip = Strip(show.scene)
    return replace(
        show,
        strip=strip,
        shortcuts=[*show.shortcuts, Shortcut(LEAVE, "Leave, for the menu", strip.leave)],
        greeting=f"{SHORTCUT_NAME}+{LEAVE.upper()} leaves for the menu; {KEYS_HINT}",
    )


def run_menu() -> None:
    menu = Menu(list(SHOWS), FOOTNOTE)
    with Window() as window:
        while window.play(menu_show(menu)) and menu.chosen:
            if not window.play(chosen_show(menu.chosen)):
                break
            menu.reopen()
