"""The pages behind the menu: a list, a past game, a choice of game, and About."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from beebpoker import __version__
from beebpoker.core.game import Entry
from beebpoker.core.scorecard import Scorecard
from beebpoker.screens.about_text import ABOUT
from beebpoker.screens.ending import Ending
from beebpoker.screens.menu import art
from beebpoker.screens.menu.layout import layout
from beebpoker.screens.menu.lists import Listing, Thing
from beebpoker.screens.page import BODY, Action, Page, headed, in_a_row
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, text_width, widgets, wrap

LINES_A_PAGE = 10
_FIRST_LINE = Box(BODY.x + 8, BODY.y + 27, BODY.width - 16, 20)
_MARKS = {"W": Colour.GREEN, "L": Colour.RED}


class ListPage(Page, Generic[Thing]):
    """When it finishes, `chosen` is None if the player went back."""

    def __init__(self, listing: Listing[Thing]) -> None:
        self.listing, self.focus = listing, 0
        self.chosen: Thing | None = None
        self._page, self._pages = 0, -(-len(listing.lines) // LINES_A_PAGE)

    def reopen(self) -> None:
        self.chosen, self.finished = None, False

    def actions(self) -> list[Action]:
        lines = [
            Action("", "", partial(self._choose, thing), box)
            for box, _, thing in self._lines()
            if self.listing.hint
        ]
        turns = [
            Action("Previous", "pageup", partial(self._turn, -1)),
            Action("Next", "pagedown", partial(self._turn, 1)),
        ]
        back = Action("Back", "escape", self.leave)
        return [*lines, *in_a_row([*turns * (self._pages > 1), back])]

    def paint(self) -> Canvas:
        listing, canvas = self.listing, headed(self.listing.title)
        widgets.panel(canvas, BODY)
        if not listing.lines:
            widgets.paragraph(canvas, listing.if_empty, BODY)
            return canvas
        self._write(canvas, list(listing.columns), BODY.y + 8, Colour.TAN)
        canvas.fill(_FIRST_LINE._replace(y=_FIRST_LINE.y - 3, height=1), Colour.BROWN)
        for place, (box, cells, _) in enumerate(self._lines()):
            if lit := bool(listing.hint) and place == self.focus:
                widgets.plate(canvas, box, Colour.NAVY, Colour.SKY)
            self._write(canvas, cells, box.y + 3, Colour.YELLOW if lit else Colour.WHITE)
        foot, page = BODY.bottom - 21, f"Page {self._page + 1} of {self._pages}"
        canvas.text(listing.hint, _FIRST_LINE.x + 8, foot, Colour.SILVER)
        if self._pages > 1:
            canvas.text(page, _FIRST_LINE.right - 8, foot, Colour.SILVER, align="right")
        return canvas

    def _lines(self) -> list[tuple[Box, tuple[str, ...], Thing]]:
        shown = self.listing.lines[self._page * LINES_A_PAGE :][:LINES_A_PAGE]
        pitch = _FIRST_LINE.height
        return [(_FIRST_LINE.moved(0, pitch * place), *line) for place, line in enumerate(shown)]

    def _write(self, canvas: Canvas, cells: Sequence[str], y: int, ink: Colour) -> None:
        x = _FIRST_LINE.x + 8
        for cell, width in zip(cells, self.listing.columns.values(), strict=True):
            if set(cell) <= set(_MARKS):
                for place, letter in enumerate(cell):
                    canvas.text(letter, x + 9 * place, y, _MARKS[letter], fixed=True)
            else:
                canvas.text(cell, x, y, ink)
            x += width

    def _choose(self, thing: Thing) -> None:
        self.chosen, self.finished = thing, True

    def _turn(self, way: int) -> None:
        """The same button stays lit, though the page may have fewer lines."""
        self._page = (self._page + way) % self._pages
        self.focus = len(self.actions()) - (2 if way > 0 else 3)


class PastGamePage(Ending):
    """When it finishes, `reviewed` is None if the player went back."""

    def __init__(self, card: Scorecard) -> None:
        self.reviewed: bool | None = None
        replay = Action("Replay", "r", partial(self._replay, False))
        review = Action("With the coach", "c", partial(self._replay, True))
        super().__init__(card, [replay, review, Action("Back", "escape", self.leave)])
        self.focus = 0

    def _replay(self, reviewed: bool) -> None:
        self.reviewed, self.finished = reviewed, True


class GameChoice(Page):
    """When it finishes, `chosen` is None if the player went back."""

    def __init__(self, title: str, line: str, games: Sequence[Entry]) -> None:
        self.chosen: Entry | None = None
        self._title, self._line, self.focus = title, line, 0
        self._tiles = [
            (game, box.moved(0, -16)) for game, box in zip(games, layout(games), strict=True)
        ]

    def actions(self) -> list[Action]:
        tiles = [
            Action("", str(number), partial(self._choose, game), box)
            for number, (game, box) in enumerate(self._tiles, 1)
        ]
        return [*tiles, *in_a_row([Action("Back", "escape", self.leave)])]

    def paint(self) -> Canvas:
        canvas, (x, _) = headed(self._title), BODY.centre
        reach = text_width(self._line) // 2 + 16
        widgets.panel(canvas, sign := Box(x - reach, 76, 2 * reach, 26))
        widgets.paragraph(canvas, self._line, sign)
        for place, (game, box) in enumerate(self._tiles):
            art.tile(canvas, game, box, str(place + 1), lit=place == self.focus)
        return canvas

    def _choose(self, game: Entry) -> None:
        self.chosen, self.finished = game, True


class About(Page):
    focus = 0

    def actions(self) -> list[Action]:
        return in_a_row([Action("Back", "escape", self.leave)])

    def paint(self) -> Canvas:
        canvas, text = headed("About"), BODY.inset(40, 22)
        widgets.panel(canvas, BODY, Colour.NAVY)
        y = text.y
        for number, paragraph in enumerate(ABOUT):
            for line in wrap(paragraph, text.width):
                canvas.text(line, text.x, y, Colour.WHITE if number else Colour.YELLOW)
                y += LINE_HEIGHT + 2
            y += 11
        foot = f"beebpoker {__version__}, under the MIT licence"
        canvas.text(foot, text.x, text.bottom - LINE_HEIGHT + 4, Colour.TAN)
        return canvas
