"""Holds basic_src/settings.bas to what the table has room to show."""

from pathlib import Path

from bbc.cruncher import CrunchError
from bbc.cruncher.constants import Value
from bbc.cruncher.source import read_source
from beebpoker.core import schema
from beebpoker.games.betting.house import Ante, Cash, House, Limit, Name
from beebpoker.records.format import MatchLength
from pokerref.events import HUMAN
from pokerref.table import NAMES

SETTINGS_FILE = "settings.bas"

# By a word in the constant's name.
_KINDS = {"CASH": Cash, "ANTE": Ante, "LIMIT": Limit, "HANDS": MatchLength, "NAME": Name}


def is_source(folder: Path) -> bool:
    return (folder / SETTINGS_FILE).is_file()


def check_settings(root: Path) -> None:
    """Raises CrunchError, with the line at fault."""
    _, settings = read_source(root, SETTINGS_FILE, {})
    names = [NAMES[HUMAN]]
    for constant, value in settings.values.items():
        place = settings.places[constant]
        for word in _KINDS.keys() & constant.split("_"):
            try:
                schema.convert(value, _KINDS[word])
            except schema.SchemaError as error:
                raise CrunchError(f"{constant} {str(error).removeprefix('it ')}", place) from None
        if constant.startswith("NAME_"):
            if value in names:
                raise CrunchError(f'two players are called "{value}"', place)
            names.append(str(value))


def constants_of(house: House) -> dict[str, Value]:
    names: dict[str, Value] = {f"NAME_{n}": name for n, name in enumerate(house.opponents, 1)}
    return names | {"STARTING_CASH": house.cash, "ANTE": house.ante, "LIMIT": house.limit or 0}
