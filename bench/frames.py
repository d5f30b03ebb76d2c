"""Decoding a frame, scaling it, and putting it on the window's surface."""

from collections.abc import Callable, Iterator
from statistics import median

import numpy as np

from beebpoker.core.scene import Frame
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import WINDOW_SIZES, Display
from bench.figure import Figure, seconds
from bench.table import LEVEL, at_prompt, knock_at_ante
from pokerref.events import Game

SIZE = 1280, 1024
FRAMES = 200
MODE_1 = slice(0x3000, 0x8000)
MOST, NOTHING = 2, 0.1  # milliseconds


def figures() -> Iterator[Figure]:
    machine, knock = at_prompt(Game.DRAW, LEVEL), knock_at_ante()
    screen = np.frombuffer(machine.memory, np.uint8)[MODE_1]
    pixels, palette = knock.frame()
    pictures = [(pixels, palette), (np.asarray(pixels ^ 1, np.uint8), palette)]

    def inverted(part: int | slice) -> Frame:
        screen[part] ^= 0xFF
        return machine.frame()

    def other_picture() -> Frame:
        pictures.reverse()
        return pictures[0]

    blank = np.zeros(SIZE, np.uint32)
    floor = f"filling as many pixels, {_milliseconds(lambda: blank.fill(1)):.2f} ms"
    for name, aspect, frame in (
        (
            "a BBC frame at 1280x1024, every pixel changed",
            machine.aspect,
            lambda: inverted(np.s_[:]),
        ),
        ("a BBC frame, one byte changed", machine.aspect, lambda: inverted(10_000)),
        ("an EGA frame, every pixel changed", knock.aspect, other_picture),
    ):
        taken = _showing(frame, aspect)
        yield Figure(f"Showing {name}", f"{taken:.2f} ms", floor, f"{MOST} ms", taken <= MOST)
    width, height = largest = WINDOW_SIZES[0]
    taken = _showing(other_picture, knock.aspect, largest)
    name = f"The same in the usual window, {width}x{height}, where it is blended both ways"
    yield Figure(name, f"{taken:.2f} ms", "", f"{MOST} ms", taken <= MOST)
    bbc, ega = _showing(machine.frame, machine.aspect), _showing(knock.frame, knock.aspect)
    name, measured = "Showing an unchanged frame: BBC and EGA", f"{bbc:.3f} and {ega:.3f} ms"
    yield Figure(name, measured, "", f"nothing (under {NOTHING} ms)", max(bbc, ega) < NOTHING)


def _showing(frame: Callable[[], Frame], aspect: float, size: tuple[int, int] = SIZE) -> float:
    display = Display()
    pygame.display.set_mode(size)
    return _milliseconds(lambda: display.show(frame(), aspect))


def _milliseconds(work: Callable[[], object]) -> float:
    return 1000 * median(seconds(work) for _ in range(FRAMES))
