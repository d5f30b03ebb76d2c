"""The window's menu: the games, two switches over them, and the other pages along the foot."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from beebpoker.core.game import Entry
from beebpoker.core.request import Request, Side
from beebpoker.core.scene import Sound
from beebpoker.records.preferences import Preferences
from beebpoker.screens.menu import art
from beebpoker.screens.menu.layout import layout
from beebpoker.screens.page import Action, Page, in_a_row
from pokerref.match import DEFAULT_MATCH
from pyknock.art import room
from pyknock.ega import WIDTH, Box, Canvas, Colour, Speaker, widgets

MOVED = "G5:15"  # the click as the highlight moves
KEY_HELP = (
    ("Arrows, Enter", "Choose; or a number, or click"),
    ("T", "The table: the BBC Micro's, or EGA"),
    ("M", "A match, or the manual's game"),
    ("Esc", "Quit"),
)
_SWITCHES = Box(0, 81, WIDTH, 22)
_TABLE_SWITCH, _LENGTH_SWITCH = Box(62, 83, 222, 18), Box(356, 83, 222, 18)


class Place(Enum):
    """With its key."""

    SAVED = "Saved games", "s"
    PAST = "Past games", "p"
    RESULTS = "Results", "r"
    ABOUT = "About", "a"


class Home(Page):
    """When it finishes, `chosen` is None if the player has quit. It alters the `preferences`."""

    def __init__(self, entries: Sequence[Entry], preferences: Preferences) -> None:
        self.entries, self.preferences, self.boxes = entries, preferences, layout(entries)
        self.chosen: Entry | Place | None = None
        names = [entry.name for entry in entries]
        self.focus = names.index(preferences.entry) if preferences.entry in names else 0
        self._speaker = Speaker()
        self._samples = self._speaker.advance(0)

    def request_for(self, entry: Entry, request: Request) -> Request:
        """With what the switches say, as far as it goes for that entry."""
        native = self.preferences.native and Side.NATIVE in entry.sides
        match = DEFAULT_MATCH if self.preferences.match else None
        return replace(request, side=Side.NATIVE if native else None, match=match)

    def actions(self) -> list[Action]:
        tiles = [
            Action("", str(number), partial(self._choose, entry), box)
            for number, (entry, box) in enumerate(zip(self.entries, self.boxes, strict=True), 1)
        ]
        places = [Action(*place.value, partial(self._choose, place)) for place in Place]
        return [
            *tiles,
            *in_a_row([*places, Action("Quit", "escape", self.leave)], art.FOOT.inset(4, 1)),
            Action("", "t", self._switch_table, _TABLE_SWITCH),
            Action("", "m", self._switch_length, _LENGTH_SWITCH),
        ]

    def click(self, x: int, y: int) -> None:
        """The half of a switch that is already on stays on."""
        if not any(_half(box, on).contains(x, y) for box, on in self._switches().items()):
            super().click(x, y)

    def light(self, place: int) -> None:
        if place != self.focus:
            self._speaker.play(MOVED)
        super().light(place)

    def advance(self, seconds: float) -> None:
        self._samples = self._speaker.advance(seconds)

    def sound(self) -> Sound:
        return self._samples

    def paint(self) -> Canvas:
        canvas, lit = art.backdrop().copy(), self.actions()[self.focus or 0].box
        room.rail(canvas, _SWITCHES)
        labels = ("T", "BBC Micro", "EGA"), ("M", "Full game", f"{DEFAULT_MATCH}-hand match")
        for (box, on), (key, *halves) in zip(self._switches().items(), labels, strict=True):
            widgets.button(canvas, Box(box.x - 23, box.y, 21, 18), "", key, lit=box == lit)
            widgets.plate(canvas, box, Colour.BLACK, Colour.YELLOW if box == lit else Colour.BLACK)
            widgets.plate(canvas, _half(box, on).inset(1, 1), Colour.NAVY, Colour.SKY)
            for second, label in enumerate(halves):
                ink = Colour.YELLOW if second == on else Colour.SILVER
                canvas.text(label, _half(box, second).centre[0], box.y + 2, ink, align="centre")
        for number, (entry, box) in enumerate(zip(self.entries, self.boxes, strict=True), 1):
            art.tile(canvas, entry, box, str(number), lit=box == lit)
        return canvas

    def _switches(self) -> dict[Box, bool]:
        return {_TABLE_SWITCH: self.preferences.native, _LENGTH_SWITCH: self.preferences.match}

    def _switch_table(self) -> None:
        self.preferences.native = not self.preferences.native

    def _switch_length(self) -> None:
        self.preferences.match = not self.preferences.match

    def _choose(self, choice: Entry | Place) -> None:
        self.chosen, self.finished = choice, True
        if isinstance(choice, Entry):
            self.preferences.entry = choice.name


def _half(switch: Box, second: int) -> Box:
    return Box(switch.x + second * switch.width // 2, switch.y, switch.width // 2, switch.height)
