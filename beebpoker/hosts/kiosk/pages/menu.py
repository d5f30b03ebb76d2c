"""The menu: the games and exhibits, under the museum's name."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.drawing import type as typeset
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_side, cut_top, grid
from beebpoker.hosts.kiosk.drawing.look import Reach
from beebpoker.hosts.kiosk.drawing.panels import Article, source_of
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.pages.page import Page, above_footer, draw_footer
from beebpoker.hosts.kiosk.pages.reader import Reader
from beebpoker.hosts.kiosk.pages.visitor import UNCHECKED, Visitor
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.screens.about_text import ABOUT
from beebpoker.screens.menu import art
from pokerref.phrases import phrase
from pyknock.ega import Box, Colour

INVITATION = phrase("Choose a game. It is free, and the money is not real.")


class MenuPage(Page):
    def __init__(
        self, settings: Settings, visitor: Visitor, on_choice: Callable[[Attraction], None]
    ) -> None:
        self.attractions = settings.menu
        self._settings, self._visitor, self._on_choice = settings, visitor, on_choice
        self.leaf = 0
        self.shown: Sequence[Attraction] = ()

    def state(self) -> object:
        return self.leaf

    def press(self, key: str) -> bool:
        if numbered := key in [str(place + 1) for place in range(len(self.shown))]:
            self._on_choice(self.shown[int(key) - 1])
        return numbered

    def choose(self, place: int, sheet: Sheet) -> None:
        self.press(str(place + 1))

    def speech(self, sheet: Sheet) -> Sequence[str]:
        return [INVITATION]

    def turn_on(self) -> None:
        self.leaf += 1

    def help(self) -> None:
        self._visitor.open(self.about())

    def about(self) -> Reader:
        note = [UNCHECKED] * self._visitor.look.language.unchecked
        about = Article(phrase("About these games"), [*ABOUT, *note])
        return Reader(self._visitor, [about, *map(Article.of, self._settings.shown_panels)])

    def draw(self, sheet: Sheet) -> None:
        low, room = sheet.look.reach is Reach.LOW, above_footer(sheet)
        share = 0.5 if low and sheet.portrait else 0.3 if low else 0.14 if sheet.portrait else 0.19
        header, room = cut_top(room, round(room.height * share), sheet.gap)
        sheet.wallpaper(baize=True)
        sheet.wallpaper(sheet.whole._replace(height=header.bottom))
        sheet.fill(Box(0, header.bottom, sheet.whole.width, sheet.gap), Colour.BROWN)
        self._draw_header(sheet, header.inset(sheet.gap, sheet.gap))
        words, room = cut_top(room, sheet.height_of(INVITATION, room.width) + 2 * sheet.gap)
        sheet.fill(words.inset(-sheet.gap, 0), Colour.MAROON)
        sheet.text(INVITATION, words)

        most = 3 if low or sheet.look.large else 5 if sheet.portrait else 6
        leaves = math.ceil(len(self.attractions) / most)
        each = math.ceil(len(self.attractions) / leaves)
        self.leaf %= leaves
        self.shown = self.attractions[self.leaf * each :][:each]
        for attraction, box in zip(
            self.shown, _tiles(sheet, room.inset(sheet.gap, 2 * sheet.gap), each), strict=False
        ):
            sheet.target(Button(attraction.title, partial(self._on_choice, attraction)), box)
            _draw_tile(sheet, box, attraction)
        more = Button(phrase("More"), self.turn_on, "next")
        about = Button(phrase("About"), self.help, "about", quiet=True)
        draw_footer(sheet, [*[more] * (leaves > 1), about, *self._visitor.tools(sheet)])

    def _draw_header(self, sheet: Sheet, box: Box) -> None:
        title, logo = self._settings.title, self._settings.logo
        if logo:
            side = min(box.width // 4, 2 * box.height) if title else box.width // 3
            place, box = cut_side(box, side, 2 * sheet.gap, left=True)
            sheet.picture(source_of(logo), place)
        if title:
            sheet.text(title, box, 2 * sheet.body, Colour.YELLOW)
        else:
            sheet.picture(art.sign(), box)


def _tiles(sheet: Sheet, room: Box, count: int) -> list[Box]:
    rows = count if sheet.portrait else math.ceil(count / 3)
    columns = math.ceil(count / rows)
    tallest = room.width * 2 // 3 if sheet.portrait else room.height
    widest = room.width if sheet.portrait or rows > 1 else room.height
    area = centred(room, min(room.width, columns * widest), min(room.height, rows * tallest))
    return grid(area, columns, rows, 3 * sheet.gap)


def _draw_tile(sheet: Sheet, box: Box, attraction: Attraction) -> None:
    room = sheet.board(box, Colour.BLACK)
    if room.width > 1.4 * room.height:
        picture, room = cut_side(room, room.width * 2 // 5, sheet.gap, left=True)
    else:
        picture, room = cut_top(room, room.height * 2 // 5, sheet.gap)
    sheet.picture(source_of(attraction.picture), picture.inset(0, sheet.gap))
    if attraction.plaque:
        height = min(sheet.height_of(attraction.plaque, room.width, sheet.small), room.height // 4)
        plaque, room = cut_bottom(
            room, max(height, typeset.line_height(typeset.SMALLEST)), sheet.gap
        )
        sheet.text(attraction.plaque, plaque, sheet.small, Colour.SILVER, least=sheet.small - 1)
    if attraction.line:
        line, room = cut_bottom(room, room.height * 2 // 3)
        sheet.text(attraction.line, line, least=sheet.small)
    sheet.text(attraction.title, room, sheet.heading, Colour.YELLOW, least=sheet.small)
