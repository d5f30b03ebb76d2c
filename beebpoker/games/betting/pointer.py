"""The mouse on the BBC table. The BASIC sees only keys, and the machine's memory is not touched."""

import numpy as np

from bbc import Machine
from bbc.mos.vdu import variables
from beebpoker.core.scene import Frame, tap
from beebpoker.games.betting.loading import GAME_MODE
from beebpoker.games.betting.program.screen import Screen, constant, font_of, read_screen
from beebpoker.games.betting.targets import CELL, WHOLE, Target, asks_how_many, targets
from pokerref.prompts import NAMED_KEYS
from pyknock.betting.answers import keys_with_marks
from pyknock.ega import Box, Canvas
from pyknock.ega.shapes import rounded

BLACK, RED, YELLOW, WHITE = 0, 1, 3, 7
_HIMEM = 0x06
_MARK_TOP = 28  # under the card's rank and suit


def shows_a_table(machine: Machine) -> bool:
    """The games, and nothing else, shorten MODE 1 so."""
    memory = machine.memory
    in_mode = memory[variables.MODE] == GAME_MODE
    return in_mode and variables.word(memory, _HIMEM) == constant("SCREEN")


class Pointer:
    """Until the mouse is used, and again once the keyboard is, the picture is the machine's own.

    A host that has buttons of its own does without the `red_keys` under the table.
    """

    def __init__(self, machine: Machine) -> None:
        self.marked: frozenset[int] = frozenset()  # the places of the cards picked out to change
        self.red_keys = True
        self._machine = machine
        self._at: tuple[int, int] | None = None
        self._hurried = False
        self._read: tuple[Frame, Screen] | None = None
        self._drawn: tuple[Frame, object, Frame] | None = None

    def point(self, x: int, y: int) -> None:
        self._at = x, y

    def click(self, x: int, y: int) -> None:
        """While the others play, it cuts their pauses short, and answers nothing."""
        self.point(x, y)
        if not self._machine.waiting and not self._hurried and shows_a_table(self._machine):
            self._hurried = True
            tap(self._machine, " ")
        elif target := self._under(self._targets()):
            if target.place is None:
                self.type(target.keys)
            else:
                self.marked ^= {target.place}

    def type(self, keys: str) -> None:
        self.marked, self._hurried = frozenset(), False
        self._machine.type(keys)

    def takes(self, key: str) -> bool:
        """Whether a key has gone to finish a draw that the mouse began."""
        character, self._at, self._hurried = NAMED_KEYS.get(key, key), None, False
        keys = keys_with_marks(character, self.marked) if self._asked_how_many() else character
        if keys and keys != character:
            self.type(keys)
        return keys != character

    def frame(self) -> Frame:
        frame = self._machine.frame()
        if not (self._at or self.marked) or not self._screen():
            return frame
        look = self._at, self.marked
        if not self._drawn or self._drawn[0] is not frame or self._drawn[1] != look:
            pixels = self._paint(Canvas.of(frame[0])).pixels
            old = self._drawn[2] if self._drawn else frame
            same = old[1] is frame[1] and np.array_equal(old[0], pixels)
            self._drawn = frame, look, old if same else (pixels, frame[1])
        return self._drawn[2]

    def _screen(self) -> Screen | None:
        """None unless a table is waiting for its answer."""
        machine = self._machine
        if not machine.waiting or not shows_a_table(machine):
            return None
        frame = machine.frame()
        if not self._read or self._read[0] is not frame:
            self._read = frame, read_screen(machine.memory, font_of(machine.memory))
        return self._read[1] if frame[0].shape == (WHOLE.height, WHOLE.width) else None

    def _asked_how_many(self) -> bool:
        screen = self._screen() if self.marked else None
        return bool(screen and asks_how_many(screen))

    def _targets(self) -> list[Target]:
        if not (screen := self._screen()):
            return []
        if not asks_how_many(screen) and "Leave the game?" not in screen.prompt:
            self.marked = frozenset()
        found = targets(screen, self._machine.memory, self.marked)
        return [each for each in found if self.red_keys or not each.label or self.marked]

    def _under(self, found: list[Target]) -> Target | None:
        return next((each for each in found if self._at and each.box.contains(*self._at)), None)

    def _paint(self, canvas: Canvas) -> Canvas:
        found = self._targets()
        under = self._under(found) if self.red_keys else None  # a finger does not hover
        for target in found:
            box, lit = target.box, target is under
            if target.label:
                self._key(canvas, box, target.label, lit)
            elif target.place in self.marked:
                self._key(canvas, Box(box.x, box.y + _MARK_TOP, min(box.width, 24), 16), "X", lit)
            elif lit and box.height == CELL:
                word = canvas.pixels[box.y - 1 : box.bottom, box.x : box.right]
                word[:] = np.where(word == BLACK, WHITE, BLACK)
            elif lit and box != WHOLE:
                canvas.outline(box, YELLOW)
        return canvas

    def _key(self, canvas: Canvas, box: Box, label: str, lit: bool) -> None:
        face = box.inset(1, 1)
        canvas.fill(box, BLACK)
        canvas.stencil(rounded(face.width, face.height), face.x, face.y, YELLOW if lit else RED)
        font = np.frombuffer(font_of(self._machine.memory), np.uint8).reshape(-1, CELL, 1)
        codes = label.replace("£", "`").encode()
        letters = np.hstack([np.unpackbits(font[code - 32], axis=1) for code in codes]) > 0
        x, y = box.x + (box.width - letters.shape[1]) // 2, box.y + (box.height - CELL + 1) // 2
        canvas.stencil(letters, x, y, BLACK if lit else WHITE)


class PointedMicro:
    """A BBC Micro on which a table, if one is ever loaded, takes the mouse."""

    aspect, finished = Machine.aspect, False

    def __init__(self, machine: Machine) -> None:
        self.machine, self.pointer = machine, Pointer(machine)
        self.click, self.frame = self.pointer.click, self.pointer.frame
        self.release, self.advance, self.sound = machine.release, machine.advance, machine.sound

    def press(self, key: str) -> None:
        if not self.pointer.takes(key):
            self.machine.press(key)
