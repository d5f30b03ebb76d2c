"""BASIC programs, from text listings and from tokenised files."""

import re

from bbc.media.file import TAPE_PAGE, MediaError, Notify, printable, tell_nobody
from bbc.media.text import checked_text, plain_text
from bbc.media.tokeniser import LINE_HEADER, LineTooLongError, Tokeniser

ROOM = 0x7C00 - TAPE_PAGE  # from PAGE to MODE 7's screen
MAX_LISTING = 1 << 19  # bytes; far more than any program that fits
MAX_LINES = ROOM // LINE_HEADER
MAX_LINE_NUMBER = 32767
END_OF_PROGRAM = b"\r\xff"

_TOO_BIG = "the program is too big for a 32K machine"
_RICH_TEXT = b"{\\rtf"
_NUMBERED = re.compile(r"[ >]*([0-9]+)(.*)")
# What surrounds a program that was captured with *SPOOL, or is meant for *EXEC.
_COMMAND = re.compile(r" *>.*| *(NEW|OLD|RUN|LIST|L\.|AUTO|\*SPOOL.*) *")
# Typed with no number, these are obeyed at once and leave the program as it is.
_REMARK = re.compile(r" *(REM|\*+\|).*")
_ORDER = re.compile(r' *(\*+ *[A-Za-z].*|SAVE *"[^"]*" *|PAGE *= *&?[0-9A-F]+ *)')
# A byte that cannot be typed is written in hex between these. With nothing between, they part two
# words that typing would run together.
OPEN, CLOSE = "\u2039", "\u203a"
_ESCAPE = re.compile(f"{OPEN}((?:[0-9A-F]{{2}})*){CLOSE}")
_STAND_IN = "\1"  # for an escape, while BASIC tokenises what is round it
_STRINGS_AND_REMARKS = re.compile(r'"[^"]*("|$)|(REM|DATA|\\).*|(^|:) *\*.*')


def is_tokenised(data: bytes) -> bool:
    """Whether it starts as a program does. A listing may open with a CR too, but not like this."""
    second_line = data[3] if len(data) > 3 else 0
    if data[:1] != b"\r" or second_line < 4:
        return data == END_OF_PROGRAM
    return data[1] < 9 or (data[second_line : second_line + 1] == b"\r" and b"\r\xff" in data)


def check_tokenised(program: bytes) -> bytes:
    from oaknut.basic import detect

    _check_room(program)
    if program != END_OF_PROGRAM and not (found := detect(program)).is_basic:
        raise MediaError(f"this tokenised BASIC program is cut off or damaged: {found.reason}")
    return program


def tokenise_listing(data: bytes, notify: Notify = tell_nobody) -> bytes:
    """As if it were typed: lines go in order, and a number used again replaces its line."""
    lines = {number: (place, text) for place, number, text in _numbered(_rows(data), notify)}
    tokeniser, program = Tokeniser(), b""
    for number, (place, text) in sorted(lines.items()):
        _check_line(place, number, text)
        try:
            body = tokenise_line(tokeniser, text)
        except LineTooLongError:
            raise MediaError(f"line {place} is too long for BASIC") from None
        if text:  # a number alone deletes its line
            program += b"\r" + number.to_bytes(2) + bytes([LINE_HEADER + len(body)]) + body
        if len(program + END_OF_PROGRAM) > ROOM:
            raise MediaError(f"line {place} does not fit: a 32K machine holds {ROOM:,} bytes")
    return program + END_OF_PROGRAM


def tokenise_line(tokeniser: Tokeniser, text: str) -> bytes:
    """What is stored for the text after a line's number."""
    parts = _ESCAPE.split(text.replace("£", "`").replace(_STAND_IN, f"{OPEN}01{CLOSE}"))
    typed = tokeniser.tokenise(_STAND_IN.join(parts[::2]).encode("latin-1"))
    pieces = zip(typed.split(_STAND_IN.encode()), [*parts[1::2], ""], strict=True)
    body = b"".join(piece + bytes.fromhex(escaped) for piece, escaped in pieces)
    if LINE_HEADER + len(body) > 0xFF:
        raise LineTooLongError
    return body


