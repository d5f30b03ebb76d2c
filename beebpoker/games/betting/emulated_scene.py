"""Draw or Stud on the 6502, loaded as the manual says."""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bbc import Machine
from bbc.machine import BREAK_KEY
from bbc.mos import addresses
from bbc.mos.vdu import variables
from beebpoker.core.scene import Frame, tap
from beebpoker.games.betting.cross_check.verifier import Verifier
from beebpoker.games.betting.loading import GAME_MODE, launch_keys
from pokerref.events import Event
from pokerref.prompts import Gone
from pokerref.session import Session

SECONDS_A_KEY = 0.035


class EmulatedGame:
    """Types the commands at a pace that can be watched, then leaves the keyboard to the player.

    `session` is the reference engine, fed each key as the BASIC program takes it. It never
    steers the game: it tells hosts what is being asked and what has happened, for as long
    as `playing` holds. A `resumed` machine is in the game already.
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
        self.verifier: Verifier | None = None  # looks at each prompt
        self.playing = True
        self.broken = False  # BREAK has been pressed
        self._ends_with_game = ends_with_game
        self._to_type = deque("" if resumed else launch_keys(session.game, session.seed))
        self._launch_keys_unread = len(self._to_type)
        self._since_key = 0.0
        self._early_keys: list[str] = []
        machine.on_key_read = self._key_read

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
        """Use this and not the machine's, which the verifier needs too."""
        return (self.verifier or self.machine).take_transcript()

    def verify(self) -> None:
        """Let the verifier look, if the program has come to a prompt."""
        if self.waiting:
            self._verify_now()

    def type(self, keys: str) -> None:
        """Finish typing the commands at once, and line up `keys` behind them."""
        self.machine.type("".join(self._to_type) + keys)
        self._to_type.clear()

    def press(self, key: str) -> None:
        if key == BREAK_KEY:
            self._to_type.clear()
            self._launch_keys_unread, self.playing, self.broken = 0, False, True
        if self._launch_keys_unread:
            self._early_keys.append(key)  # they would land in the middle of a command
        else:
            self.machine.press(key)

    def release(self, key: str) -> None:
        self.machine.release(key)

    def click(self, x: int, y: int) -> None:
        self.machine.click(x, y)

    def advance(self, seconds: float) -> None:
        self._since_key += seconds
        if self._to_type and self.machine.waiting and self._since_key >= SECONDS_A_KEY:
            self.machine.type(self._to_type.popleft())
            self._since_key = 0
        self.machine.advance(seconds)
        self.verify()
        if not self._launch_keys_unread:
            self._hand_over_early_keys()

    def frame(self) -> Frame:
        return self.machine.frame()

    def sound(self) -> NDArray[np.int16]:
        return self.machine.sound()

    def _hand_over_early_keys(self) -> None:
        for key in self._early_keys:
            if len(key) == 1:  # Escape would stop the loader
                tap(self.machine, key)
        self._early_keys.clear()

    def _verify_now(self) -> None:
        if (
            self.playing
            and not self._launch_keys_unread
            and self.verifier
            and self.verifier.pending
        ):
            self.playing = self.verifier.agrees()
            self.on_verdict(self.playing)

    def _key_read(self, code: int) -> None:
        self._verify_now()
        if self._launch_keys_unread:
            self._launch_keys_unread -= 1
        elif self.playing:
            events = self.session.press(chr(code))
            if self.verifier:
                self.verifier.expect(events)
            self.playing = not isinstance(self.session.prompt, Gone)
            self.on_events(events)
