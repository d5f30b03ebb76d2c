"""A TOML file as an editor saves it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from bbc.media.decoding import decode
from beebpoker.core.schema import SchemaError

LARGEST_FILE = 256 * 1024
# The parser's memory grows with the square of a key's parts, and no setting has more than two.
MOST_KEY_PARTS, MOST_DOTTED_KEYS = 16, 2000
_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DOTTED_KEY = re.compile(
    rf"(?:^|[\[{{,])(?=(?:{_PART}\.){{1,{MOST_KEY_PARTS}}}+{_PART}[=\]])", re.M
)
_ENDLESS_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_PART}\.){{{MOST_KEY_PARTS}}}", re.M)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise SchemaError(f"it is larger than {LARGEST_FILE // 1024}K")
    text = decode(data).text
    if "\0" in text:
        raise SchemaError("it is not text; save it as UTF-8")
    return text


def parse(text: str) -> dict[str, Any]:
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # pasted from a web page
    if _ENDLESS_KEY.search(text):
        raise SchemaError(f"it has a key of more than {MOST_KEY_PARTS} parts")
    if len(_DOTTED_KEY.findall(text)) > MOST_DOTTED_KEYS:
        raise SchemaError(f"it has more than {MOST_DOTTED_KEYS} keys with dots in them")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise SchemaError("it has too many brackets within brackets") from None
    except ValueError as error:
        raise SchemaError(f"{_setting_at(error, text)}{error}") from None


def _setting_at(error: ValueError, text: str) -> str:
    """The parser gives only a line number."""
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", str(error))
    line = lines[int(place[1]) - 1] if place else lines[-1]
    named = re.match(r"\s*([\w.]+)\s*[=:]", line)
    advice = " needs straight quotes" if re.search("=\\s*\\[?[\u201c\u2018]", line) else ""
    return f"{named[1]}{advice}: " if named else ""
