"""The games on tape and on disc."""

from collections.abc import Sequence

from bbc.media import BbcFile, Boot, Disc, Tape, write_ssd, write_uef, write_wav
from beebpoker.games.betting.program.files import (
    DISC_PAGE,
    MENU_FILE,
    BuiltGame,
    FileNames,
    built_folder,
    shipped_game,
    shipped_games,
)

_THIS_MACHINE = 0xFFFF0000


def _art_file(name: str, game: BuiltGame) -> BbcFile:
    address = _THIS_MACHINE | game.constant("ART_START")
    return BbcFile(name, game.art, address, address)


def _tape_files(game: BuiltGame) -> list[BbcFile]:
    names = FileNames.on_tape(game.name, game.is_match)
    return [
        BbcFile.basic(names.loader, game.tape_loader),
        _art_file(names.art, game),
        BbcFile.basic(names.main, game.main),
    ]


def _disc_files(game: BuiltGame) -> list[BbcFile]:
    names = FileNames.on_disc(game.name, game.is_match)
    return [
        BbcFile.basic(names.loader, game.disc_loader, DISC_PAGE),
        _art_file(names.art, game),
        BbcFile.basic(names.mover, game.mover, game.constant("MOVER_PAGE")),
        BbcFile.basic(names.main, game.main),
    ]


def game_tape(game: str | BuiltGame) -> Tape:
    """One game's tape: "draw", "stud", or whatever `build_game` made."""
    built = shipped_game(game) if isinstance(game, str) else game
    return Tape(built.tape or _tape_files(built))


def poker_cassette() -> Tape:
    """Both games on one tape, and then their matches."""
    return Tape([file for game in shipped_games() for file in _tape_files(game)])


def poker_disc(*rebuilt: BuiltGame, menu: bytes = b"") -> Disc:
    """All four, behind a menu that SHIFT+BREAK starts. Any given replace the shipped ones."""
    games = {game.stem: game for game in (*shipped_games(), *rebuilt)}
    files = [
        BbcFile("!BOOT", b'*BASIC\rCHAIN "MENU"\r'),
        BbcFile.basic("MENU", menu or (built_folder() / MENU_FILE).read_bytes(), DISC_PAGE),
        *(file for game in games.values() for file in _disc_files(game)),
    ]
    return Disc.of(files, title="POKER", boot=Boot.EXEC)


def media_images(games: Sequence[BuiltGame], menu: bytes = b"") -> dict[str, bytes]:
    """Each game's tape as an image and as sound, and the disc, by the names of their files."""
    images: dict[str, bytes] = {}
    for game in games:
        tape = game_tape(game)
        stem = tape.files[0].name.lower()
        images |= {f"{stem}.uef": write_uef(tape), f"{stem}.wav": write_wav(tape)}
    return images | {"poker.ssd": write_ssd(poker_disc(*games, menu=menu))}
