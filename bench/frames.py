"""Decoding a frame and scaling it to fit 1280x1024."""

from collections.abc import Callable, Iterator
from statistics import median

import numpy as np

from beebpoker.scene import Frame, Scene
from beebpoker.window import pygame
from beebpoker.window.pane import Pane
from beebpoker.window.scaler import fit
from bench.figure import Figure, seconds
from bench.table import LEVEL, draw_after, knock_at_first_turn

SIZE = 1280, 1024
FRAMES = 200
MODE_1 = slice(0x3000, 0x8000)
NOTHING = 0.1  # milliseconds


def figures() -> Iterator[Figure]:
    machine, knock = draw_after(LEVEL), knock_at_first_turn()
    ram = np.frombuffer(machine.memory, np.uint8)

    def one_byte_changed() -> Frame:
        ram[MODE_1][10_000] ^= 0xFF
        return machine.frame()

    def inverted() -> Frame:
        ram[MODE_1] ^= 0xFF
        return machine.frame()

    pictures = [knock.frame(), (np.asarray(knock.frame()[0] ^ 1, np.uint8), knock.frame()[1])]

    def other_picture() -> Frame:
        pictures.reverse()
        return pictures[0]

    blank = np.zeros(SIZE, np.uint32)
    floor = f"filling as many pixels, {_milliseconds(lambda: blank.fill(1)):.2f} ms"
    for name, scene, frame in (
        ("a BBC frame to 1280x1024, every pixel changed", machine, inverted),
        ("a BBC frame, one byte changed", machine, one_byte_changed),
        ("an EGA frame, every pixel changed", knock, other_picture),
    ):
        taken = _showing(scene, frame)
        yield Figure(f"Decoding and scaling {name}", f"{taken:.2f} ms", floor, "2 ms", taken <= 2)
    bbc, ega = _showing(machine, machine.frame), _showing(knock, knock.frame)
    measured, target = f"{bbc:.3f} and {ega:.3f} ms", f"nothing (under {NOTHING} ms)"
    yield Figure("The same, unchanged: BBC and EGA", measured, "", target, max(bbc, ega) < NOTHING)


def _showing(scene: Scene, frame: Callable[[], Frame]) -> float:
    pane, area = Pane(), pygame.Rect(fit(SIZE, scene.aspect, len(scene.frame()[0])))
    return _milliseconds(lambda: pane.update(frame(), area))


def _milliseconds(work: Callable[[], object]) -> float:
    return 1000 * median(seconds(work) for _ in range(FRAMES))
