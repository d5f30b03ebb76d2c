"""Makes sure that the engine's session still tells the truth about the game on the 6502."""

from bbc import Machine
from bbc.cruncher import ProgramMap
from beebpoker.games.betting.cross_check.checker import Checker
from pokerref.events import Event
from pokerref.session import Session

_MOST_TEXT = 1 << 20  # characters, for a reader who never takes them


class Verifier:
    """The program may be one that the user has changed, so nothing is taken on trust.

    It reads the machine's transcript, and keeps a copy for one other reader.
    """

    def __init__(self, machine: Machine, session: Session, program_map: ProgramMap) -> None:
        self._machine = machine
        self._checker = Checker(machine, session, program_map, self._take_unchecked)
        self._expected: list[Event] | None = []
        self._unchecked = self._unread = ""

    @property
    def pending(self) -> bool:
        """The program has taken a key since the last look."""
        return self._expected is not None

    def expect(self, events: list[Event]) -> None:
        self._expected = events

    def agrees(self) -> bool:
        """Call as the program waits for a key."""
        events, self._expected = self._expected or [], None
        return self._checker.check(events) is None

    def take_transcript(self) -> str:
        self._listen()
        text, self._unread = self._unread, ""
        return text

    def _take_unchecked(self) -> str:
        self._listen()
        text, self._unchecked = self._unchecked, ""
        return text

    def _listen(self) -> None:
        text = self._machine.take_transcript()
        self._unchecked = self._unchecked[-_MOST_TEXT:] + text
        self._unread = self._unread[-_MOST_TEXT:] + text
