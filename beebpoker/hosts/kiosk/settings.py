"""What the operator has chosen. default.toml holds the defaults, and explains each."""

import re
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from beebpoker.hosts.kiosk import panels
from beebpoker.hosts.kiosk.hours import DAYS, Hours, parse_day
from beebpoker.hosts.kiosk.inputs import input_name
from beebpoker.hosts.kiosk.panels import Panel
from beebpoker.hosts.kiosk.settings_file import (
    SettingsError,
    Table,
    one_of,
    parse,
    several,
    string,
    switch,
    whole_number,
)
from beebpoker.screens.menu.entries import BASIC, GAMES, Entry

VERSION = 1
LONGEST_PIN = 12


@dataclass(frozen=True)
class Settings:
    entries: tuple[Entry, ...]
    skill_level: int
    idle_seconds: int
    countdown_seconds: int
    panel_seconds: int
    volume: int
    attract_volume: int
    crt: bool
    pin: str
    chord: frozenset[str]
    hours: Hours
    actions: dict[str, str]  # by the name of the input
    panels: tuple[Panel, ...]


def default_text() -> str:
    return files(__package__).joinpath("default.toml").read_text(encoding="utf-8")


def parse_settings(text: str) -> Settings:
    given = parse(text)
    if isinstance(given.get("version"), int) and given["version"] > VERSION:
        raise SettingsError(f"version {given['version']} needs a later release of beebpoker")
    defaults = parse(default_text())
    top = Table("", given, defaults)
    top.read("version", whole_number(1, VERSION))
    staff = top.table("staff")
    return Settings(
        entries=top.read("games", _games) + (BASIC,) * top.read("basic_prompt", switch),
        skill_level=top.read("skill_level", whole_number(1, 5)),
        idle_seconds=top.read("idle_seconds", whole_number(5, 3600)),
        countdown_seconds=top.read("countdown_seconds", whole_number(1, 600)),
        panel_seconds=top.read("panel_seconds", whole_number(3, 60)),
        volume=top.read("volume", whole_number(0, 100)),
        attract_volume=top.read("attract_volume", whole_number(0, 100)),
        crt=top.read("crt", switch),
        pin=staff.read("pin", _pin),
        chord=frozenset(staff.read("chord", several(input_name))),
        hours=_hours(top.table("hours", *DAYS)),
        actions=_actions(top.table("buttons"), list(defaults["buttons"])),
        panels=top.read("panels", _panels),
    )


def _games(value: Any) -> tuple[Entry, ...]:
    by_name = {game.name: game for game in GAMES}
    if names := several(one_of(by_name))(value):
        return tuple(by_name[name] for name in names)
    raise ValueError("must name at least one game")


def _pin(value: Any) -> str:
    if type(value) in (str, int) and re.fullmatch(f"([0-9]{{4,{LONGEST_PIN}}})?", str(value)):
        return str(value)
    raise ValueError(f"must be 4 to {LONGEST_PIN} digits")  # a near miss is kept out of logs


def _hours(table: Table) -> Hours:
    def day(key: str) -> Any:
        return table.read(key, lambda value: parse_day(string(value)))

    usual = day("every_day")
    return Hours(tuple(day(name) if name in table.given else usual for name in DAYS))


def _actions(table: Table, actions: list[str]) -> dict[str, str]:
    """An input that the operator has mapped loses whatever it did by default."""
    by_default: dict[str, str] = {}
    chosen: dict[str, str] = {}
    for action in actions:
        for name in table.read(action, several(input_name)):
            if action not in table.given:
                by_default[name] = action
            elif chosen.setdefault(name, action) != action:
                raise SettingsError(f'buttons.{action} has "{name}", as buttons.{chosen[name]} has')
    return by_default | chosen


def _panels(value: Any) -> tuple[Panel, ...]:
    if not isinstance(value, list):
        raise ValueError("must each be headed [[panels]], with two brackets")
    blank = {"title": "", "text": "", "picture": "none"}
    return tuple(_panel(Table(f"panels[{n}]", given, blank)) for n, given in enumerate(value, 1))


def _panel(table: Table) -> Panel:
    picture = table.read("picture", one_of(panels.PICTURES))
    title = table.read("title", lambda value: panels.fitting_title(string(value)))
    text = table.read("text", lambda value: panels.fitting_text(string(value), picture))
    return Panel(title, text, picture)
