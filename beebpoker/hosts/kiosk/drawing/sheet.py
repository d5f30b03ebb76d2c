"""One screenful. A page says what is on it, and it is painted only if it is to be seen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import numpy as np

from beebpoker.hosts.kiosk.drawing import painting
from beebpoker.hosts.kiosk.drawing import type as typeset
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_side, cut_top, grid, largest
from beebpoker.hosts.kiosk.drawing.icons import SIDE, icons
from beebpoker.hosts.kiosk.drawing.look import Look, Reach
from beebpoker.hosts.kiosk.photos import Photo
from beebpoker.hosts.window import pygame
from pyknock import ega
from pyknock.art import cards
from pyknock.ega import Box, Canvas, Colour

Size = tuple[int, int]
EGA_PIXEL = ega.ASPECT * ega.HEIGHT / ega.WIDTH  # its width over its height
LEAST_TOUCH = 44  # pixels
_FACES = {  # with the light and the shade of their edges, and the ink of their labels
    "plain": (Colour.SILVER, Colour.WHITE, Colour.SLATE, Colour.BLACK),
    "quiet": (Colour.NAVY, Colour.SKY, Colour.BLACK, Colour.WHITE),
    "chosen": (Colour.YELLOW, Colour.BROWN, Colour.WHITE, Colour.BLACK),
}


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    icon: str = ""
    quiet: bool = False
    chosen: bool = False  # it is ticked
    card: int | None = None  # shown in place of the label
    release: Callable[[], None] | None = None  # a key's, which stays down under a finger
    box: Box = Box(0, 0, 0, 0)


class Words(NamedTuple):
    source: str
    shown: str
    size: int
    shrunk: bool
    cut: bool


class Sheet:
    """All text is translated here, as it is set."""

    def __init__(self, size: Size, look: Look) -> None:
        self.look, self.whole = look, Box(0, 0, *size)
        short, long = sorted(size)
        usual = max(typeset.SMALLEST, round(min(short / 26, long / 40) / 7))
        self.body = round(usual * 4 / 3) if look.large else usual
        self.small = max(typeset.SMALLEST, round(self.body * 2 / 3 + look.large / 2))
        self.heading = round(self.body * 1.4)
        self.line = typeset.line_height(self.body)
        self.dot = max(1, round(short / 540))
        self.gap = 4 * self.dot
        self.button_height = max(LEAST_TOUCH, short // 10, round(1.7 * self.line))
        self.portrait, self.left = size[1] > size[0], look.reach is Reach.LEFT
        self.buttons: list[Button] = []
        self.words: list[Words] = []
        self.live: Box | None = None  # where the page's moving picture goes
        self.marks: list[Callable[[pygame.Surface], None]] = []  # painted over that
        self._strokes = self._under = list[Callable[[pygame.Surface], None]]()

    def paint(self, surface: pygame.Surface) -> None:
        surface.fill("black")
        for stroke in self._under:
            stroke(surface)

    def show_live(self, box: Box) -> None:
        self.live = box

    @contextmanager
    def over_the_picture(self) -> Iterator[None]:
        self._strokes = self.marks
        yield
        self._strokes = self._under

    def fill(self, box: Box, colour: Colour) -> None:
        self._strokes.append(partial(painting.fill, box=box, colour=colour))

    def outline(self, box: Box) -> None:
        self._strokes.append(partial(painting.outline, box=box, dot=self.dot))

    def wallpaper(self, box: Box | None = None, *, baize: bool = False) -> None:
        self._strokes.append(
            partial(painting.wallpaper, box=box or self.whole, dot=self.dot, baize=baize)
        )

    def board(self, box: Box, face: Colour = Colour.NAVY) -> Box:
        """Returns the room inside it."""
        self._strokes.append(partial(painting.board, box=box, dot=self.dot, face=face))
        return box.inset(6 * self.dot, 4 * self.dot)

    def picture(self, source: Canvas | Photo, room: Box) -> Box:
        """As large as the room allows. Returns where it is."""
        if isinstance(source, Photo):
            box = largest(room, source.size[0] / source.size[1])
        else:
            box = largest(room, EGA_PIXEL * source.width / source.height)
            if box.width < source.width <= room.width:  # rather wide than short of columns
                box = centred(room, source.width, box.height)
        self._strokes.append(partial(painting.picture, source=source, box=box))
        return box

    def text(
        self,
        text: str,
        box: Box,
        size: int = 0,
        ink: Colour = Colour.WHITE,
        *,
        least: int = 0,
        left: bool = False,
    ) -> Box:
        """Wrapped and centred, at `size` if it fits. Under `least` it counts as shrunk."""
        size, shown = size or self.body, self.look.language(text)
        setting = typeset.fitted(shown, box.width, box.height, size)
        shrunk = setting.size < (least or min(size, self.body))
        self.words.append(Words(text, shown, setting.size, shrunk, not setting.fits))
        block = centred(box, box.width, setting.height)
        self.lines(setting.lines, block, setting.size, ink, left=left)
        return block

    def lines(
        self,
        lines: Sequence[str],
        box: Box,
        size: int,
        ink: Colour,
        *,
        left: bool = False,
        fixed: bool = False,
    ) -> None:
        """From the top, as they are."""

        def stroke(surface: pygame.Surface) -> None:
            for row, line in enumerate(lines):
                coverage = typeset.coverage(line, size, fixed=fixed)
                x = box.x if left else box.centre[0] - coverage.shape[1] // 2
                painting.ink(surface, coverage, x, box.y + row * typeset.line_height(size), ink)

        self._strokes.append(stroke)

    def height_of(self, text: str, width: int, size: int = 0) -> int:
        size, shown = size or self.body, self.look.language(text)
        return len(typeset.wrapped(shown, width, size)) * typeset.line_height(size) if shown else 0

    def target(self, button: Button, box: Box) -> None:
        """Something to touch, which the page draws for itself."""
        self.buttons.append(button._replace(box=box))

    def button(self, button: Button, box: Box, size: int = 0) -> None:
        self.target(button, box)
        kind = "chosen" if button.chosen else "quiet" if button.quiet else "plain"
        face, light, dark, ink = _FACES[kind]
        self._strokes.append(
            partial(painting.bevel, box=box, depth=2 * self.dot, face=face, light=light, dark=dark)
        )
        room = box.inset(3 * self.dot, 2 * self.dot)
        if icon := "done" if button.chosen else button.icon:
            room = self._icon(icon, room, ink, beside=self._fits_beside(button, room))
        if button.card is not None:
            tall = room.height >= cards.CARD_HEIGHT and room.width >= cards.CARD_WIDTH
            self.picture((cards.face if tall else cards.token)(button.card), room)
        else:
            size = size or (self.body if button.quiet else self.heading)
            self.text(button.label, room, size, ink, least=min(size, self.small))

    def row(self, buttons: Sequence[Button], box: Box, size: int = 0) -> None:
        for button, place in zip(buttons, grid(box, len(buttons), 1, self.gap), strict=True):
            self.button(button, place, size)

    def icon(self, name: str, room: Box, ink: Colour) -> None:
        zoom = max(1, min(room.width, room.height) // SIDE)
        coverage = icons()[name].repeat(zoom, axis=0).repeat(zoom, axis=1) * np.uint8(255)
        x, y, _, _ = centred(room, SIDE * zoom, SIDE * zoom)
        self._strokes.append(partial(painting.ink, coverage=coverage, x=x, y=y, colour=ink))

    def _fits_beside(self, button: Button, room: Box) -> bool:
        label = typeset.width_of(self.look.language(button.label), self.small)
        return room.width >= max(2.5 * room.height, label + 2 * self.line)

    def _icon(self, name: str, room: Box, ink: Colour, *, beside: bool) -> Box:
        """Returns the room that is left."""
        side = SIDE * max(1, self.body // 3)
        if beside:
            place, room = cut_side(room, side + 2 * self.gap, left=True)
        else:
            side = SIDE * max(1, min(side, room.height - typeset.line_height(self.small)) // SIDE)
            spare = max(0, room.height - side - self.line)
            place, room = cut_top(room.inset(0, spare // 3), side + self.dot * 2)
        self.icon(name, centred(place, side, side), ink)
        return room
