"""Builds the games from basic_src. It needs no assembler: the drawing code comes assembled."""

from pathlib import Path

from bbc.cruncher import CrunchError
from bbc.cruncher.budget import Memory
from bbc.cruncher.build import Program, build_program
from bbc.cruncher.constants import Value
from beebpoker.games.betting.house import House
from beebpoker.games.betting.program.art_file import MOST_HIDDEN_ART, ArtFile, build_art
from beebpoker.games.betting.program.files import (
    DISC_PAGE,
    FORMS,
    MENU_FILE,
    PAGE,
    BuiltGame,
    FileNames,
    source_folder,
)
from beebpoker.games.betting.program.settings import check_settings, constants_of

_LONGEST_STRING = 16
_ROOM_TO_EDIT = 256  # bytes, for whoever changes a game on the machine
_ROOM_FOR_NEW_VARIABLES = 32
_ROOM_FOR_THE_TITLE = 0x600


def _constants(name: str, match: bool, art: ArtFile) -> dict[str, Value]:
    return {
        **art.constants,
        "MATCH": -match,
        "DISC_PAGE": DISC_PAGE,
        "TAPE_LOADER": FileNames.on_tape(name, match).loader,
        "DISC_LOADER": FileNames.on_disc(name, match).loader,
    }


def _main_part(
    name: str, match: bool, root: Path, replacements: str | None, overrides: dict[str, Value]
) -> tuple[Program, ArtFile]:
    """If it or the title is short of room, art moves up into what the variables do not need."""

    def build(art: ArtFile, memory: Memory) -> Program:
        constants, main = _constants(name, match, art), f"{name}/main.bas"
        return build_program(
            root,
            main,
            constants=constants,
            overrides=overrides,
            memory=memory,
            replacements=replacements,
        )

    art = build_art(root, name, match)
    sizes = build(art, Memory(longest_string=_LONGEST_STRING)).map.sizes
    limit, lomem, himem = (art.constants[key] for key in ("PROGRAM_LIMIT", "VARIABLES", "SCREEN"))
    shortfall = max(
        PAGE + sizes["program"] + _ROOM_TO_EDIT - limit,
        DISC_PAGE + _ROOM_FOR_THE_TITLE - art.constants["ART_START"],
    )
    unneeded = himem - lomem - sizes["variables"] - sizes["stack"]
    hidden = min(shortfall, unneeded - _ROOM_FOR_NEW_VARIABLES, MOST_HIDDEN_ART)
    art = build_art(root, name, match, max(hidden, 0))
    memory = Memory(
        page=PAGE,
        program_limit=art.constants["PROGRAM_LIMIT"],
        lomem=art.constants["VARIABLES"],
        himem=himem,
        longest_string=_LONGEST_STRING,
    )
    try:
        return build(art, memory), art
    except CrunchError as error:  # it built a moment ago, so only its size can be at fault
        raise CrunchError(f"{FileNames.on_tape(name, match).loader} is {error}") from None


def build_game(
    name: str,
    source_dir: Path | None = None,
    *,
    match: int | None = None,
    replacements: str | None = None,
    house: House | None = None,
) -> BuiltGame:
    """Build "draw" or "stud", from a copy of basic_src if one is given. Raises CrunchError.

    With a `match` it is the match's program, which is the same for any number of hands.
    A `house` replaces the main part's stakes and names.
    """
    root, is_match = source_dir or source_folder(), bool(match)
    check_settings(root)
    main, art = _main_part(name, is_match, root, replacements, constants_of(house) if house else {})

    def loading_part(source: str, files: FileNames, memory: Memory) -> bytes:
        names = {"ART_FILE": files.art, "MAIN_FILE": files.main, "MOVER_FILE": files.mover}
        constants = _constants(name, is_match, art) | names
        return build_program(root, source, constants=constants, memory=memory).tokenised

    at = art.constants
    title = Memory(DISC_PAGE, at["SCREEN"], at["VARIABLES"], at["ART_START"], longest_string=64)
    tape, disc = FileNames.on_tape(name, is_match), FileNames.on_disc(name, is_match)
    return BuiltGame(
        name,
        tape_loader=loading_part(f"{name}/loader.bas", tape, title),
        disc_loader=loading_part(f"{name}/loader.bas", disc, title),
        mover=loading_part("loading/mover.bas", disc, Memory(at["MOVER_PAGE"], at["SCREEN"])),
        art=art.data,
        main=main.tokenised,
        map=main.map,
        source=root,
    )


def listing(name: str, *, match: bool = False, crunch: bool = True) -> str:
    """The main part as numbered BASIC. Uncrunched, it is too big to run beside MODE 1."""
    root = source_folder()
    main, art = _main_part(name, match, root, None, {})
    if crunch:
        return main.listing
    constants = _constants(name, match, art)
    return build_program(root, f"{name}/main.bas", constants=constants, crunch=False).listing


def build_menu(root: Path) -> bytes:
    return build_program(root, "loading/menu.bas").tokenised


def build_all() -> dict[str, bytes]:
    """Every file of basic_src/built, by name."""
    files: dict[str, bytes] = {}
    for name, match in FORMS:
        files |= build_game(name, match=match).files()
    return files | {MENU_FILE: build_menu(source_folder())}
