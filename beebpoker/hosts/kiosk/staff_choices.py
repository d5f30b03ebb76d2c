"""What staff have chosen from their menu. It outlasts a crash, and the power going off."""

import contextlib
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from bbc.media.safe_files import write_atomically
from beebpoker.core import schema

FILE_NAME = "staff.json"
LARGEST_FILE = 1000


class StaffChoices(Struct):
    volume: Annotated[int, Meta(ge=0, le=100)]
    volume_in_settings: int  # if that is edited, it counts again
    open_on: date | None = None  # all that day, whatever the hours
    version: Literal[1] = 1

    def save(self, folder: Path) -> None:
        with contextlib.suppress(OSError):
            write_atomically(folder / FILE_NAME, json.encode(self))


def read_choices(folder: Path, volume_in_settings: int) -> StaffChoices:
    choices = StaffChoices(volume_in_settings, volume_in_settings)
    with contextlib.suppress(OSError, schema.SchemaError), (folder / FILE_NAME).open("rb") as file:
        stored = schema.convert(schema.parse_json(file.read(LARGEST_FILE)), StaffChoices)
        choices.open_on = stored.open_on
        if stored.volume_in_settings == volume_in_settings:
            choices.volume = stored.volume
    return choices
