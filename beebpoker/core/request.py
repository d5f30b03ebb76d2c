"""What the user has asked for, from a command line, a menu or the kiosk."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

DEFAULT_SECONDS = 600.0


class Side(StrEnum):
    EMULATED = "emulated"  # in BBC BASIC, on the 6502
    NATIVE = "native"  # in Python, on the EGA renderer


@dataclass(frozen=True)
class Request:
    """Most fields are flags of the same name."""

    seed: int | None = None
    match: int | None = None  # its length in hands; None is the manual's game
    side: Side | None = None  # None is the game's usual one
    program: Path | None = None  # --from: the user's own source, tape or disc
    record: Path | None = None
    keys: str | None = None  # the script itself, not its file
    own_flags: Mapping[str, Any] = field(default_factory=dict)  # those that only this game has

    headless: bool = False
    terminal: bool = False
    seconds: float = DEFAULT_SECONDS
    screenshot: Path | None = None

    cpu: str = "auto"
    speed: float = 1
    real_tape: bool = False
    basic_rom: Path | None = None
    font: Path | None = None
    dump_ram: Path | None = None
    stats: bool = False

    level: int | None = None  # skip the title, and start against so many opponents
    saved_file: Path | None = None  # the saved game to resume, where there may be several
    ends_with_game: bool = False  # or else a BBC Micro stays on, at its prompt
    public: bool = False  # for a museum's visitor, who must reach no file

    @property
    def uses_saved_game(self) -> bool:
        """A run that is meant to repeat neither reads nor changes one."""
        return not (self.seed or self.keys is not None or self.headless or self.public)
