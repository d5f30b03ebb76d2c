"""What the operator has chosen. default.toml holds the defaults, and explains each."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from beebpoker.core import schema
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.attractions import Attraction, attractions, basic_prompt
from beebpoker.hosts.kiosk.catalogues import compile_language, language_code
from beebpoker.hosts.kiosk.exhibits import Exhibit, MediaFile, exhibited, read_media
from beebpoker.hosts.kiosk.hours import Closure, Hours, Span, parse_closure, parse_day
from beebpoker.hosts.kiosk.inputs import input_name
from beebpoker.hosts.kiosk.languages import Language, OwnText
from beebpoker.hosts.kiosk.own_files import OwnFiles
from beebpoker.hosts.kiosk.panels import Panel, Picture, check_title, read_picture, read_words
from beebpoker.hosts.kiosk.settings_file import parse
from pokerref.match import LONGEST_MATCH

VERSION = 2
LONGEST_PIN = 12
MOST_PANELS, MOST_EXHIBITS, MOST_LANGUAGES, MOST_SIZES = 200, 60, 12, 8
SCREEN_SIDES = range(480, 4097)
_WORDING = schema.Wording(
    key="setting",
    mapping="a table, as --print-config shows",
    first_index=1,
    unknown_hint="; is it under the wrong [heading]?",
)
_PANELS = f"at most {MOST_PANELS} tables, each headed [[panels]] with two brackets"
_EXHIBITS = f"at most {MOST_EXHIBITS} tables, each headed [[exhibits]] with two brackets"

Percent = Annotated[int, Meta(ge=0, le=100)]


class Games(tuple[Attraction, ...]):
    """From their names."""


class Languages(tuple[Language, ...]):
    """From their codes."""


class Closures(tuple[Closure, ...]):
    """From dates."""


class Sizes(tuple[tuple[int, int], ...]):
    """From "1920x1080"."""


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
    closed_dates: Closures = Closures()


class Buttons(Table):
    up: Inputs | None = None
    down: Inputs | None = None
    left: Inputs | None = None
    right: Inputs | None = None
    select: Inputs | None = None
    help: Inputs | None = None
    hint: Inputs | None = None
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
    title: OwnText
    logo: Picture
    languages: Languages
    games: Games
    match_hands: Annotated[int, Meta(ge=0, le=LONGEST_MATCH)]
    skill_level: Annotated[int, Meta(ge=1, le=5)]
    basic_prompt: bool
    idle_seconds: Annotated[int, Meta(ge=5, le=3600)]
    countdown_seconds: Annotated[int, Meta(ge=1, le=600)]
    panel_seconds: Annotated[int, Meta(ge=3, le=60)]
    volume: Percent
    attract_volume: Percent
    read_aloud: bool
    crt: bool
    screen_sizes: Sizes
    staff: Staff
    week: Week = field(name="hours")
    buttons: Buttons
    panels: Annotated[tuple[Panel, ...], Meta(max_length=MOST_PANELS, description=_PANELS)]
    exhibits: Annotated[
        tuple[Exhibit, ...], Meta(max_length=MOST_EXHIBITS, description=_EXHIBITS)
    ] = ()

    def __post_init__(self) -> None:
        check_title(self.title)
        if not self.games and not self.exhibits:
            raise ValueError("games must name at least one game")

    @property
    def menu(self) -> tuple[Attraction, ...]:
        return self.games + (basic_prompt(),) * self.basic_prompt + exhibited(self.exhibits)

    @property
    def shown_panels(self) -> list[Panel]:
        """Less those about games that are not offered."""
        offered = {each.game.name for each in self.games if each.game}
        return [each for each in self.panels if each.picture.name not in GAMES.keys() - offered]

    @property
    def pin(self) -> str:
        return self.staff.pin

    @property
    def chord(self) -> frozenset[str]:
        return frozenset(self.staff.chord)

    @property
    def hours(self) -> Hours:
        usual, *days, closures = structs.astuple(self.week)
        return Hours(tuple(usual if day is None else day for day in days), closures)

    @property
    def actions(self) -> dict[str, str]:
        """By the name of the input."""
        return self.buttons.by_input()


def default_text() -> str:
    return files(__package__).joinpath("default.toml").read_text(encoding="utf-8")


def parse_settings(text: str, own_files: OwnFiles | None = None) -> Settings:
    """Raises SchemaError or NewerVersionError, with one line for the operator."""
    given, defaults = parse(text), parse(default_text())
    schema.check_version(given, VERSION)
    merged: dict[str, Any] = defaults | {"buttons": {}, "games": list(GAMES)} | given
    for table in "staff", "hours":
        if isinstance(merged[table], dict):
            merged[table] = defaults[table] | merged[table]
    read = partial(_read, own_files or OwnFiles(Path()))
    settings = schema.convert(merged, Settings, read, strict=False, wording=_WORDING)
    settings.buttons = settings.buttons.over(schema.convert(defaults["buttons"], Buttons, read))
    return settings


def _read(own_files: OwnFiles, kind: type, value: Any) -> Any:
    if kind is OwnText:
        return read_words(value)
    if kind is Picture:
        return read_picture(_text(value), own_files)
    if kind is MediaFile:
        return own_files.load(read_media, _text(value))
    if kind is Languages:
        return Languages(_languages(value, own_files))
    return kind(_READERS[kind](value))


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise schema.must_be("text in quotes", value)
    return value


def _several(each: Callable[[str], Any], value: Any) -> tuple[Any, ...]:
    """One alone needs no brackets."""
    items = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(each(_text(item)) for item in items))


def _game(name: str) -> Attraction:
    if (game := attractions().get(name.strip().lower())) is None:
        raise schema.must_be(schema.one_of(attractions()), name)
    return game


def _languages(value: Any, own_files: OwnFiles) -> list[Language]:
    codes = _several(language_code, value)
    if not 1 <= len(codes) <= MOST_LANGUAGES:
        raise ValueError(f"must have 1 to {MOST_LANGUAGES} codes")
    return [Language(code, own_files.load(compile_language, f"{code}.po")) for code in codes]


def _closures(value: Any) -> tuple[Closure, ...]:
    """TOML has dates of its own, which need no quotes."""
    items = value if isinstance(value, list) else [value]
    return _several(parse_closure, [str(item) if type(item) is date else item for item in items])


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{3,4})\s*[xX\u00d7]\s*(\d{3,4})\s*", text)
    if not found or not all(int(side) in SCREEN_SIDES for side in found.groups()):
        sides = f"{SCREEN_SIDES[0]} to {SCREEN_SIDES[-1]}"
        raise schema.must_be(f'like "1920x1080", with sides of {sides}', text)
    return int(found[1]), int(found[2])


def _sizes(value: Any) -> tuple[tuple[int, int], ...]:
    if not 1 <= len(sizes := _several(_size, value)) <= MOST_SIZES:
        raise ValueError(f"must have 1 to {MOST_SIZES} sizes")
    return sizes


def _pin(value: Any) -> str:
    if type(value) in (str, int) and re.fullmatch(f"([0-9]{{4,{LONGEST_PIN}}})?", str(value)):
        return str(value)
    raise ValueError(f"must be 4 to {LONGEST_PIN} digits")  # a near miss is kept out of logs


_READERS: dict[type, Callable[[Any], Any]] = {
    Games: lambda value: _several(_game, value),
    Closures: _closures,
    Sizes: _sizes,
    Inputs: lambda value: _several(input_name, value),
    Day: lambda value: parse_day(_text(value)),
    Pin: _pin,
}
