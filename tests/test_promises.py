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
from beebpoker.cli import cli
from beebpoker.compare.report import figures
from beebpoker.games.betting.cross_check.checker import Difference
from beebpoker.games.betting.cross_check.run import Outcome, Sitting
from pokerref.events import Game
from tests.beebpoker.shell import beebpoker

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


def keys(prefix, document):
    for key, value in document.items():
        yield f"{prefix}.{key}"
        if isinstance(value, dict):
            yield from keys(f"{prefix}.{key}", value)


def public_surface():
    for package in (bbc, bbc.media, pokerref):
        for name in package.__all__:
            thing = getattr(package, name)
            yield from arguments(f"{package.__name__}.{name}", thing)
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if member == "__init__" or not member.startswith("_"):
                    yield from arguments(f"{package.__name__}.{name}.{member}", value)
    for name in cli.list_commands(None):
        yield f"beebpoker {name}"
        for parameter in cli.get_command(None, name).params:
            words = parameter.opts
            if isinstance(parameter, click.Argument):
                words = [parameter.human_readable_name]
            for word in words:
                yield f"beebpoker {name} {word}"
                for choice in getattr(parameter.type, "choices", ()):
                    yield f"beebpoker {name} {word} {choice}"
    differed = Outcome(Sitting(Game.DRAW, 1, 1, None), difference=Difference("", "", ""))
    yield from keys("beebpoker compare --json ", figures(differed))
    arena = beebpoker("arena", "draw", "--against", "caller", "--hands", 2, "--json")
    yield from keys("beebpoker arena --json ", json.loads(arena.out))


def test_the_public_surface_is_the_promised_one():
    promised, surface = set(PROMISED.read_text().splitlines()), set(public_surface())
    assert promised - surface == set(), "these were promised"
    assert surface - promised == set(), "make these private, or add them to public.txt"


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
