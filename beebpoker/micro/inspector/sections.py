"""The parts of the panel. Each writes itself on the rows that it is given."""

import re
import textwrap
from collections.abc import Collection, Mapping, Sequence

from bbc import Machine
from beebpoker.micro.inspector.breakpoints import Breakpoint, name_of
from beebpoker.micro.inspector.disassembly import next_instructions
from beebpoker.micro.inspector.listing import LineName, Place
from beebpoker.micro.inspector.sheet import Sheet
from pokerref.cards import DECK, DIAMONDS, HEARTS, RANKS, rank_of, suit_of
from pyknock.ega import Colour

MASK = "••"
_NUMBER_WIDTH = 6
_VARIABLE_WIDTH = 22
_HAND_WIDTH = 22
_REGISTERS_WIDTH = 17
_NO_PROGRAM = "Type or load one, and it is listed here. Click on a line to stop there when it runs."
_BREAKPOINT_COLOURS = Colour.WHITE, Colour.RED
_PARTS = re.compile(r'(REM.*)|("[^"]*"?)|((?:PROC|FN)\w*|[a-z]\w*[%$]?)|([A-Z][A-Z_]+\$?)|.')
_PART_INKS = {1: Colour.GREEN, 2: Colour.TAN, 3: Colour.WHITE, 4: Colour.SKY}

Values = Mapping[str, str | None]
"""By name; None is a secret."""


