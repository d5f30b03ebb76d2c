"""`compare --watch`: whether the two games and the strip fit in a frame's time."""

from collections.abc import Iterator

from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.player import FRAME_SECONDS, Player
from beebpoker.hosts.window.window import Window
from beebpoker.screens.side_by_side.picture import WINDOW_SIZE
from beebpoker.screens.side_by_side.play import SideBySidePlay
from bench.figure import Figure, seconds

FRAMES = 1500


def figures() -> Iterator[Figure]:
    """The script plays Draw at level 5, with the frames run back to back."""
    with Window() as window:
        show = SideBySidePlay(GAMES["draw"], Request(seed=1, level=5), Journal(), None).show()
        player = Player(show, window.display, window.speaker, window.gamepads)
        pygame.display.set_mode(WINDOW_SIZE)
        costs = sorted(seconds(lambda: player.tick(FRAME_SECONDS)) for _ in range(FRAMES))
    mean, most = sum(costs) / FRAMES, costs[FRAMES * 99 // 100]
    measured = f"{mean * 1000:.1f} ms on average; 99% within {most * 1000:.1f} ms"
    name = "A frame of `compare draw --watch` at 1280x720, level 5"
    yield Figure(name, measured, "", "20 ms: 50 frames a second", most <= FRAME_SECONDS)
