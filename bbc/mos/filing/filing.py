"""The machine's tape and disc, and which filing system is selected."""

from typing import Any

from bbc.media.disc import Boot, Disc
from bbc.media.file import TAPE_PAGE
from bbc.media.tape import Tape
from bbc.mos import addresses as at
from bbc.mos.commands import Control
from bbc.mos.extended import claim_filing_vectors
from bbc.mos.filing import dfs_commands, utilities
from bbc.mos.filing.cassette import Cassette, Source
from bbc.mos.filing.dfs import Dfs
from bbc.mos.filing.drives import Drives
from bbc.mos.filing.interface import FilingSystem
from bbc.mos.filing.names import Place
from bbc.mos.kernel import Mos
from bbc.mos.reset import Reset
from bbc.mos.tables import step
from bbc.saved import checked

DISC_PAGE = 0x1900
FILING_VECTOR_BYTES = at.FSCV + 2 - at.FILEV
BOOT_LINE = 0x1800  # in DFS's workspace
_BOOT_COMMANDS = {Boot.LOAD: b"LOAD !BOOT\r", Boot.RUN: b"RUN !BOOT\r", Boot.EXEC: b"EXEC !BOOT\r"}


class Filing:
    """With no tape there is a blank one; with no disc there is no disc interface either.

    If `disc_on_request`, *DISC brings one in until the next BREAK, with a disc that starts blank.
    """

    def __init__(self, tape: Tape | None, disc: Disc | None, real_tape: bool) -> None:
        self.real_tape = real_tape
        self.cassette, self.dfs = Cassette(tape or Tape()), Dfs(disc or Disc())
        self.has_disc = self.on_disc = self._disc_given = disc is not None
        self.disc_on_request = False

    @property
    def page(self) -> int:
        """What PAGE will be after BREAK."""
        return DISC_PAGE if self._disc_given else TAPE_PAGE

    @property
    def disc(self) -> Disc | None:
        return self.drives.disc if self._disc_given else None

    @property
    def _blank_disc_is_used(self) -> bool:
        return not self._disc_given and (self.has_disc or bool(self.drives.disc.sides[0].entries))

    @property
    def current(self) -> FilingSystem:
        return self.dfs if self.on_disc else self.cassette

    @property
    def drives(self) -> Drives:
        return self.dfs.drives

    def insert(self, tape: Tape | None = None, disc: Disc | None = None) -> None:
        """Change the tape or the disc, and select it. A first disc waits for the next BREAK."""
        if tape is not None:
            self.cassette.tape = tape
            self.cassette.wind_to(0)
            self.cassette.source, self.on_disc = Source.TAPE_1200, False
        if disc is not None:
            self.drives.close_all()
            self.drives.disc, self._disc_given, self.on_disc = disc, True, self.has_disc

    def take_media_from(self, other: "Filing") -> None:
        """A load or an open file goes on only if its tape or disc holds just what it did."""
        tape, disc, sides = other.cassette.tape, other.drives.disc, self.drives.disc.sides
        if tape.files != self.cassette.tape.files:
            self.cassette.wind_to(0)
        if [side.data for side in disc.sides] == [side.data for side in sides]:
            disc.sides = sides  # to which our open files point
        else:
            other.drives.close_all()
            self.drives.close_all()
        self.cassette.tape, self.drives.disc = tape, disc
        self._disc_given, self.disc_on_request = other._disc_given, other.disc_on_request

    def reset(self, os: Mos, boot: bool) -> None:
        """BREAK. Files open on a disc are closed, where the real machine would abandon them."""
        self.cassette.reset(os)
        self.drives.close_all()
        self.has_disc = self.on_disc = self.drives.has_workspace = self._disc_given
        if not self.has_disc:
            if boot:  # the OS looks for !BOOT in the ROM filing system
                os.print("Searching\nFile not found\n\n")
            return
        if boot or os.memory[at.LAST_BREAK] != Reset.SOFT:
            self.drives.current = self.drives.library = Place()
            self.drives.verbose = False
        claim_filing_vectors(os)
        os.print("Acorn DFS\n\n")
        side = self.drives.disc.sides[0]
        if not boot or side.boot == Boot.OFF:
            return
        if side.find("$.!BOOT"):
            os.store(BOOT_LINE, _BOOT_COMMANDS[side.boot])
            os.call(at.OSCLI, x=BOOT_LINE, y=BOOT_LINE >> 8)
        else:
            os.print("File not found\n\n")

    def select_cassette(self, os: Mos, source: Source) -> None:
        os.call(os.word(at.FSCV), Control.SHUT_DOWN)
        os.then(take_over_filing, int(source))

    def select_disc(self, os: Mos) -> None:
        if not self.has_disc:  # PAGE stays low, so the program in memory is where DFS would work
            self.has_disc, self.drives.has_workspace = True, False
        os.call(os.word(at.FSCV), Control.SHUT_DOWN)
        os.then(take_over_filing, None)

    def help(self, topics: bytes) -> str:
        """DFS's part of *HELP."""
        if not self.has_disc:
            return ""
        tables = {"DFS": dfs_commands.TABLE, "UTILS": utilities.TABLE}
        if not topics.strip():
            return "\nDFS 1.20\n" + "".join(f"  {name}\n" for name in tables)
        text = ""
        for word in topics.decode("latin-1").upper().split():
            stem, dot, _ = word.partition(".")
            fitting = [name for name in tables if name == stem or (dot and name.startswith(stem))]
            text += "".join(f"\nDFS 1.20\n{tables[name].help()}" for name in fitting[:1])
        return text

    def state(self) -> dict[str, Any]:
        return {
            "real_tape": self.real_tape,
            "has_disc": self.has_disc,
            "on_disc": self.on_disc,
            "cassette": self.cassette.state(),
            "dfs": self.dfs.state() if self._disc_given else None,
            "has_workspace": self.drives.has_workspace,
            "blank_disc": self.dfs.state() if self._blank_disc_is_used else None,
        }

    def restore(self, state: dict[str, Any]) -> None:
        flags = [state["real_tape"], state["has_disc"], state["on_disc"]]
        self.real_tape, self.has_disc, self.on_disc = checked(flags, list[bool])
        self.cassette.restore(state["cassette"])
        self._disc_given = state["dfs"] is not None
        for dfs in state.get("blank_disc"), state["dfs"]:
            if dfs is not None:
                self.dfs.restore(dfs)
        self.drives.has_workspace = checked(state.get("has_workspace", True), bool)


@step("take-over-filing")
def take_over_filing(os: Mos, source: int | None) -> None:
    """Select the cassette, or with no `source` the disc. Hooks on the filing vectors are lost."""
    defaults = os.word(at.DEFAULT_VECTORS) + at.FILEV - at.USERV
    os.store(at.FILEV, os.load(defaults, FILING_VECTOR_BYTES))
    os.filing.on_disc = source is None
    if source is None:
        claim_filing_vectors(os)
    else:
        os.filing.cassette.source = Source(source)
