"""A tokenised program as a listing that loads back to the same bytes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import NamedTuple

from oaknut.basic import FLAG_CONDITIONAL, KEYWORDS, DetokeniseError, detokenise_body

from bbc.media.file import MediaError, Notify, tell_nobody
from bbc.media.listing import CLOSE, END_OF_PROGRAM, MAX_LINE_NUMBER, OPEN, tokenise_line
from bbc.media.tokeniser import LINE_HEADER, LineTooLongError, Tokeniser

_MEMORY = 0x8000
_GAP = OPEN + CLOSE
# A string, REM or DATA and all that follows, a line number, or any other byte.
_ITEM = re.compile(rb'("[^"]*"?)|([\xf4\xdc])(.*)|(\x8d[@-\x7f]{3}|.)', re.DOTALL)
_WHOLE_WORDS = {word for word, _, flags in KEYWORDS if flags & FLAG_CONDITIONAL}
_NAME = re.compile(r"[0-9A-Za-z_£]")


class _Piece(NamedTuple):
    data: bytes
    text: str

    @property
    def is_keyword(self) -> bool:
        return self.data >= b"\x80" and self.text[:1].isalpha()


def list_program(program: bytes, notify: Notify = tell_nobody) -> str:
    """`notify` is told of anything that no listing can hold."""
    lines, tokeniser = list(_lines(program)), Tokeniser()
    if any(first >= second for (first, _), (second, _) in pairwise(lines)):
        notify("its lines are out of order, and loading the listing will sort them")
    length = sum(LINE_HEADER + len(body) for _, body in lines) + len(END_OF_PROGRAM)
    if rest := len(program) - length:
        notify(f"the {rest:,} bytes after the program's end are not listed")
    return "".join(f"{number:5}{_listed(tokeniser, body)}\n" for number, body in lines)


def is_program(data: bytes) -> bool:
    try:
        return bool(list(_lines(data))) or data == END_OF_PROGRAM
    except MediaError:
        return False


def _lines(program: bytes) -> Iterator[tuple[int, bytes]]:
    start = 0
    program = program[:_MEMORY]
    while len(header := program[start : start + LINE_HEADER]) > 1 and header.startswith(b"\r"):
        if header[1] > MAX_LINE_NUMBER >> 8:
            return
        if len(header) < LINE_HEADER or header[-1] < LINE_HEADER:
            break
        yield int.from_bytes(header[1:3]), program[start + LINE_HEADER : start + header[-1]]
        start += header[-1]
    raise MediaError("it is not a whole BASIC program")


def _listed(tokeniser: Tokeniser, body: bytes) -> str:
    """As LIST shows it if typing that gives `body`; a packed or protected line needs escapes."""
    pieces = list(_pieces(body))
    if not body or body[:1].isdigit():
        pieces.insert(0, _Piece(b"", _GAP))
    if _first_wrong(tokeniser, pieces) is not None:
        pieces = _parted(pieces)
        while (wrong := _first_wrong(tokeniser, pieces)) is not None:
            pieces[wrong] = _escaped(pieces[wrong].data)
    return _text(pieces)


def _pieces(body: bytes) -> Iterator[_Piece]:
    for string, keyword, rest, other in _ITEM.findall(body):
        if code := keyword or other:
            yield _token(code) if code >= b"\x80" else _character(code[0])
        yield from map(_character, string or rest)


def _character(code: int) -> _Piece:
    data = bytes([code])
    return _Piece(data, chr(code).replace("`", "£")) if b" " <= data <= b"~" else _escaped(data)


def _token(data: bytes) -> _Piece:
    with suppress(DetokeniseError):
        if (text := detokenise_body(data)).isascii():
            return _Piece(data, text)
    return _escaped(data)


def _escaped(data: bytes) -> _Piece:
    return _Piece(data, f"{OPEN}{data.hex().upper()}{CLOSE}")


def _parted(pieces: list[_Piece]) -> list[_Piece]:
    """With a gap wherever a keyword would be taken for part of a name."""
    parted, word = [], ""
    for before, piece in pairwise([_Piece(b"", ""), *pieces]):
        after_name = piece.is_keyword and word.lstrip("0123456789")
        if after_name or (before.text in _WHOLE_WORDS and _NAME.match(piece.text)):
            parted.append(_Piece(b"", _GAP))
        word = word + piece.text if piece.data < b"\x80" and _NAME.match(piece.text) else ""
        parted.append(piece)
    return parted


def _text(pieces: list[_Piece]) -> str:
    return "".join(piece.text for piece in pieces).replace(CLOSE + OPEN, "")


def _first_wrong(tokeniser: Tokeniser, pieces: list[_Piece]) -> int | None:
    """The place of the piece to escape next, or None if typing them gives their bytes."""
    body = b"".join(piece.data for piece in pieces)
    try:
        typed = tokenise_line(tokeniser, _text(pieces))
    except LineTooLongError:
        typed = b""
    if typed == body:
        return None
    alike = next((n for n, byte in enumerate(body) if typed[n : n + 1] != bytes([byte])), len(body))
    ends = list(accumulate(len(piece.data) for piece in pieces))
    plain = [n for n, piece in enumerate(pieces) if not piece.text.startswith(OPEN)]
    return next((n for n in plain if ends[n] > alike), plain[-1])
