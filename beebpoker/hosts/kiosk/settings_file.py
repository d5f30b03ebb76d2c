"""A TOML file as an editor saves it, read so that each mistake is refused by name."""

import codecs
import difflib
import json
import re
import tomllib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

LARGEST_FILE = 256 * 1024

Value = TypeVar("Value")


class SettingsError(Exception):
    """One line for the operator."""


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise SettingsError(f"it is larger than {LARGEST_FILE // 1024}K")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:  # Notepad's "ANSI" is last
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub("\r*\n|\r", "\n", text).removesuffix("\x1a")
    raise SettingsError("it is not text; save it as UTF-8")


def parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # pasted from a web page
    except RecursionError:
        raise SettingsError("it has too many brackets within brackets") from None
    except ValueError as error:
        raise SettingsError(f"{_setting_at(error, text)}{error}") from None


def _setting_at(error: ValueError, text: str) -> str:
    """The parser gives only a line number."""
    lines = text.split("\n")
    place = re.search(r"at line (\d+)", str(error))
    line = lines[int(place[1]) - 1] if place else lines[-1]
    named = re.match(r"\s*([\w.]+)\s*[=:]", line)
    advice = " needs straight quotes" if re.search("=\\s*\\[?[\u201c\u2018]", line) else ""
    return f"{named[1]}{advice}: " if named else ""


class Table:
    """A table of the file, laid over its defaults."""

    def __init__(self, name: str, given: object, defaults: dict[str, Any], *others: str) -> None:
        if not isinstance(given, dict):
            raise SettingsError(f"{name} must be a table, as --print-config shows")
        self.given, self._defaults = given, defaults
        self._prefix = f"{name}." if name else ""
        known = [*defaults, *others]
        for key in given:
            if key not in known:
                raise SettingsError(
                    f"{self._prefix}{key} is not a setting{self._guess(key, known)}"
                )

    def _guess(self, key: str, known: list[str]) -> str:
        if close := difflib.get_close_matches(key.lower(), known, 1, 0.7):
            return f"; did you mean {close[0]}?"
        return "; is it under the wrong [heading]?"

    def table(self, key: str, *others: str) -> "Table":
        return Table(key, self.given.get(key, {}), self._defaults[key], *others)

    def read(self, key: str, convert: Callable[[Any], Value]) -> Value:
        """`convert` raises ValueError with the rest of a sentence that starts with the name."""
        try:
            return convert(self.given[key] if key in self.given else self._defaults[key])
        except ValueError as error:
            raise SettingsError(f"{self._prefix}{key} {error}") from None


def _wrong(wanted: str, value: object) -> ValueError:
    return ValueError(f"must be {wanted}, not {json.dumps(value, default=str)[:40]}")


def whole_number(least: int, most: int) -> Callable[[Any], int]:
    def convert(value: Any) -> int:
        if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise _wrong(f"a whole number from {least} to {most}", value)
        return int(value)

    return convert


def switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise _wrong("true or false, without quotes", value)
    return value


def string(value: Any) -> str:
    if not isinstance(value, str):
        raise _wrong("text in quotes", value)
    return value


def one_of(names: Collection[str]) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        if (name := string(value).strip().lower()) not in names:
            raise _wrong(f"one of {', '.join(names)}", value)
        return name

    return convert


def several(each: Callable[[str], str]) -> Callable[[Any], tuple[str, ...]]:
    """A list of names. One alone needs no brackets."""

    def convert(value: Any) -> tuple[str, ...]:
        items = value if isinstance(value, list) else [value]
        return tuple(dict.fromkeys(each(string(item)) for item in items))

    return convert
