"""Draw or Stud on the 6502, loaded as the manual says."""

from collections import deque
from collections.abc import Callable

from bbc import Machine
from bbc.machine import BREAK_KEY
from bbc.mos import addresses
from bbc.mos.vdu import variables
from beebpoker.core.scene import tap
from beebpoker.games.betting.cross_check.checker import Checker
from beebpoker.games.betting.loading import GAME_MODE, launch_keys
from beebpoker.games.betting.pointer import Pointer
from pokerref.events import Event
from pokerref.prompts import ESCAPE, Gone
from pokerref.session import Session

SECONDS_A_KEY = 0.035
MOST_TEXT = 1 << 20  # characters, for a reader who never takes them


class EmulatedGame:
    """Types the commands at a pace that can be watched, then leaves the keyboard to the player.

    `session` is the reference engine, fed each key as the BASIC program takes it. It never
    steers the game: it tells hosts what is being asked and what has happened, for as long
    as `playing` holds. The user may have changed the program, so a `checker` holds the two
    against each other at every prompt. A `resumed` machine is in the game already.
    """

    aspect = Machine.aspect

    def __init__(
        self,
        machine: Machine,
        session: Session,
        *,
        ends_with_game: bool = False,
        resumed: bool = False,
    ) -> None:
        self.machine = machine
        self.session = session
        self.on_events: Callable[[list[Event]], None] = lambda events: None
        self.on_verdict: Callable[[bool], None] = lambda agreed: None
        self.on_rest: Callable[[], None] = lambda: None  # it has taken keys, and waits for more
        self.on_leave: Callable[[], None] = lambda: None  # by Escape and Y
        self.asking_to_leave = False
        self._took_key = False
        self.checker: Checker | None = None
        self.playing = True
        self.broken = False  # BREAK has been pressed
        self._ends_with_game = ends_with_game
        self._to_type = deque(
            "" if resumed else launch_keys(session.game, session.seed, session.match)
        )
        self._launch_keys_unread = len(self._to_type)
        self._since_key = 0.0
        self._early_keys: list[str] = []
        self._expected: list[Event] | None = []  # None once they have been checked
        self._unchecked = self._unread = ""
        machine.on_key_read = self._key_read
        self.pointer = pointer = Pointer(machine)
        self.release, self.click = machine.release, pointer.click
        self.frame, self.sound = pointer.frame, machine.sound

    @property
    def waiting(self) -> bool:
        return self.machine.waiting and not self._to_type

    @property
    def finished(self) -> bool:
        return self._ends_with_game and not self.playing and self.waiting and not self.running

    @property
    def running(self) -> bool:
        """By the machine alone: the games keep MODE 1, and Escape for themselves, to the end."""
        memory = self.machine.memory
        return memory[variables.MODE] == GAME_MODE and bool(memory[addresses.ESCAPE_IS_CHARACTER])

    def take_transcript(self) -> str:
        """Use this and not the machine's, which the checker needs too."""
        self._listen()
        text, self._unread = self._unread, ""
        return text

    def verify(self) -> None:
        """Let the checker look, if the program has come to a prompt."""
        if self.waiting:
            self._verify_now()

    def type(self, keys: str) -> None:
        """Finish typing the commands at once, and line up `keys` behind them."""
        self.machine.type("".join(self._to_type) + keys)
        self._to_type.clear()

    def lose_track(self) -> None:
        self._to_type.clear()
        self._launch_keys_unread, self.playing, self.broken = 0, False, True

    def press(self, key: str) -> None:
        if key == BREAK_KEY:
            self.lose_track()
        if self._launch_keys_unread:
            self._early_keys.append(key)  # they would land in the middle of a command
        elif not self.pointer.takes(key):
            self.machine.press(key)

    def advance(self, seconds: float) -> None:
        self._since_key += seconds
        if self._to_type and self.machine.waiting and self._since_key >= SECONDS_A_KEY:
            self.machine.type(self._to_type.popleft())
            self._since_key = 0
        self.machine.advance(seconds)
        self.verify()
        if self._took_key and self.waiting:
            self._took_key = False
            self.on_rest()
        if not self._launch_keys_unread:
            self._hand_over_early_keys()

    def _hand_over_early_keys(self) -> None:
        for key in self._early_keys:
            if len(key) == 1:  # Escape would stop the loader
                tap(self.machine, key)
        self._early_keys.clear()

    def _listen(self) -> None:
        text = self.machine.take_transcript()
        self._unchecked = self._unchecked[-MOST_TEXT:] + text
        self._unread = self._unread[-MOST_TEXT:] + text

    def _verify_now(self) -> None:
        under_way = self.playing and not self._launch_keys_unread
        if under_way and self.checker and self._expected is not None:
            self._listen()
            self.playing = not self.checker.check(self._expected, self._unchecked)
            self._expected, self._unchecked = None, ""
            self.on_verdict(self.playing)

    def _key_read(self, code: int) -> None:
        self._verify_now()
        if self._launch_keys_unread:
            self._launch_keys_unread -= 1
            return
        self._took_key = True
        self._watch_for_leaving(chr(code).upper())
        if self.playing:
            events = self._expected = self.session.press(chr(code))
            self.playing = not isinstance(self.session.prompt, Gone)
            self.on_events(events)

    def _watch_for_leaving(self, key: str) -> None:
        """By the keys alone, since the engine may not be following."""
        asked = self.asking_to_leave
        self.asking_to_leave = self.running and (key not in "YN" if asked else key == ESCAPE)
        if asked and key == "Y" and self.running:
            self.on_leave()
