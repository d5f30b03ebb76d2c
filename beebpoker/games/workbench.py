"""What the commands `media`, `source` and `build` do, since no command may name a game."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from beebpoker.games.betting.program.build import build_game, build_menu
from beebpoker.games.betting.program.files import (
    FORMS,
    BuiltGame,
    FileNames,
    built_folder,
    shipped_games,
    source_folder,
)
from beebpoker.games.betting.program.media import media_images
from beebpoker.games.betting.program.own import naming_mistakes
from beebpoker.games.betting.program.settings import SETTINGS_FILE, is_source

MEDIA_FOLDER = "media"


def shipped_media() -> dict[str, bytes]:
    return media_images(shipped_games())


def source_files() -> dict[Path, bytes]:
    """By their paths within the folder."""
    root = source_folder()
    made = (built_folder(), root / MEDIA_FOLDER)
    paths = (path for path in sorted(root.rglob("*")) if path.is_file() and path.parent not in made)
    return {path.relative_to(root): path.read_bytes() for path in paths}


def first_steps(folder: Path) -> list[tuple[str, str]]:
    typed = f'"{folder}"' if " " in str(folder) else folder
    return [
        (str(folder / SETTINGS_FILE), "the stakes and the names"),
        (str(folder / "draw" / "main.bas"), "where to start reading"),
        (f"beebpoker draw --from {typed}", "plays your version"),
        (f"beebpoker build {typed}", "makes its tapes and a disc"),
    ]


def build(folder: Path) -> tuple[list[str], dict[str, bytes]]:
    """A table of the room that is left, and the tapes and the disc."""
    if not is_source(folder):
        raise click.UsageError(f"{folder} has no {SETTINGS_FILE}: start with beebpoker source DIR")
    with naming_mistakes(folder):
        games = [build_game(name, folder, match=match) for name, match in FORMS]
        return list(room_left(games)), media_images(games, build_menu(folder))


def room_left(games: Sequence[BuiltGame]) -> Iterator[str]:
    yield f"{'Bytes':10}{'Program':>9}{'Left':>7}{'Variables':>12}{'Left':>7}"
    for game in games:
        name, sizes = FileNames.on_tape(game.name, game.is_match).loader, game.map.sizes
        yield (
            f"{name:10}{sizes['program']:9,}{sizes['free_for_program']:7,}"
            f"{sizes['variables'] + sizes['stack']:12,}{sizes['free_for_variables']:7,}"
        )
