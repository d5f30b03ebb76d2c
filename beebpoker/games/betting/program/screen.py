"""Reads the table of Draw or Stud from screen memory alone, as a player would from the glass."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations
from operator import itemgetter
from pathlib import Path

from bbc import firmware
from beebpoker.games.betting.program.art import read_art, screen_byte
from beebpoker.games.betting.program.files import shipped_game, source_folder

Memory = bytes | bytearray

PICTURE = "\N{MEDIUM SHADE}"
"""Stands for a cell that holds no character."""

_ROW_BYTES = 640
_CELL_BYTES = 16
_COLUMNS = 40
_PLATE_WIDTH = 12
_PANEL_WIDTH = 15
_POT_WIDTH = 6
_BLACK, _RED, _GREEN = "#", "r", "g"
# The part of a card that always shows: its first two strips, on the lines of its rank and suit.
_INDEX_LINES = (*range(3, 12), *range(14, 22))
_BACK = -1


@dataclass(frozen=True)
class Seat:
    name: str
    cash: int
    status: str  # the plate's second line: "Bet £20", "Folded", "Two pairs"
    lit: bool  # it is this seat's turn, or it has won
    cards: tuple[int | None, ...]  # from the left; None is face down
    banner: str  # across the cards: "Drew 2", "Wins £40"
    won: bool = False


@dataclass(frozen=True)
class Screen:
    seats: tuple[Seat, ...]  # from seat 0; none before the first deal
    pot: int | None  # None while a wide prompt covers it
    prompt: tuple[str, ...]  # the lines in the left box, or in the wide one
    message: tuple[str, ...]  # the lines in the right box
    refusal: bool  # the message is the reason for one
    hand: str = ""  # in a match, its number over the pot: "3/20"


@cache
def constant(name: str) -> int:
    """The two games lay out the table alike."""
    return shipped_game("draw").constant(name)


@cache
def _address(strip: int, line: int) -> int:
    return constant("SCREEN") + line // 8 * _ROW_BYTES + strip * 8 + line % 8


@cache
def _characters(font: bytes) -> dict[bytes, tuple[str, str]]:
    """Each character, and the colour behind it, by its sixteen bytes in any two colours."""
    cells = {}
    for ink, paper in permutations("#rg.", 2):
        strips = [
            screen_byte("".join(ink if nibble >> bit & 1 else paper for bit in (3, 2, 1, 0)))
            for nibble in range(16)
        ]
        for code in range(32, 127):
            shape = font[(code - 32) * 8 :][:8]
            cell = bytes([strips[row >> 4] for row in shape] + [strips[row & 15] for row in shape])
            cells[cell] = (chr(code).replace("`", "£"), paper)
    return cells


@cache
def _cards(root: Path) -> dict[tuple[int, ...], int]:
    """Each card, and the back, by the bytes of its corner."""
    files = ("art/cards.txt", "art/boxes.txt")
    rows = {art.name: art.rows for file in files for art in read_art(root, file)}

    def corner(lines: list[str]) -> tuple[int, ...]:
        return tuple(screen_byte(line[x : x + 4]) for line in lines for x in (0, 4))

    edge = rows["BACK"].index("-")
    pattern = rows["BACK"][edge + 1 :]
    cards = {corner([pattern[(line - edge) % len(pattern)] for line in _INDEX_LINES]): _BACK}
    for card in range(52):
        rank, suit = divmod(card, 4)
        shape = [row.split()[rank] for row in rows["RANK"]]
        shape += [row.split()[suit] for row in rows["SMALL_SUIT"]]
        cards[corner(["#." + row.replace("#", "#rr#"[suit]) for row in shape])] = card
    return cards


@cache
def _corner_reader(strip: int, top: int) -> "itemgetter[tuple[int, ...]]":
    return itemgetter(*(_address(strip + s, top + line) for line in _INDEX_LINES for s in (0, 1)))


def card_at(memory: Memory, strip: int, top: int, source: Path | None = None) -> int | None:
    """The card whose top left corner is there: -1 for a back, None for no card."""
    return _cards(source or source_folder()).get(_corner_reader(strip, top)(memory))


@lru_cache(maxsize=512)
def _read_cells(images: bytes, font: bytes) -> tuple[str, str]:
    """The text in a run of cells, and the colour behind the first."""
    known = _characters(font)
    starts = range(0, len(images), _CELL_BYTES)
    cells = [known.get(images[at : at + _CELL_BYTES], (PICTURE, "")) for at in starts]
    return "".join(character for character, _ in cells), cells[0][1]


class _Reader:
    def __init__(self, memory: Memory, font: bytes, source: Path | None = None) -> None:
        self._source = source
        self._memory = memory
        self._font = font

    def _cells(self, column: int, row: int, width: int) -> tuple[str, str]:
        start = _address(column * 2, row * 8)
        return _read_cells(bytes(self._memory[start : start + width * _CELL_BYTES]), self._font)

    def text(self, column: int, row: int, width: int) -> str:
        return self._cells(column, row, width)[0]

    def paper(self, column: int, row: int) -> str:
        return self._cells(column, row, 1)[1]

    def panel(self, column: int, width: int) -> tuple[str, ...]:
        lines = (self.text(column, constant("BAND_ROW") + n, width).strip() for n in range(3))
        return tuple(line for line in lines if line)

    def row_of_seats(self, lower: int) -> list[Seat]:
        """From the left."""
        row = constant("PLATE_ROW") + constant("PLATE_DROP") * lower
        plates = list(re.finditer(r"([A-Z][a-z]+) +£(\d+)", self.text(0, row, _COLUMNS)))
        seats = []
        for place, plate in enumerate(plates):
            column = _COLUMNS // len(plates) * place + 1
            spread = (2 * _COLUMNS // len(plates) - 13) // 4
            top = constant("CARD_LINE") + constant("CARD_DROP") * lower
            cards = [
                card_at(self._memory, column * 2 + spread * n, top, self._source) for n in range(5)
            ]
            banner_row = constant("BANNER_ROW") + constant("BANNER_DROP") * lower
            across = self.text(plate.start(), banner_row, _PLATE_WIDTH)
            banner = re.search(r"[A-Z][a-z]{3,}( [£\w]+)?", across)
            seat = Seat(
                name=plate[1],
                cash=int(plate[2]),
                status=self.text(plate.start(), row + 1, _PLATE_WIDTH).strip(),
                lit=self.paper(plate.start(), row) != _BLACK,
                cards=tuple(None if card == _BACK else card for card in cards if card is not None),
                banner=banner[0] if banner else "",
                won=self.paper(plate.start(), row) == _GREEN,
            )
            seats.append(seat)
        return seats


def read_screen(memory: Memory, font: bytes | None = None, source: Path | None = None) -> Screen:
    """`memory` starts at address 0. `font` is the machine's 768 bytes, if they are not ours.

    `source` is the folder that the game was built from, if its cards are not the usual ones.
    """
    reader = _Reader(memory, font or _our_font(), source)
    seats = (*reader.row_of_seats(0), *reversed(reader.row_of_seats(1)))
    band, right = constant("BAND_ROW"), constant("MESSAGE_COLUMN")
    pot = re.fullmatch(r" *£(\d+)", reader.text(constant("POT_COLUMN"), band + 2, _POT_WIDTH))
    if not pot:
        return Screen(seats, None, reader.panel(1, _COLUMNS - 2), (), refusal=False)
    prompt, message = reader.panel(1, _PANEL_WIDTH), reader.panel(right, _PANEL_WIDTH)
    hand = re.match(r"\d+/\d+", reader.text(constant("POT_COLUMN"), band, _POT_WIDTH))
    refusal = reader.paper(right, band) == _RED
    return Screen(seats, int(pot[1]), prompt, message, refusal, hand[0] if hand else "")


def read_row(memory: Memory, font: bytes, row: int) -> str:
    return _Reader(memory, font).text(0, row, _COLUMNS)


def font_of(memory: Memory) -> bytes:
    """The font that a whole machine has, at the start of its OS ROM."""
    return bytes(memory[0xC000:0xC300])


@cache
def _our_font() -> bytes:
    return firmware.os_rom(None)[:768]
