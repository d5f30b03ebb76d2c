"""The program that `--from` names: a folder of source, a tape or a disc."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

import click
from oaknut.basic import DetokeniseError, detokenise

from bbc.cruncher import CrunchError
from bbc.media import BbcFile, open_media
from beebpoker.core import schema
from beebpoker.core.refusal import refusing
from beebpoker.core.request import Request
from beebpoker.games.betting.house import House
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import PAGE, BuiltGame, FileNames, shipped_game
from beebpoker.games.betting.program.settings import is_source
from pokerref.match import DEFAULT_MATCH, LONGEST_MATCH

_ERROR_LINE = slice(0x08, 0x0A)  # where BASIC keeps ERL
_NUMBER_SET = re.compile(r"^ *\d+ *([A-Z]%) *= *(\d+) *(?::|$)", re.MULTILINE)
_NAMES_SET = re.compile(r"DATA *You,(.*)")


@contextmanager
def naming_mistakes(folder: Path) -> Iterator[None]:
    """As `folder/file:line`, which an editor can open."""
    try:
        yield
    except CrunchError as error:
        raise click.UsageError(f"{folder}{'/' if error.place else ': '}{error}") from None


def program_for(name: str, request: Request) -> BuiltGame:
    if request.program:
        return _own_program(name, request.program, request.match and DEFAULT_MATCH)
    return shipped_game(name, request.match)


@cache
def _own_program(name: str, path: Path, match: int | None) -> BuiltGame:
    """A folder is built afresh, so it is never out of date."""
    if is_source(path):
        with naming_mistakes(path):
            return build_game(name, path, match=match)
    if not (found := _game_among(_files_of(path), name, match)):
        wanted = FileNames.on_tape(name, match).loader
        raise click.UsageError(f"{path} does not hold {wanted}, with its art and its main part")
    art, main = found[1].data, found[2].data
    for folder in filter(is_source, path.resolve().parents[:2]):
        with suppress(CrunchError):  # he may be half way through another change
            if (beside := build_game(name, folder, match=match)).main == main:
                return replace(beside, art=art, tape=found)
    nearest = _shipped_but_for_settings(name, match, main)
    if nearest.main != main:
        nearest = replace(nearest, map=replace(nearest.map, names={}, statements=[]))
    return replace(nearest, art=art, main=main, tape=found)


def only_match(name: str, path: Path) -> int | None:
    """Its number of hands, if a tape or a disc holds the match and not the manual's game."""
    files = [] if is_source(path) else _files_of(path)
    if _game_among(files, name, None) or not _game_among(files, name, DEFAULT_MATCH):
        return None
    program = _own_program(name, path, DEFAULT_MATCH)
    hands = _first_numbers(program.main).get(shipped_game(name, DEFAULT_MATCH).map.names["match%"])
    return min(hands or DEFAULT_MATCH, LONGEST_MATCH)


def source_of_error(program: BuiltGame, memory: bytearray) -> str | None:
    """If BASIC has stopped it, where the line that BASIC blames came from."""
    number = int.from_bytes(memory[_ERROR_LINE], "little")
    origins = [origin for origin in program.map.statements if origin.number == number]
    if not origins or not memory.startswith(program.main, PAGE):
        return None
    spans = []
    for (file, _), group in groupby(origins, lambda origin: (origin.file, origin.routine)):
        lines = [origin.line for origin in group]
        spans.append(f"{file}:{min(lines)}" + f"-{max(lines)}" * (max(lines) > min(lines)))
    return f"BASIC's line {number} was built from {', '.join(spans)}."


def _files_of(path: Path) -> list[BbcFile]:
    if path.is_dir() and not any(path.glob("*.[iI][nN][fF]")):
        raise click.UsageError(
            f"{path} is not a folder that beebpoker source wrote; name one, or a tape or a disc"
        )
    with refusing():
        return list(open_media(path).medium.files)


def _game_among(files: list[BbcFile], name: str, match: int | None) -> tuple[BbcFile, ...]:
    """Loader, art and main part, for the manual's commands: a disc's loader runs from tape too."""
    by_name = {file.name.upper().removeprefix("$."): file for file in files}
    on_tape = FileNames.on_tape(name, match)
    for names in on_tape, FileNames.on_disc(name, match):
        if {names.loader, names.art, names.main} <= by_name.keys():
            first = BbcFile.basic(on_tape.loader, by_name.pop(names.loader).data)
            art, main = by_name.pop(names.art), by_name.pop(names.main)
            return (first, art, main, *(by_name.values() if names is on_tape else ()))
    return ()


def _shipped_but_for_settings(name: str, match: int | None, main: bytes) -> BuiltGame:
    """With the numbers and names in the first lines of `main`, if they are fit to play with."""
    shipped = shipped_game(name, match)
    numbers, names = _first_numbers(main), "".join(_NAMES_SET.findall(_first_lines(main)))
    found = {
        field: numbers.get(shipped.map.names.get(variable, ""))
        for field, variable in {"cash": "bankroll%", "ante": "ante%", "limit": "limit%"}.items()
    }
    with suppress(schema.SchemaError, CrunchError):
        house = schema.convert(found | {"opponents": names.replace(",", " ").split()}, House)
        if house != shipped.house:
            return build_game(name, match=match, house=house)
    return shipped


def _first_lines(main: bytes) -> str:
    """Those that are there to be changed."""
    try:
        return str(detokenise(main)).partition("LOMEM")[0]
    except DetokeniseError:
        return ""


def _first_numbers(main: bytes) -> dict[str, int]:
    return {name: int(digits) for name, digits in _NUMBER_SET.findall(_first_lines(main))}
