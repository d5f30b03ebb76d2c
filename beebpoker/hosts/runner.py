"""Chooses the host for a run. pygame and rich are slow to import, so each waits until then."""

from beebpoker.core.game import Entry
from beebpoker.core.request import Request
from beebpoker.games.registry import GAMES
from beebpoker.hosts import headless
from beebpoker.hosts.terminal import has_terminal


def run(entry: Entry | None, request: Request) -> int:
    """With no entry, the menu. Returns the exit status."""

    if entry and request.headless:
        return headless.run(entry, request)
    if request.terminal or (has_terminal() and not has_display()):
        from beebpoker.hosts.terminal import host as terminal

        return terminal.run(entry, request)
    shown = entry or next(iter(GAMES.values()))
    if shown.has_sample_hand(request) and not has_display():
        return headless.run_sample_hand(shown, request)
    from beebpoker.hosts.window import host as window

    return window.run(entry, request)


def has_display() -> bool:
    from beebpoker.hosts.window import display

    return display.has_display()
