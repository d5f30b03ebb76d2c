"""A built game, and where its files are kept."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import beebpoker
from bbc.cruncher import ProgramMap, Variables
from bbc.media import BbcFile
from beebpoker.games.betting.house import House
from pokerref.hand import MAX_SEATS
from pokerref.match import DEFAULT_MATCH
from pokerref.session import Session

GAMES = ("draw", "stud")
FORMS = tuple((name, match) for match in (None, DEFAULT_MATCH) for name in GAMES)
"""Each program, as a game and a match."""
PAGE = 0x0E00
DISC_PAGE = 0x1900
MENU_FILE = "menu.bbc"

# Each part of a game, and the end of its file's name.
_PARTS = {
    "tape_loader": "tape-loader.bbc",
    "disc_loader": "disc-loader.bbc",
    "mover": "mover.bbc",
    "art": "art.bin",
    "main": "main.bbc",
}


@cache
def source_folder() -> Path:
    """basic_src: inside the package in a wheel, beside it in a checkout."""
    package = Path(beebpoker.__file__).resolve().parent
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
    def on_tape(cls, game: str, match: int | None = None) -> "FileNames":
        name = game.upper()
        if match:
            return cls(f"{name}-MATCH", f"{name}M-ART", f"{name}M-MAIN")
        return cls(f"{name}-POKER", f"{name}-ART", f"{name}-MAIN")

    @classmethod
    def on_disc(cls, game: str, match: int | None = None) -> "FileNames":
        name = game.upper() + "M" * bool(match)
        return cls(name, f"A.{name}", f"M.{name}", f"R.{name}")


@dataclass(frozen=True)
class BuiltGame:
    name: str
    tape_loader: bytes
    disc_loader: bytes
    mover: bytes
    art: bytes
    main: bytes
    map: ProgramMap  # of the main part, which runs at PAGE. Empty of names if its source is lost
    source: Path
    tape: tuple[BbcFile, ...] = ()  # if it was found on the user's own tape or disc

    def constant(self, name: str) -> int:
        """A number that the source or the art defines."""
        return int(self.map.constants[name])

    @property
    def is_match(self) -> bool:
        return bool(self.constant("MATCH"))

    @property
    def house(self) -> House:
        limit = self.constant("LIMIT") if "LIMIT" in self.map.constants else None
        opponents = tuple(str(self.map.constants[f"NAME_{seat}"]) for seat in range(1, MAX_SEATS))
        return House(self.constant("STARTING_CASH"), self.constant("ANTE"), limit, opponents)

    @property
    def names(self) -> tuple[str, ...]:
        return self.house.names

    def variables(self, memory: bytearray) -> Variables | None:
        """None if its source is lost."""
        return Variables(memory, self.map) if self.map.names else None

    def session(self, seed: int, match: int | None) -> Session:
        """The engine, playing for the same stakes and under the same names."""
        return Session(self.name, seed, match, self.house.stakes, self.names)

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.main + self.art).hexdigest()

    @property
    def stem(self) -> str:
        """How its files' names start: "draw", or "draw-match"."""
        return _stem(self.name, self.is_match)

    def files(self) -> dict[str, bytes]:
        files = {f"{self.stem}-{ending}": getattr(self, part) for part, ending in _PARTS.items()}
        return files | {f"{self.stem}-map.json": self.map.to_json().encode()}


def _stem(name: str, match: int | None) -> str:
    return f"{name}-match" if match else name


def shipped_game(name: str, match: int | None = None) -> BuiltGame:
    """With a `match` it is the match's program, which is the same for any number of hands."""
    if name not in GAMES:
        raise ValueError(f"there is no game called {name!r}: choose draw or stud")
    return _read_built(name, _stem(name, match))


def shipped_games() -> list[BuiltGame]:
    """The manual's two, then the two matches."""
    return [shipped_game(name, match) for name, match in FORMS]


@cache
def _read_built(name: str, stem: str) -> BuiltGame:
    folder = built_folder()
    parts = {part: (folder / f"{stem}-{ending}").read_bytes() for part, ending in _PARTS.items()}
    program_map = ProgramMap.from_json((folder / f"{stem}-map.json").read_text(encoding="utf-8"))
    return BuiltGame(name, map=program_map, source=source_folder(), tape=(), **parts)
