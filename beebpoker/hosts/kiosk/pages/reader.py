"""Help, About and the poker source, a page at a time. Type is never shrunk to fit."""

import math
import textwrap
from collections.abc import Sequence
from functools import cache

from beebpoker.games import source_folder
from beebpoker.hosts.kiosk.drawing import type as typeset
from beebpoker.hosts.kiosk.drawing.boxes import cut_top
from beebpoker.hosts.kiosk.drawing.panels import Article, draw_article
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.pages.page import Page, above_footer, draw_footer
from beebpoker.hosts.kiosk.pages.visitor import Visitor
from pokerref.phrases import phrase
from pyknock.ega import Box, Colour

_LAST = 10_000  # part of an article, until it has been drawn and they are counted


class Reader(Page):
    """It goes round, so Next is always there to be pressed."""

    def __init__(self, visitor: Visitor, articles: Sequence[Article]) -> None:
        self._visitor, self.articles = visitor, articles
        self.article = self.part = 0
        self._parts = 1
        self.focus = None  # until it is known where Next is

    def state(self) -> object:
        return self.article, self.part

    def draw(self, sheet: Sheet) -> None:
        sheet.wallpaper()
        self._parts = self._draw_part(sheet, above_footer(sheet))
        self.part = min(self.part, self._parts - 1)
        turns = [
            Button(phrase("Next"), self.turn_on, "next"),
            Button(phrase("Previous"), self._turn_back, "back"),
        ] * (len(self.articles) > 1 or self._parts > 1)
        close = Button(phrase("Close"), self._visitor.go_back, "done")
        draw_footer(sheet, [*reversed(turns), close, *self._visitor.tools(sheet)])
        if self.focus is None:
            self.focus = len(turns) // 2

    def turn_on(self) -> None:
        self.part += 1
        if self.part >= self._parts:
            self.article, self.part = (self.article + 1) % len(self.articles), 0

    def _turn_back(self) -> None:
        self.part -= 1
        if self.part < 0:
            self.article, self.part = (self.article - 1) % len(self.articles), _LAST

    def _draw_part(self, sheet: Sheet, box: Box) -> int:
        return draw_article(sheet, box, self.articles[self.article], self.part)


@cache
def _source_files() -> list[Article]:
    """The games' own first, and their loaders last."""
    folder = source_folder()
    paths = sorted(
        folder.glob("*/*.bas"),
        key=lambda path: (
            "load" in str(path.relative_to(folder)),
            path.parent.name,
            path.stem != "main",
            path,
        ),
    )
    return [
        Article(path.relative_to(folder).as_posix(), path.read_text("utf-8").splitlines())
        for path in paths
    ]


class SourceReader(Reader):
    """The poker games' BBC BASIC, as it was written. What the machine runs has been crunched."""

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor, _source_files())

    def speech(self, sheet: Sheet) -> Sequence[str]:
        return ()

    def _draw_part(self, sheet: Sheet, box: Box) -> int:
        name, text, *_ = self.articles[self.article]
        title, room = cut_top(sheet.board(box, Colour.BLACK), sheet.line, sheet.gap)
        size = sheet.small
        columns = room.width // typeset.width_of("M", size, fixed=True)
        lines = [
            (piece, line.lstrip().startswith("REM"))
            for line in text
            for piece in textwrap.wrap(line, columns, subsequent_indent="    ") or [""]
        ]
        rows = room.height // typeset.line_height(size)
        parts = math.ceil(len(lines) / rows)
        part = min(self.part, parts - 1)
        heading = phrase(
            "BBC BASIC: {file}, page {page} of {pages}", file=name, page=part + 1, pages=parts
        )
        sheet.text(heading, title, ink=Colour.YELLOW, least=sheet.small)
        for row, (line, remark) in enumerate(lines[part * rows :][:rows]):
            place = room.moved(0, row * typeset.line_height(size))
            sheet.lines(
                [line], place, size, Colour.SKY if remark else Colour.WHITE, left=True, fixed=True
            )
        return parts
