"""Lays out the panel: what the machine holds now, less the secrets, on a sheet of any size."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bbc import Machine
from beebpoker.micro.inspector import heap, sections
from beebpoker.micro.inspector.breakpoints import Breakpoint
from beebpoker.micro.inspector.listing import Plain, Source, statement_pointer
from beebpoker.micro.inspector.memory_view import MemoryView
from beebpoker.micro.inspector.sheet import Sheet

PROCESSOR_ROWS = 6
LINE_VARIABLE_ROWS = 2
LISTING_SHARE = 0.45
# Reading memory, dice, a function's answer, and the end of a call, which puts back its LOCALs.
_UNNAMED_SECRETS = re.compile(r"[?!]|RND|FN|ENDPROC|^\s*=")


@dataclass
class View:
    """What the user has chosen to see."""

    reveal: bool = False
    page: int = 0  # of the variables
    memory: MemoryView | None = None  # in their place


def lay_out(
    sheet: Sheet,
    rows: range,
    machine: Machine,
    listing: Source | Plain,
    statement: int,
    view: View,
    breaks: Sequence[Breakpoint],
) -> None:
    memory, reveal = machine.memory, view.reveal
    place = listing.place(statement)
    if isinstance(listing, Source):
        values = _game_values(memory, listing, reveal)
        hands = listing.game.hands(memory, reveal)
        on_the_move = statement != statement_pointer(memory)
        telling = bool(hands) and (on_the_move or _registers_may_tell(listing, statement))
    else:
        # Without a map, any variable of a changed game might be a card.
        values, hands, telling = _values(memory, place.text), {}, bool(listing.changed_game)
        if telling and not reveal:
            values = dict.fromkeys(values)

    processor = rows[-PROCESSOR_ROWS - 1 :]
    cards = rows[: -len(processor)][-sections.hand_rows(sheet, len(hands)) - 1 :]
    upper = rows[: -len(processor) - (len(cards) if hands else 0)]
    split = round(len(upper) * LISTING_SHARE)
    lines, on_line, rest = (
        upper[:split],
        upper[split:][: LINE_VARIABLE_ROWS + 1],
        upper[split + LINE_VARIABLE_ROWS + 1 :],
    )

    sheet.bar(lines.start, place.title, "not running" * (place.row is None and bool(place.lines)))
    sections.listing(sheet, lines[1:], place, breaks)
    if place.row is None:
        sheet.bar(on_line.start, "BASIC's memory")
        sections.line_variables(sheet, on_line[1:], heap.limits(memory))
    else:
        sheet.bar(on_line.start, "In this line")
        used = {name: values[name] for name in heap.names_in(place.text) if name in values}
        sections.line_variables(sheet, on_line[1:], used)
    if breaks and rest[1:]:
        sections.breakpoints(sheet, rest[-1], breaks)
        rest = rest[:-1]
    if view.memory:
        view.memory.write(sheet, rest, memory, range(0) if reveal else _secret_memory(listing))
    else:
        page, pages = sections.variables(sheet, rest[1:], values, view.page)
        sheet.bar(rest.start, "Variables", f"page {page + 1} of {pages}" * (pages > 1))
    if hands:
        sheet.bar(cards.start, "Cards in memory", "all shown" * reveal)
        sections.hands(sheet, cards[1:], hands)
    masked = telling and not (reveal or machine.waiting)
    sheet.bar(processor.start, "6502", f"{machine.cycles:,} cycles")
    sections.processor(sheet, processor[1:], machine, masked, breaks)


def _secret_memory(listing: Source | Plain) -> range:
    """A game's cards and seed may have passed through any of the RAM below the screen."""
    game = listing.game if isinstance(listing, Source) else listing.changed_game
    return range(int(game.map.constants["SCREEN"]) if game else 0)


def _registers_may_tell(source: Source, address: int) -> bool:
    """Whether a secret passes through this statement, or may linger from the one before."""
    origin = source.game.map.origin_at(address - source.page)
    if origin is None:
        return False
    names, start = source.game.map.names, source.page + origin.offset
    here, before = source.place(start).text, source.place(start - 1).text
    secrets = {name for name in heap.names_in(f"{here}:{before}") if name in names} - set(
        source.game.public
    )
    return bool(secrets or _UNNAMED_SECRETS.search(re.sub(r'"[^"]*"', "", here)))


def _values(memory: bytearray, line: str) -> sections.Values:
    """A resident integer is listed once it holds something, or is in the line."""
    values = {
        name: heap.value_text(memory, name, at) for name, at in heap.addresses(memory).items()
    }
    return {
        name: value
        for name, value in values.items()
        if value != "0" or not (len(name) == 2 and name.isupper() and "%" in name) or name in line
    }


def _game_values(memory: bytearray, source: Source, reveal: bool) -> sections.Values:
    """Under their long names: arrays first, and secrets last."""
    addresses, names = heap.addresses(memory), source.game.map.names
    order = sorted(names, key=lambda name: (name not in source.game.public, name[-1] != "(", name))
    return {
        name: heap.value_text(memory, name, addresses[names[name]])
        if reveal or name in source.game.public
        else None
        for name in order
        if names[name] in addresses
    }