def listing(sheet: Sheet, rows: range, place: Place, breaks: Sequence[Breakpoint]) -> None:
    """The line being run is marked, a third of the way down; or else a breakpoint stands there."""
    width, middle = max(8, sheet.columns - _NUMBER_WIDTH), place.row
    if middle is None:
        names = [LineName(place.file, line.number) for line in place.lines]
        middle = next((names.index(point) for point in reversed(breaks) if point in names), 0)
    if not place.lines:
        for row, advice in zip(rows[1:], textwrap.wrap(_NO_PROGRAM, width), strict=False):
            sheet.write(1, row, advice, Colour.SILVER)
    pieces: list[tuple[int, int, list[tuple[str, int]]]] = []
    for index in range(max(0, middle - len(rows)), min(len(place.lines), middle + len(rows))):
        wrapped = _wrapped(place.lines[index].text, width)
        pieces += [(index, part, piece) for part, piece in enumerate(wrapped)]
    first = next((n for n, piece in enumerate(pieces) if piece[0] == middle), 0)
    for row, (index, part, piece) in zip(
        rows, pieces[max(0, first - len(rows) // 3) :], strict=False
    ):
        marked = index == place.row
        number = "" if part else f"{place.lines[index].number}{'→' if marked else ' '}"
        paper = Colour.YELLOW if marked else Colour.BLACK
        margin = number.rjust(_NUMBER_WIDTH).ljust(sheet.columns)
        sheet.write(0, row, margin, Colour.BLACK if marked else Colour.SLATE, paper)
        line = LineName(place.file, place.lines[index].number)
        sheet.link(range(sheet.columns), row, line)
        if line in breaks and number:
            sheet.write(0, row, margin[: _NUMBER_WIDTH - 1], *_BREAKPOINT_COLOURS)
        for column, (character, ink) in enumerate(piece, _NUMBER_WIDTH):
            sheet.write(column, row, character, Colour.BLACK if marked else ink, paper)


def _wrapped(text: str, width: int) -> list[list[tuple[str, int]]]:
    """Coloured characters, in rows. Those after the first are indented."""
    characters = [
        (character, int(_PART_INKS.get(part.lastindex or 0, Colour.SILVER)))
        for part in _PARTS.finditer(text)
        for character in part[0]
    ]
    indent = min(len(text) - len(text.lstrip()) + 2, width // 2)
    rows, start = [], 0
    for piece in textwrap.wrap(text, width, subsequent_indent=" " * indent):
        words = piece.lstrip()
        start = text.index(words, start)
        rows.append([(" ", 0)] * (len(piece) - len(words)) + characters[start:][: len(words)])
        start += len(words)
    return rows or [[]]


def _variable(sheet: Sheet, column: int, row: int, name: str, value: str | None) -> int:
    label = f"{name}{')' * name.endswith('(')} "
    column = sheet.write(column, row, label, Colour.SILVER if value else Colour.SLATE)
    return sheet.write(column, row, value or MASK, Colour.YELLOW if value else Colour.SLATE)


def _width(name: str, value: str | None) -> int:
    return len(name) + len(value or MASK) + 3


def line_variables(sheet: Sheet, rows: range, values: Values) -> None:
    column, row = 1, rows.start
    for name, value in values.items():
        if column > 1 and column + _width(name, value) > sheet.columns:
            column, row = 1, row + 1
        if row in rows:
            column = _variable(sheet, column, row, name, value) + 2


def variables(sheet: Sheet, rows: range, values: Values, page: int) -> tuple[int, int]:
    """In columns, of which a long value takes several. Returns the page shown, and how many."""
    across = max(1, sheet.columns // _VARIABLE_WIDTH)
    pitch = sheet.columns // across
    placed, slot, row = [], 0, 0
    for name, value in values.items():
        slots = across if name.endswith("(") else -(-_width(name, value) // pitch)
        if slot and slot + slots > across:
            slot, row = 0, row + 1
        placed.append((row, 1 + slot * pitch, name, value))
        slot += slots
    height = max(1, len(rows))
    pages = row // height + 1
    for row, column, name, value in placed:
        if row // height == page % pages and rows:
            _variable(sheet, column, rows.start + row % height, name, value)
    return page % pages, pages


def hand_rows(sheet: Sheet, seats: int) -> int:
    return -(-seats // max(1, sheet.columns // _HAND_WIDTH))


def hands(sheet: Sheet, rows: range, held: Mapping[str, Sequence[int | None]]) -> None:
    across = max(1, sheet.columns // _HAND_WIDTH)
    for number, (name, cards) in enumerate(held.items()):
        row, left = rows.start + number // across, number % across * (sheet.columns // across)
        column = sheet.write(left + 1, row, name.ljust(6), Colour.SILVER)
        for card in cards:
            if card is None or card not in DECK:
                column = sheet.write(column, row, MASK, Colour.SLATE) + 1
            else:
                ink = Colour.SCARLET if suit_of(card) in (DIAMONDS, HEARTS) else Colour.WHITE
                face = RANKS[rank_of(card)] + "♣♦♥♠"[suit_of(card)]
                column = sheet.write(column, row, face, ink) + 1


def processor(
    sheet: Sheet, rows: range, machine: Machine, masked: bool, breaks: Collection[Breakpoint]
) -> None:
    registers = machine.registers
    flags = "".join(
        flag if registers.p & 0x80 >> bit else "." for bit, flag in enumerate("NV--DIZC")
    )
    values = {
        "PC": f"&{registers.pc:04X}",
        **{
            name: None if masked else f"&{value:02X} {value:3}"
            for name, value in zip("AXY", registers, strict=False)
        },
        "S": f"&{registers.sp:02X}",
        "P": None if masked else flags,
    }
    for row, (name, value) in zip(rows, values.items(), strict=False):
        _variable(sheet, 1, row, name.ljust(2), value)
    for row, (address, code, text) in zip(rows, next_instructions(machine), strict=False):
        spelt = f"{code.hex(' ').upper():9} " * bool(code)
        line = f"{address:04X}{'→' if row == rows.start else ' '}{spelt}{text}"
        colours = (Colour.BLACK, Colour.YELLOW) if row == rows.start else (Colour.SILVER,)
        sheet.write(_REGISTERS_WIDTH, row, f" {line}".ljust(sheet.columns), *colours)
        sheet.link(range(_REGISTERS_WIDTH, sheet.columns), row, address)
        if address in breaks:
            sheet.write(_REGISTERS_WIDTH, row, f" {address:04X}", *_BREAKPOINT_COLOURS)


def breakpoints(sheet: Sheet, row: int, breaks: Sequence[Breakpoint]) -> None:
    """The latest first, since they may not all fit."""
    column = sheet.write(1, row, "Stops at", Colour.SILVER)
    for point in reversed(breaks):
        start, column = (
            column + 1,
            sheet.write(column + 1, row, f" {name_of(point)} ", *_BREAKPOINT_COLOURS),
        )
        sheet.link(range(start, column), row, point)
