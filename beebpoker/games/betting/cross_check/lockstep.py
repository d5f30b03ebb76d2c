"""The BBC game and the native table, played move for move from the same keys."""

from collections import Counter

from bbc.cpu import HZ
from beebpoker.core.buttons import Offer
from beebpoker.core.coach import Decision
from beebpoker.core.request import Request
from beebpoker.core.scene import Scene
from beebpoker.core.show import Panel
from beebpoker.core.trials import Difference, Outcome, Trial
from beebpoker.games.betting.buttons import offer_for
from beebpoker.games.betting.coach import decision_in
from beebpoker.games.betting.cross_check.arranger import Arranger
from beebpoker.games.betting.cross_check.captions import caption_for, printed_captions
from beebpoker.games.betting.cross_check.checker import HUNG, Checker
from beebpoker.games.betting.cross_check.profiler import Profiler, TimedSession
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.games.betting.known_programs import look_inside
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.games.betting.program.media import game_tape
from beebpoker.micro.setup import switch_on
from pokerref.events import Event, HandEnded
from pokerref.prompts import AskAnotherGame, AskNextHand
from pyknock.betting.table import BettingTable


class Lockstep:
    """The native table shows a move once the 6502 has printed it. They are checked at each prompt,
    and neither is given a key before that.
    """

    def __init__(self, trial: Trial, build: BuiltGame, request: Request) -> None:
        self.testing = bool(trial.hands)
        self._trial, self._script = trial, Script(trial.seed, trial.level, mistakes=self.testing)
        self.session = TimedSession(
            build.name, trial.seed, trial.match, build.house.stakes, build.names
        )
        self.table = BettingTable(self.session)
        self.table.view.cue = self._cue
        self.machine = switch_on(request, game_tape(build))
        self.checker = Checker(self.machine, self.session, build)
        variables = build.variables(self.machine.memory) if self.testing else None
        self._arranger = variables and Arranger(trial, self.session, variables)
        self._profiler = Profiler(self.machine, build)
        self.difference: Difference | None = None
        self.running = True  # the 6502 has yet to reach its next prompt
        self.hands = 0  # that agreed
        self.moves_printed = 0  # since the last key
        self._moves_shown = 0
        self._text = ""
        self._events: list[Event] = []
        self._cycles_at_key = self._cycles_counted = 0
        self.machine.type(launch_keys(self.session.game, trial.seed, trial.match))
        self.hurry()
        self._cycles_counted = 0
        self._profiler.forget()

    @property
    def cycles(self) -> int:
        """Between keys and prompts, so not while it waits for the player."""
        return self._cycles_counted + self._cycles_since_key * self.running

    @property
    def _cycles_since_key(self) -> int:
        return self.machine.cycles - self._cycles_at_key

    @property
    def ready(self) -> bool:
        """Both wait for a key, and they agree."""
        return self.table.waiting and not (self.running or self.difference)

    @property
    def level(self) -> bool:
        """The native table has shown all that the 6502 has done."""
        return self.table.view.held or not self.table.view.busy

    @property
    def between_hands(self) -> bool:
        return isinstance(self.session.prompt, AskNextHand | AskAnotherGame)

    def outcome(self) -> Outcome:
        met = Counter(hands=self.hands, events=self.checker.events_checked, cycles=self.cycles)
        met.update(self._profiler.activities, python_microseconds=self.session.microseconds)
        return Outcome(self._trial, met, self.difference, self.checker.hand)

    def offer(self) -> Offer:
        return offer_for(self.session)

    def decision(self) -> Decision | None:
        return decision_in(self.session) if self.ready else None

    def give_script_key(self) -> None:
        key = self._script.key_for(self.session.prompt)
        if self._arranger:
            self._arranger.before(key)
        self.give(key)

    def keys_for_click(self, x: int, y: int) -> str:
        if not (keys := self.table.keys_for_click(x, y)):
            self.hurry()
        return keys

    def look_inside(self, scene: Scene) -> Panel:
        return look_inside(scene, lambda: self.machine)

    def give(self, key: str) -> None:
        """One character, to both. Play that is still going on is cut short first."""
        self.hurry()
        if not self.ready:
            return
        self._text, self.running, self._cycles_at_key = "", True, self.machine.cycles
        self.moves_printed = self._moves_shown = 0
        self.machine.type(key)
        self._events = self.table.answer(key)

    def hurry(self) -> None:
        if self.running:
            self._profiler.run_until_input(PATIENCE)
            self._observe()
        self.table.view.finish()

    def advance_6502(self, seconds: float) -> None:
        before = self.machine.cycles
        self.machine.advance(seconds)
        if self.running:
            self._profiler.charge(self.machine.cycles - before)
            self._observe()

    def _observe(self) -> None:
        if text := self.machine.take_transcript():
            self._text += text
            self.moves_printed = len(printed_captions(self._text))
        if self.machine.waiting:
            self.running, self.difference = False, self.checker.check(self._events, self._text)
            if not self.difference:
                self.hands += sum(isinstance(event, HandEnded) for event in self._events)
        elif self._cycles_since_key >= PATIENCE * HZ:
            self.running = False
            self.difference = HUNG
        if not self.running:
            self._cycles_counted += self._cycles_since_key
        if self.difference:
            self.table.view.finish()

    def _cue(self, event: Event) -> bool:
        if not self.running or caption_for(event, self.session.table) is None:
            return True
        due = self._moves_shown < self.moves_printed
        self._moves_shown += due
        return due
