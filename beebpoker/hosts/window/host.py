"""Plays in a window: one thing, or whatever is chosen from the menu until the player leaves it."""

from collections.abc import Callable

from beebpoker.core.game import Entry
from beebpoker.core.request import Request, Side
from beebpoker.core.show import Show
from beebpoker.hosts.window.shows import opening, prepare
from beebpoker.hosts.window.window import Window


def run(entry: Entry | None, request: Request) -> int:
    if entry:
        show_one(lambda: opening(entry, request), entry.side(request), request.cpu)
        return 0
    from beebpoker.hosts.window.menu_tour import tour  # one game starts without it

    with Window() as window:
        for show in tour(request):
            if not window.play(show):
                break
    return 0


def show_one(make: Callable[[], Show], side: Side, cpu: str = "auto") -> None:
    """The window opens first, so that it can say if the 6502's core must be compiled."""
    with Window() as window:
        prepare(side, cpu)
        window.play(make())
