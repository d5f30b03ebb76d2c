"""What the panel may show of Draw or Stud without giving away a hidden card."""

import re
from contextlib import suppress

from bbc.cruncher import Variables
from beebpoker.games.screen import font_of, read_screen
from beebpoker.micro.inspector.heap import names_in
from beebpoker.micro.inspector.listing import Source
from pokerref.events import HUMAN
from pokerref.table import NAMES

# These only ever hold what the whole table knows, or an address. Any other, such as a variable
# added later, is taken for a secret.
PUBLIC = {
    *("bet%(", "cash%(", "claim%(", "draw_threat%(", "live%(", "showing%(", "stake%("),
    *("bet%", "dealt%", "holding%", "live_count%", "most%"),
    *("players%", "pot%", "rise%", "round%", "seat%", "stock_size%", "to_call%"),
    *("to_speak%", "beat%", "key%", "refused%", "text$", "word$"),
    *("hand%", "hands%", "heat%", "old_hand%", "sorted%", "stock%"),
    *("art%", "column%", "columns%", "found_seat%", "hidden%", "inks%", "left%", "line%"),
    *("lines%", "lower%", "plate_width%", "row%", "rows%", "spread%", "strip%", "strips%"),
    "style%",
}
# Reading memory, dice, a function's answer, and the end of a call, which puts back its LOCALs.
_UNNAMED_SECRETS = re.compile(r"[?!]|RND|FN|ENDPROC|^\s*=")


def registers_may_tell(source: Source, address: int) -> bool:
    """Whether a secret passes through this statement, or may linger from the one before."""
    origin = source.game.map.origin_at(address - source.page)
    if origin is None:
        return False
    names, start = source.game.map.names, source.page + origin.offset
    here, before = source.place(start).text, source.place(start - 1).text
    secrets = {name for name in names_in(f"{here}:{before}") if name in names} - PUBLIC
    return bool(secrets or _UNNAMED_SECRETS.search(re.sub(r'"[^"]*"', "", here)))


def hands(memory: bytearray, source: Source, reveal: bool) -> dict[str, list[int | None]]:
    """The live hands in memory, by name. None is a card that is not face up on the screen."""
    variables = Variables(memory, source.game.map)
    with suppress(KeyError):  # before the first deal
        cards, live = variables.block("hands%", 5 * len(NAMES)), variables.integers("live%(")
        dealt, players = variables.integer("dealt%"), variables.integer("players%")
        face_up = {seat.name: seat.cards for seat in read_screen(memory, font_of(memory)).seats}
        return {
            name: [
                card if reveal or seat == HUMAN or card in face_up.get(name, ()) else None
                for card in cards[5 * seat :][:dealt]
            ]
            for seat, (name, is_live) in enumerate(zip(NAMES[:players], live, strict=False))
            if is_live
        }
    return {}
