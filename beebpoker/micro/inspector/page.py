"""Lays out the panel: what the machine holds now, less the secrets, on a sheet of any size."""

import re

from bbc import Machine
from beebpoker.micro.inspector import heap, sections
from beebpoker.micro.inspector.listing import Plain, Source, statement_pointer
from beebpoker.micro.inspector.sheet import Sheet

PROCESSOR_ROWS = 6
LINE_VARIABLE_ROWS = 2
LISTING_SHARE = 0.45
# Reading memory, dice, a function's answer, and the end of a call, which puts back its LOCALs.
_UNNAMED_SECRETS = re.compile(r"[?!]|RND|FN|ENDPROC|^\s*=")


def lay_out(
    sheet: Sheet,
    rows: range,
    machine: Machine,
    listing: Source | Plain,
    statement: int,
    *,
    reveal: bool,
    page: int,
) -> None:
    memory = machine.memory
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
    sections.listing(sheet, lines[1:], place)
    sheet.bar(on_line.start, "In this line")
    used = {name: values[name] for name in heap.names_in(place.text) if name in values}
    sections.line_variables(sheet, on_line[1:], used)
    page, pages = sections.variables(sheet, rest[1:], values, page)
    sheet.bar(rest.start, "Variables", f"page {page + 1} of {pages}" * (pages > 1))
    if hands:
        sheet.bar(cards.start, "Cards in memory", "all shown" * reveal)
        sections.hands(sheet, cards[1:], hands)
    masked = telling and not (reveal or machine.waiting)
    sheet.bar(processor.start, "6502", f"{machine.cycles:,} cycles")
    sections.processor(sheet, processor[1:], machine, masked)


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
