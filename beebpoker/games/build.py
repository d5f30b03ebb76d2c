"""Builds the games from basic_src. It needs no assembler: the drawing code comes assembled."""

from pathlib import Path

from bbc.cruncher.budget import Memory
from bbc.cruncher.build import Program, build_program
from beebpoker.games.art_file import VARIABLES, build_art
from beebpoker.games.files import (
    GAMES,
    MENU_FILE,
    PAGE,
    BuiltGame,
    FileNames,
    source_folder,
)

_HIGHEST_PAGE = 0x1D00  # with a disc and a network both fitted
_LONGEST_STRING = 16


def _main_part(
    name: str, root: Path, constants: dict[str, int], replacements: str | None
) -> Program:
    memory = Memory(
        page=PAGE,
        program_limit=constants["PROGRAM_LIMIT"],
        lomem=VARIABLES,
        himem=constants["SCREEN"],
        longest_string=_LONGEST_STRING,
    )
    return build_program(
        root, f"{name}/main.bas", constants=constants, memory=memory, replacements=replacements
    )


def build_game(
    name: str, source_dir: Path | None = None, *, replacements: str | None = None
) -> BuiltGame:
    """Build "draw" or "stud", from a copy of basic_src if one is given. Raises CrunchError."""
    root = source_dir or source_folder()
    art = build_art(root, name)
    main = _main_part(name, root, art.constants, replacements)

    def loading_part(source: str, files: FileNames, memory: Memory) -> bytes:
        names = {"ART_FILE": files.art, "MAIN_FILE": files.main, "MOVER_FILE": files.mover}
        return build_program(root, source, constants=art.constants | names, memory=memory).tokenised

    start, end, screen = (art.constants[key] for key in ("ART_START", "ART_END", "SCREEN"))
    title = Memory(_HIGHEST_PAGE, screen, lomem=end, program_limit=start, longest_string=64)
    tape, disc = FileNames.on_tape(name), FileNames.on_disc(name)
    return BuiltGame(
        name,
        tape_loader=loading_part(f"{name}/loader.bas", tape, title),
        disc_loader=loading_part(f"{name}/loader.bas", disc, title),
        mover=loading_part("loading/mover.bas", disc, Memory(end, screen)),
        art=art.data,
        main=main.tokenised,
        map=main.map,
    )


def listing(name: str, *, crunch: bool = True) -> str:
    """The main part as numbered BASIC. Uncrunched, it is too big to run beside MODE 1."""
    root = source_folder()
    constants = build_art(root, name).constants
    return build_program(root, f"{name}/main.bas", constants=constants, crunch=crunch).listing


def build_all() -> dict[str, bytes]:
    """Every file of basic_src/built, by name."""
    files = {MENU_FILE: build_program(source_folder(), "loading/menu.bas").tokenised}
    for name in GAMES:
        files |= build_game(name).files()
    return files