def _rows(data: bytes) -> list[tuple[int, str]]:
    """Those that are not blank, each with its place in the file."""
    if len(data) > MAX_LISTING:
        raise MediaError(_TOO_BIG)
    if data.startswith(_RICH_TEXT):
        raise MediaError("it is rich text; save it as plain text")
    text = plain_text(data)
    if re.search("[\1-\7\16-\31]", _STRINGS_AND_REMARKS.sub("", text)):
        raise MediaError("it is not a text file")
    checked_text(_ESCAPE.sub("", text))
    rows = [(place, _untabbed(row)) for place, row in enumerate(text.split("\n"), 1) if row.strip()]
    if not rows:
        raise MediaError("it is empty")
    if len(rows) > MAX_LINES:
        raise MediaError(_TOO_BIG)
    return rows


def _check_room(program: bytes) -> None:
    if len(program) > ROOM:
        raise MediaError(f"the program is {len(program):,} bytes; a 32K machine holds {ROOM:,}")


def _untabbed(row: str) -> str:
    """BASIC does not take a tab for a space. Those in strings are the program's own."""
    return re.sub(r'("[^"]*")|[\t\f]', lambda found: found[1] or " ", row)


def _numbered(rows: list[tuple[int, str]], notify: Notify) -> list[tuple[int, int, str]]:
    """Each row's place in the file, its line number and its statements."""
    if not any(_NUMBERED.match(row) for _, row in rows):
        step = 10 if len(rows) * 10 <= MAX_LINE_NUMBER else 1
        return [(place, step * count, row) for count, (place, row) in enumerate(rows, 1)]
    kept = [(at, row) for at, row in rows if _NUMBERED.match(row) or not _COMMAND.fullmatch(row)]
    bare = [(place, row) for place, row in kept if not _NUMBERED.match(row)]
    unexplained = [
        place for place, row in bare if not (_REMARK.match(row) or _ORDER.fullmatch(row))
    ]
    if not unexplained:
        if orders := [(place, row.strip()) for place, row in bare if _ORDER.fullmatch(row)]:
            (place, order), more = orders[0], len(orders) - 1
            others = f", with {more} more" * (more > 0)
            notify(f"line {place}, {printable(order)[:40]}, has no number and is left out{others}")
        return [(place, *_split(row)) for place, row in kept if _NUMBERED.match(row)]
    if len(bare) * 2 < len(kept):
        raise MediaError(f"line {unexplained[0]} has no line number, though most lines have one")
    return _numbered_from_labels(rows)


def _numbered_from_labels(rows: list[tuple[int, str]]) -> list[tuple[int, int, str]]:
    """Only the targets of GOTOs have numbers; other lines count on from the line before."""
    lines: list[tuple[int, int, str]] = []
    last = 0
    for place, row in rows:
        number, body = _split(row) if _NUMBERED.match(row) else (last + 1, row)
        if lines and number <= last:
            raise MediaError(f"line {place} is numbered {number}, but the lines above reach {last}")
        lines.append((place, number, body))
        last = number
    return lines


def _split(row: str) -> tuple[int, str]:
    digits, body = _NUMBERED.findall(row)[0]
    return int(digits.lstrip("0")[:6] or 0), body


def _check_line(place: int, number: int, text: str) -> None:
    if number > MAX_LINE_NUMBER:
        raise MediaError(f"line {place} has a number above {MAX_LINE_NUMBER}")
    if re.search("[\x7f-\xff]", _STRINGS_AND_REMARKS.sub("", text.replace("£", "`"))):
        raise MediaError(f"line {place} has a character that BASIC allows only inside a string")
