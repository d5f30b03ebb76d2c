"""What the operator has chosen. default.toml holds the defaults, and explains each."""

import re
from collections.abc import Callable
from importlib.resources import files
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from beebpoker.core import schema
from beebpoker.core.game import Entry
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.hours import Hours, Span, parse_day
from beebpoker.hosts.kiosk.inputs import input_name
from beebpoker.hosts.kiosk.panels import Panel
from beebpoker.hosts.kiosk.settings_file import parse
from beebpoker.screens.menu.entries import BASIC

VERSION = 2
LONGEST_PIN = 12
MOST_PANELS = 200
_WORDING = schema.Wording(
    key="setting",
    mapping="a table, as --print-config shows",
    first_index=1,
    unknown_hint="; is it under the wrong [heading]?",
)
_PANELS = f"at most {MOST_PANELS} tables, each headed [[panels]] with two brackets"

Percent = Annotated[int, Meta(ge=0, le=100)]


class Games(tuple[Entry, ...]):
    """From their names."""


class Inputs(tuple[str, ...]):
    """Keys and buttons, in their usual spellings."""


class Day(tuple[Span, ...]):
    """From "always", "closed" or "10:00-17:00"."""


class Pin(str):
    """From digits, in quotes or not."""


class Table(Struct, forbid_unknown_fields=True):
    pass


class Staff(Table):
    pin: Pin
    chord: Inputs


class Week(Table):
    every_day: Day
    monday: Day | None = None
    tuesday: Day | None = None
    wednesday: Day | None = None
    thursday: Day | None = None
    friday: Day | None = None
    saturday: Day | None = None
    sunday: Day | None = None


class Buttons(Table):
    up: Inputs | None = None
    down: Inputs | None = None
    left: Inputs | None = None
    right: Inputs | None = None
    select: Inputs | None = None
    help: Inputs | None = None
    menu: Inputs | None = None
    choice_1: Inputs | None = None
    choice_2: Inputs | None = None
    choice_3: Inputs | None = None
    choice_4: Inputs | None = None
    choice_5: Inputs | None = None
    choice_6: Inputs | None = None

    def __post_init__(self) -> None:
        self.by_input()

    def by_input(self) -> dict[str, str]:
        actions: dict[str, str] = {}
        for action, names in structs.asdict(self).items():
            for name in names or ():
                if actions.setdefault(name, action) != action:
                    raise ValueError(f'{action} has "{name}", as buttons.{actions[name]} has')
        return actions

    def over(self, defaults: "Buttons") -> "Buttons":
        """An input that the operator has mapped loses whatever it did by default."""
        taken = self.by_input()
        left_out = {
            action: Inputs(name for name in names if name not in taken)
            for action, names in structs.asdict(defaults).items()
            if getattr(self, action) is None
        }
        return structs.replace(self, **left_out)


class Settings(Table, kw_only=True):
    version: Annotated[int, Meta(ge=1, le=VERSION)]
    games: Games
    skill_level: Annotated[int, Meta(ge=1, le=5)]
    basic_prompt: bool
    idle_seconds: Annotated[int, Meta(ge=5, le=3600)]
    countdown_seconds: Annotated[int, Meta(ge=1, le=600)]
    panel_seconds: Annotated[int, Meta(ge=3, le=60)]
    volume: Percent
    attract_volume: Percent
    crt: bool
    staff: Staff
    week: Week = field(name="hours")
    buttons: Buttons
    panels: Annotated[tuple[Panel, ...], Meta(max_length=MOST_PANELS, description=_PANELS)]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.games + (BASIC,) * self.basic_prompt

    @property
    def pin(self) -> str:
        return self.staff.pin

    @property
    def chord(self) -> frozenset[str]:
        return frozenset(self.staff.chord)

    @property
    def hours(self) -> Hours:
        usual, *days = structs.astuple(self.week)
        return Hours(tuple(usual if day is None else day for day in days))

    @property
    def actions(self) -> dict[str, str]:
        """By the name of the input."""
        return self.buttons.by_input()


def default_text() -> str:
    return files(__package__).joinpath("default.toml").read_text(encoding="utf-8")


def parse_settings(text: str) -> Settings:
    """Raises SchemaError or NewerVersionError, with one line for the operator."""
    given, defaults = parse(text), parse(default_text())
    schema.check_version(given, VERSION)
    merged: dict[str, Any] = defaults | {"buttons": {}, "games": list(GAMES)} | given
    for table in "staff", "hours":
        if isinstance(merged[table], dict):
            merged[table] = defaults[table] | merged[table]
    settings = schema.convert(merged, Settings, _read, strict=False, wording=_WORDING)
    settings.buttons = settings.buttons.over(schema.convert(defaults["buttons"], Buttons, _read))
    return settings


def _read(kind: type, value: Any) -> Any:
    return kind(_READERS[kind](value))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise schema.must_be("text in quotes", value)
    return value


def _several(each: Callable[[str], Any], value: Any) -> tuple[Any, ...]:
    """One alone needs no brackets."""
    items = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(each(_text(item)) for item in items))


def _game(name: str) -> Entry:
    if (game := GAMES.get(name.strip().lower())) is None:
        raise schema.must_be(schema.one_of(GAMES), name)
    return game


def _games(value: Any) -> tuple[Entry, ...]:
    if games := _several(_game, value):
        return games
    raise ValueError("must name at least one game")


def _pin(value: Any) -> str:
    if type(value) in (str, int) and re.fullmatch(f"([0-9]{{4,{LONGEST_PIN}}})?", str(value)):
        return str(value)
    raise ValueError(f"must be 4 to {LONGEST_PIN} digits")  # a near miss is kept out of logs


_READERS: dict[type, Callable[[Any], Any]] = {
    Games: _games,
    Inputs: lambda value: _several(input_name, value),
    Day: lambda value: parse_day(_text(value)),
    Pin: _pin,
}
