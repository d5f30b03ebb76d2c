"""The real kiosk on a real X screen, which can be clicked on and looked at."""

import re
import struct
from contextlib import contextmanager

import numpy as np

from pyknock.ega import Colour
from pyknock.ega.palette import PALETTE
from tests.beebpoker.xvfb import eventually, x_screen

WIDTH, HEIGHT = 640, 360
TILES = {"draw": (130, 200), "stud": (320, 200), "knock": (510, 200)}
STRIP = np.s_[:, 500:]


class KioskScreen:
    def __init__(self, screen, folder):
        self.xdotool, self._folder = screen.xdotool, folder

    def log(self):
        path = self._folder / "kiosk" / "kiosk.log"
        return path.read_text() if path.exists() else ""

    def child(self):
        return int(re.findall(r"Started process (\d+)", self.log())[-1])

    def picture(self):
        """Xvfb keeps its screen in a file, in xwd's format, which ends with the pixels."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        assert struct.unpack_from(">2I", dump, 16) == (WIDTH, HEIGHT)
        pixels = np.frombuffer(dump[-4 * WIDTH * HEIGHT :], np.uint8)
        return pixels.reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def _share(self, colour, area=np.s_[:]):
        return (self.picture()[area] == PALETTE[colour]).all(axis=2).mean()

    def shows_a_panel(self):
        return self._share(Colour.NAVY) > 0.3

    def shows_the_menu(self):
        return self._share(Colour.PINE) > 0.03 and not self.shows_a_panel()

    def shows_buttons(self):
        return self._share(Colour.SILVER, STRIP) > 0.1

    def click(self, point):
        self.xdotool("mousemove", *point, "click", 1)

    def choose(self, game):
        """From the attract loop, in two clicks."""
        self.click((20, 300))
        eventually(self.shows_the_menu)
        self.xdotool("sleep", 0.3)  # any sooner, and it would be taken for the same click
        self.click(TILES[game])


@contextmanager
def kiosk_on_screen(folder, settings):
    """`folder` must be the user's. Gives the screen and the supervisor's process."""
    folder.mkdir(exist_ok=True)
    (folder / "kiosk.toml").write_text(settings)
    with (
        x_screen(f"{WIDTH}x{HEIGHT}", "-fbdir", folder) as x,
        x.start("kiosk") as process,
    ):
        screen = KioskScreen(x, folder)
        eventually(screen.shows_a_panel)
        x.focus()
        yield screen, process
