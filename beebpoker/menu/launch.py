"""The menu in a window: whatever is chosen is played there, and comes back to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from beebpoker.menu import entries
from beebpoker.menu.entries import Entry
from beebpoker.menu.scene import Menu
from beebpoker.show import Shortcut, Show
from beebpoker.strip.scene import Strip
from beebpoker.window.keyboard import SHORTCUT_NAME
from beebpoker.window.player import KEYS_HINT
from beebpoker.window.window import Window
from pokerref.events import Game

FOOTNOTE = f"Click, or use ← → and Enter   •   {KEYS_HINT}   •   Esc quits"
LEAVE = "l"


def _poker(game: Game) -> Show:
    from beebpoker.emulated.game import EmulatedGame
    from beebpoker.emulated.launch import fresh_seed
    from beebpoker.emulated.setup import Setup
    from beebpoker.emulated.shelf import Shelf
    from pokerref.session import Session

    shelf = Shelf()
    machine = Setup().switch_on(shelf.open(None).tape)
    scene = EmulatedGame(machine, Session(game, fresh_seed()), ends_with_game=True)
    return shelf.show(scene, machine, f"{game.value.title()} Poker", speed=1)


def _knock() -> Show:
    from beebpoker.knock.launch import knock_show

    return knock_show()


def _basic() -> Show:
    from beebpoker.emulated.setup import Setup
    from beebpoker.emulated.shelf import Shelf

    shelf = Shelf()
    machine = Setup().switch_on(shelf.open(None).tape)
    return shelf.show(machine, machine, "BBC Micro", speed=1)


SHOWS: dict[Entry, Callable[[], Show]] = {
    entries.DRAW: partial(_poker, Game.DRAW),
    entries.STUD: partial(_poker, Game.STUD),
    entries.KNOCK: _knock,
    entries.BASIC: _basic,
}


def menu_show(menu: Menu) -> Show:
    return Show(menu, "beebpoker", greeting="", point=menu.point)


def chosen_show(entry: Entry) -> Show:
    """With a way back for the keyboard, and a strip of buttons for those who have none."""
    show = SHOWS[entry]()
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
