"""What has been public stays public. Lines are added to public.txt, and never taken out."""

import doctest
import inspect
import json
import re
from pathlib import Path

import click
import pytest

import bbc
import bbc.media
import pokerref
from bbc.cruncher import Variables
from beebpoker import games
from beebpoker.cli import cli
from beebpoker.compare.summary import Findings
from beebpoker.core import statuses
from beebpoker.core.request import Request
from beebpoker.core.trials import Difference, Outcome, Trial
from beebpoker.games import screen
from beebpoker.games.__main__ import main as rebuild
from beebpoker.games.build import build_game
from beebpoker.games.registry import GAMES
from tests.beebpoker.shell import beebpoker, headless

ROOT = Path(__file__).parents[1]
PROMISED = Path(__file__).with_name("public.txt")


def arguments(name, function):
    yield name
    function = getattr(function, "__func__", function)  # a class method's
    if inspect.isfunction(function):
        for place, parameter in enumerate(inspect.signature(function).parameters.values()):
            where = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}:"
            if parameter.name not in ("self", "cls"):
                yield f"{name}({where}{parameter.name})"
                if not callable(parameter.default):  # as the mark of no default is
                    yield f"{name}({parameter.name}={parameter.default!r})"


def members(name, thing):
    yield from arguments(name, thing)
    for member, value in vars(thing).items() if inspect.isclass(thing) else ():
        if member == "__init__" or not member.startswith("_"):
            yield from arguments(f"{name}.{member}", value)


def default_of(option):
    """Where a command fills in its own, the help quotes the constant."""
    if isinstance(option.default, str | int | float) and not getattr(option, "is_flag", False):
        return f"{option.default:g}" if isinstance(option.default, float) else option.default
    quoted = re.search(r"\(default (\d+)\)", getattr(option, "help", None) or "")
    return quoted and quoted[1]


def flags(name, command):
    yield name
    for parameter in command.params:
        words = parameter.opts
        if isinstance(parameter, click.Argument):
            words = [parameter.human_readable_name]
        for word in words:
            yield f"{name} {word}"
            for choice in getattr(parameter.type, "choices", ()):
                yield f"{name} {word} {choice}"
            if (default := default_of(parameter)) is not None:
                yield f"{name} {word} defaults to {default}"


def keys(prefix, document):
    for key, value in document.items():
        yield f"{prefix}.{key}"
        if isinstance(value, dict):
            yield from keys(f"{prefix}.{key}", value)


def public_surface():
    for package in (bbc, bbc.media, pokerref):
        for name in package.__all__:
            yield from members(f"{package.__name__}.{name}", getattr(package, name))
    for name in cli.list_commands(None):
        yield from flags(f"beebpoker {name}", cli.get_command(None, name))
    for name, status in vars(statuses).items():
        if name.isupper():
            yield f"exit status {status}: {name.lower().replace('_', ' ')}"
    differed = Outcome(Trial(1, 1), difference=Difference("", "", ""))
    differed.met["timed_hands"] = 1
    findings = Findings(GAMES["draw"], Request(), GAMES["draw"].cross_check(Request()), differed)
    yield from keys("beebpoker compare --json ", findings.figures())
    arena = beebpoker("arena", "draw", "--against", "caller", "--hands", 2, "--json")
    yield from keys("beebpoker arena --json ", json.loads(arena.out))


def for_changing_the_games():
    """docs/changing-the-games.md shows some of these, and only those are promised."""
    game = games.shipped_game("draw")
    yield from flags("python -m beebpoker.games", rebuild)
    yield from arguments("beebpoker.games.shipped_game", inspect.unwrap(games.shipped_game))
    yield from arguments("beebpoker.games.build.build_game", build_game)
    yield from arguments("beebpoker.games.screen.read_screen", screen.read_screen)
    yield from members("bbc.cruncher.Variables", Variables)
    yield from arguments("shipped_game().map.origin_at", type(game.map).origin_at)
    for name, kind in {
        "shipped_game().map": type(game.map),
        "shipped_game().map.origin_at()": type(game.map.statements[0]),
        "read_screen()": screen.Screen,
        "read_screen().seats[]": screen.Seat,
    }.items():
        yield from (f"{name}.{field}" for field in inspect.get_annotations(kind))


def test_the_public_surface_is_the_promised_one():
    promised, surface = set(PROMISED.read_text().splitlines()), set(public_surface())
    assert promised - surface - set(for_changing_the_games()) == set(), "these were promised"
    assert surface - promised == set(), "make these private, or add them to public.txt"


def test_the_promised_statuses_are_the_ones_given():
    endless = "REPEAT UNTIL FALSE\n"
    assert headless("bbc", keys="PRINT 1\n").status == 0
    assert headless("bbc", "no-such-file.ssd").status == statuses.BAD_INPUT
    assert headless("bbc", "--seconds", 1, keys=endless).status == statuses.OUT_OF_TIME


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_the_manuals_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_engines_example_in_the_manual_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "docs/architecture.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 0) == (0, True)
