"""The menu as a scene: it is finished once something is chosen, or the player leaves."""

from collections.abc import Sequence

from beebpoker.core.game import Entry
from beebpoker.core.scene import Frame, QuietScene, Sound
from beebpoker.screens.buttons.focus import DIRECTIONS, box_at, moved
from beebpoker.screens.menu import art
from pyknock.ega import ASPECT, WIDTH, Box, Speaker

GAP = 12
GAME_SIZE = 202, 152
EXTRA_SIZE = 309, 61
MOVED = "G5:15"


def _row(count: int, size: tuple[int, int], y: int) -> list[Box]:
    width, height = min(size[0], WIDTH // max(1, count) - GAP + 1), size[1]
    left = (WIDTH - count * (width + GAP) + GAP) // 2
    return [Box(left + place * (width + GAP), y, width, height) for place in range(count)]


def layout(entries: Sequence[Entry]) -> list[Box]:
    games = sum(bool(entry.origin) for entry in entries)
    extras = len(entries) - games
    height = GAME_SIZE[1] + (EXTRA_SIZE[1] + 7) * bool(extras)
    top = art.TABLE.y + (art.TABLE.height - height) // 2
    return _row(games, GAME_SIZE, top) + _row(extras, EXTRA_SIZE, top + GAME_SIZE[1] + 7)


class Menu(QuietScene):
    """`entries` has the games first."""

    aspect = ASPECT

    def __init__(self, entries: Sequence[Entry], footnote: str, *, numbered: bool = True) -> None:
        self.entries = entries
        self.boxes = layout(entries)
        self.chosen: Entry | None = None
        self._footnote, self._numbered = footnote, numbered
        self._focus = 0
        self._frame: Frame | None = None
        self._speaker = Speaker()
        self._samples = self._speaker.advance(0)

    def reopen(self) -> None:
        """Come back from what was chosen, with the highlight still on it."""
        self.chosen, self.finished = None, False

    def press(self, key: str) -> None:
        numbers = [str(place + 1) for place in range(len(self.entries))]
        if key in DIRECTIONS or key == "tab":
            self._light(moved(self.boxes, self._focus, key.replace("tab", "right")))
        elif key in ("return", " "):
            self._choose(self._focus)
        elif key in numbers:
            self._choose(numbers.index(key))
        elif key == "escape":
            self.finished = True

    def point(self, x: int, y: int) -> None:
        """The mouse has moved here."""
        if (place := box_at(self.boxes, x, y)) is not None:
            self._light(place)

    def click(self, x: int, y: int) -> None:
        if (place := box_at(self.boxes, x, y)) is not None:
            self._choose(place)

    def advance(self, seconds: float) -> None:
        self._samples = self._speaker.advance(seconds)

    def frame(self) -> Frame:
        if self._frame is None:
            canvas = art.backdrop().copy()
            for place, (entry, box) in enumerate(zip(self.entries, self.boxes, strict=True)):
                key = str(place + 1) * self._numbered
                art.tile(canvas, entry, box, key, lit=place == self._focus)
            art.footnote(canvas, self._footnote)
            self._frame = canvas.frame()
        return self._frame

    def sound(self) -> Sound:
        return self._samples

    def _light(self, place: int) -> None:
        if place != self._focus:
            self._focus, self._frame = place, None
            self._speaker.play(MOVED)

    def _choose(self, place: int) -> None:
        if not self.finished:
            self._focus, self._frame = place, None
            self.chosen, self.finished = self.entries[place], True
