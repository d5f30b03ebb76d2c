"""A built game, and where its files are kept."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bbc.cruncher import ProgramMap

GAMES = ("draw", "stud")
PAGE = 0x0E00
MENU_FILE = "menu.bbc"

# Each part of a game, and the end of its file's name.
_PARTS = {
    "tape_loader": "tape-loader.bbc",
    "disc_loader": "disc-loader.bbc",
    "mover": "mover.bbc",
    "art": "art.bin",
    "main": "main.bbc",
}


def source_folder() -> Path:
    """basic_src: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "basic_src"
    return inside if inside.is_dir() else package.parent / "basic_src"


def built_folder() -> Path:
    return source_folder() / "built"


@dataclass(frozen=True)
class FileNames:
    """What the parts are called on a tape or a disc."""

    loader: str
    art: str
    main: str
    mover: str = ""

    @classmethod
    def on_tape(cls, game: str) -> "FileNames":
        name = game.upper()
        return cls(f"{name}-POKER", f"{name}-ART", f"{name}-MAIN")

    @classmethod
    def on_disc(cls, game: str) -> "FileNames":
        name = game.upper()
        return cls(name, f"A.{name}", f"M.{name}", f"R.{name}")


@dataclass(frozen=True)
class BuiltGame:
    name: str
    tape_loader: bytes
    disc_loader: bytes
    mover: bytes
    art: bytes
    main: bytes
    map: ProgramMap  # of the main part, which runs at PAGE

    def constant(self, name: str) -> int:
        """A number that the source or the art defines."""
        return int(self.map.constants[name])

    def files(self) -> dict[str, bytes]:
        files = {f"{self.name}-{ending}": getattr(self, part) for part, ending in _PARTS.items()}
        return files | {f"{self.name}-map.json": self.map.to_json().encode()}


@cache
def shipped_game(name: str) -> BuiltGame:
    if name not in GAMES:
        raise ValueError(f"there is no game called {name!r}: choose draw or stud")
    folder = built_folder()
    parts = {part: (folder / f"{name}-{ending}").read_bytes() for part, ending in _PARTS.items()}
    program_map = ProgramMap.from_json((folder / f"{name}-map.json").read_text(encoding="utf-8"))
    return BuiltGame(name, map=program_map, **parts)
