"""Holds basic_src/settings.bas to what the table has room to show."""

import re
from pathlib import Path

from bbc.cruncher import CrunchError
from bbc.cruncher.source import read_source
from pokerref.match import LONGEST_MATCH

SETTINGS_FILE = "settings.bas"

_NAME = re.compile(r"[A-Z][a-z]{1,4}")
# By the end of a constant's name. Six players' cash must come to four figures at most.
_RANGES = {"CASH": (1, 1666), "ANTE": (0, 99), "LIMIT": (1, 999), "HANDS": (1, LONGEST_MATCH)}


def check_settings(root: Path) -> None:
    """Raises CrunchError, with the line at fault."""
    _, settings = read_source(root, SETTINGS_FILE, {})
    names = ["You"]
    for constant, value in settings.values.items():
        place = settings.places[constant]
        if constant.startswith("NAME_"):
            if not _NAME.fullmatch(str(value)):
                message = "a name is a capital and one to four small letters"
                raise CrunchError(f'"{value}" will not fit on the table: {message}', place)
            if value in names:
                raise CrunchError(f'two players are called "{value}"', place)
            names.append(str(value))
        elif limits := _RANGES.get(constant.rpartition("_")[2]):
            least, most = limits
            if not (isinstance(value, int) and least <= value <= most):
                raise CrunchError(f"{constant} must be from {least} to {most}, not {value}", place)
