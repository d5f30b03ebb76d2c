"""A window that shows are played in, one after another."""

import time
from typing import Self

import click

from beebpoker.core import signals
from beebpoker.core.show import Show
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import Display, has_display
from beebpoker.hosts.window.gamepad import Gamepads
from beebpoker.hosts.window.player import FRAME_SECONDS, Player
from beebpoker.hosts.window.speaker import Speaker


class Window:
    def __enter__(self) -> Self:
        if not has_display():
            raise click.UsageError("there is no display to open a window on; try --headless")
        self.display = Display()
        self.speaker = Speaker()
        self.gamepads = Gamepads()
        self._keyless = False
        return self

    def __exit__(self, *_: object) -> None:
        self.speaker.close()
        pygame.quit()

    def play(self, show: Show) -> bool:
        """Run until the scene is finished (True) or the window is closed (False)."""
        pygame.display.set_caption(show.title)
        player = Player(show, self.display, self.speaker, self.gamepads)
        player.keyless = self._keyless
        last = time.perf_counter()
        with signals.put_off() as heed_signals:
            try:
                while not player.closed and not player.finished:
                    heed_signals()
                    now = time.perf_counter()
                    if not player.dozes(now - last):
                        player.tick(now - last)
                        last = now
                    time.sleep(max(0, now + FRAME_SECONDS - time.perf_counter()))
            finally:
                show.close()
        self._keyless = player.keyless
        if not player.closed and show.sequel and (sequel := show.sequel()):
            return self.play(sequel)
        return not player.closed
