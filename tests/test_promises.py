"""What has been public stays public. Lines are added to public.txt, and never taken out."""

import inspect
import re
from pathlib import Path

import click
import pytest

import bbc
import bbc.media
import pokerref
from beebpoker.cli import cli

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


def public_surface():
    for package in (bbc, bbc.media, pokerref):
        for name in package.__all__:
            thing = getattr(package, name)
            yield from arguments(f"{package.__name__}.{name}", thing)
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if member == "__init__" or not member.startswith("_"):
                    yield from arguments(f"{package.__name__}.{name}.{member}", value)
    for name in cli.list_commands(None):
        for parameter in cli.get_command(None, name).params:
            if isinstance(parameter, click.Option) and not parameter.hidden:
                yield from (f"beebpoker {name} {flag}" for flag in parameter.opts)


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
