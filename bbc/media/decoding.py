"""The one place where a user's bytes become text."""

import io
import json
import logging
import re
from pathlib import Path
from typing import NamedTuple, TextIO

_LINE_END = re.compile("\r\r\n|\r\n|\n\r|\r")  # *SPOOL writes LF CR
_END_OF_FILE = "\x1a"  # DOS editors add it


class Decoded(NamedTuple):
    text: str
    is_unicode: bool


def decode(data: bytes, eight_bit: str = "cp1252") -> Decoded:
    """UTF-8, -16 or -32, with or without a mark, or else `eight_bit`. Lines end in "\\n"."""
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # it warns of a text that is merely empty
    found = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), eight_bit, "latin-1"])
    text = with_plain_line_ends(found.unicode_markup or "").removesuffix(_END_OF_FILE)
    return Decoded(text, is_unicode=str(found.original_encoding).startswith("utf"))


def open_json_text(path: Path) -> TextIO:
    """For JSON Lines, which may be too long to decode at once. All that matters in it is ASCII."""
    file = path.open("rb")
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text)
