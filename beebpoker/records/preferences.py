"""What the player last chose on the menu and beside the table (see docs/formats.md)."""

from msgspec import Struct

from beebpoker.records.format import Positive
from beebpoker.records.json_file import JsonFile


class Preferences(Struct):
    version: Positive = 1
    entry: str = ""
    native: bool = False
    match: bool = False
    side_panel: bool = True


def preferences_file() -> JsonFile[Preferences]:
    """Losing them is not worth a notice."""
    return JsonFile("preferences.json", Preferences, lambda notice: None)
