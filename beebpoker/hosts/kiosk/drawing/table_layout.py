"""Where the picture, its caption and the buttons go, for each shape of screen and each reach."""

import math
from typing import NamedTuple

from beebpoker.hosts.kiosk.drawing.boxes import (
    centred,
    cut_bottom,
    cut_side,
    cut_top,
    grid,
    largest,
)
from beebpoker.hosts.kiosk.drawing.look import Reach
from beebpoker.hosts.kiosk.drawing.sheet import Sheet
from pyknock import ega
from pyknock.ega import Box

_NARROWEST_COLUMN, _WIDEST_COLUMN = 0.2, 0.4  # of the screen
_MOST_STRETCH = 1.6  # of a picture, to keep all its columns


class Shape(NamedTuple):
    """Of the period picture."""

    aspect: float
    columns: int


class TableLayout(NamedTuple):
    picture: Box
    caption: Box  # or the keyboard
    heading: Box
    choices: Box
    tools: list[Box]


def table_layout(sheet: Sheet, shape: Shape, tools: int, *, keyboard: bool) -> TableLayout:
    if sheet.portrait:
        return _upright(sheet, shape, tools, keyboard)
    arrange = _low if sheet.look.reach is Reach.LOW else _beside
    under = sheet.whole.height * 2 // 5 if keyboard else _caption_height(sheet)
    return arrange(sheet, shape, tools, under)


def picture_in(room: Box, shape: Shape) -> Box:
    """On a small screen its shape gives way, so that no letter loses a stroke."""
    box = largest(room, shape.aspect)
    sharp = min(shape.columns, ega.WIDTH, room.width)
    return (
        centred(room, sharp, box.height) if box.width < sharp <= _MOST_STRETCH * box.width else box
    )


def _caption_height(sheet: Sheet) -> int:
    lines = 3 if sheet.look.reach is Reach.LOW or sheet.look.large else 4
    return lines * sheet.line + 8 * sheet.dot


def _column_width(sheet: Sheet, shape: Shape, picture_height: int) -> int:
    width = sheet.whole.width
    narrowest = round(width * _NARROWEST_COLUMN * (1.4 if sheet.look.large else 1.2))
    spare = width - round(picture_height * shape.aspect)
    column = min(max(spare, narrowest), round(width * _WIDEST_COLUMN))
    return min(column, max(width - min(shape.columns, ega.WIDTH), round(width * _NARROWEST_COLUMN)))


def _beside(sheet: Sheet, shape: Shape, tools: int, under: int) -> TableLayout:
    gap = sheet.gap
    width = _column_width(sheet, shape, sheet.whole.height - under)
    column, main = cut_side(sheet.whole, width, left=sheet.left)
    caption, room = cut_bottom(main, under)
    foot, column = _tools(sheet, column.inset(gap, gap), tools)
    heading, choices = cut_top(column, column.height * 9 // 20, gap)
    return TableLayout(picture_in(room, shape), caption, heading, choices, foot)


def _tools(sheet: Sheet, column: Box, tools: int) -> tuple[list[Box], Box]:
    """At the foot, where anybody can reach them. Returns the rest of the column too."""
    rows = 1 if column.width >= tools * 3.2 * sheet.line else math.ceil(tools / 2)
    foot, rest = cut_bottom(
        column, rows * (sheet.button_height + sheet.gap) - sheet.gap, 2 * sheet.gap
    )
    places = grid(foot, math.ceil(tools / rows), rows, sheet.gap)[:tools]
    last = places[-1]
    return [*places[:-1], last._replace(width=foot.right - last.x)], rest


def _low(sheet: Sheet, shape: Shape, tools: int, under: int) -> TableLayout:
    gap = sheet.gap
    foot, above = cut_bottom(sheet.whole, sheet.button_height * 5 // 4 + 2 * gap)
    caption, top = cut_bottom(above, under)
    heading, room = cut_side(top, _column_width(sheet, shape, top.height), left=False)
    foot = foot.inset(gap, gap)
    ways, choices = cut_side(foot, foot.width * tools // (tools + 7), 2 * gap, left=False)
    heading = centred(
        heading.inset(gap, gap), heading.width - 2 * gap, min(top.height - 2 * gap, 10 * sheet.line)
    )
    return TableLayout(
        picture_in(room, shape), caption, heading, choices, grid(ways, tools, 1, gap)
    )


def _upright(sheet: Sheet, shape: Shape, tools: int, keyboard: bool) -> TableLayout:
    gap, whole = sheet.gap, sheet.whole
    room, rest = cut_top(whole, min(round(whole.width / shape.aspect), whole.height * 9 // 20))
    foot, rest = cut_bottom(rest.inset(gap, gap), sheet.button_height, 2 * gap)
    if keyboard or sheet.look.reach is Reach.LOW:
        heading, rest = cut_top(rest, (3 if keyboard else 5) * sheet.line + 2 * gap, gap)
        choices, caption = cut_bottom(rest, sheet.button_height * (1 if keyboard else 3), gap)
    else:
        caption, rest = cut_top(rest, 6 * sheet.line + 2 * gap, gap)
        choices, heading = cut_side(rest, rest.width * 3 // 5, gap, left=sheet.left)
    return TableLayout(
        picture_in(room, shape), caption, heading, choices, grid(foot, tools, 1, gap)
    )
