"""Loads the tape, then plays the script on both sides until they differ."""

from collections import Counter

from bbc.mos import buffers
from bbc.statement_tracer import traced_machine
from beebpoker.core.request import Request
from beebpoker.core.trials import Difference, Outcome, Trial
from beebpoker.games.betting.cross_check.arranger import Arranger
from beebpoker.games.betting.cross_check.checker import HUNG, Checker
from beebpoker.games.betting.cross_check.profiler import Profiler, TimedSession
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.files import PAGE, BuiltGame
from beebpoker.games.betting.program.media import game_tape
from beebpoker.micro.setup import switch_on
from pokerref import events
from pokerref.events import HUMAN, Event, Move
from pokerref.prompts import AskNextHand
from pokerref.ranking import category_of
from pokerref.table import Table


def what_a_hand_met(hand: list[Event]) -> Counter[str]:
    shares = Counter(event.pot for event in hand if isinstance(event, events.Paid))
    met = Counter(
        hands=1,
        ties=sum(winners > 1 for winners in shares.values()),
        side_pots=len(shares) - 1,
    )
    table = Table()
    for event in hand:
        table.apply(event)
        if isinstance(event, events.Acted) and event.seat == HUMAN and not table.seats[HUMAN].cash:
            met["human_all_ins"] += 1
        match event:
            case events.Reshuffled():
                met["reshuffles"] += 1
            case events.Shown(strength=strength):
                met[category_of(strength).name.lower()] += 1
            case events.Acted(seat, Move.FOLD | Move.RAISE) if seat == HUMAN:
                met[f"human_{event.move.name.lower()}s"] += 1
            case events.Drew(seat, places) if seat == HUMAN:
                met[f"human_drew_{len(places)}"] += 1
    return met


class Run:
    """The script types one key ahead, as a quick player does, so the game skips its pauses. In a
    timed hand it waits for each prompt instead.

    The machine is checked at the moment that it takes each key.
    """

    def __init__(self, trial: Trial, build: BuiltGame, request: Request) -> None:
        self._outcome = Outcome(trial if build.map.statements else trial._replace(timed=0))
        self._started: set[int] = set()
        if trial.traced and not request.basic_rom:  # only our own BASIC can be traced
            self._machine = traced_machine(build.main, PAGE, self._started, request.cpu)
            self._machine.insert(tape=game_tape(build))
        else:
            self._machine = switch_on(request, game_tape(build))
        self._session = TimedSession(
            build.name, trial.seed, trial.match, build.house.stakes, build.names
        )
        self._script = Script(trial.seed, trial.level)
        self._checker = Checker(self._machine, self._session, build)
        variables = build.variables(self._machine.memory)
        self._arranger = variables and Arranger(trial, self._session, variables)
        self._profiler = Profiler(self._machine, build)
        self._events: list[Event] = []
        self._keys_read = self._hands_ended = 0
        self._over = False

    def play(self) -> Outcome:
        machine, session, outcome = self._machine, self._session, self._outcome
        machine.type(launch_keys(session.game, session.seed, session.match))
        machine.run_until_input(PATIENCE)
        machine.on_key_read = self._key_read
        while not self._over:
            keys_before, was_waiting = self._keys_read, machine.waiting
            if was_waiting:
                machine.type(self._script.key_for(session.prompt))
            (self._profiler if self._next_key_is_timed else machine).run_until_input(PATIENCE)
            # The last stretch may have run out of time just short of a prompt.
            moved_on = self._keys_read > keys_before or (machine.waiting and not was_waiting)
            if not self._over and not moved_on:
                self._finish(HUNG)
        outcome.met.update(self._profiler.activities)
        outcome.met.update(events=self._checker.events_checked, cycles=machine.cycles)
        outcome.cycles_at = self._profiler.cycles_at
        return outcome

    @property
    def _next_key_is_timed(self) -> bool:
        trial, hand = self._outcome.trial, self._hands_ended
        return bool(trial.timed) and hand % trial.timed == 0 and hand < trial.hands

    def _key_read(self, code: int) -> None:
        session, met = self._session, self._outcome.met
        self._keys_read += 1
        if difference := self._checker.check(self._events, self._machine.take_transcript()):
            return self._finish(difference)
        if self._events and isinstance(session.prompt, AskNextHand):
            met.update(what_a_hand_met(session.hand.events))
            if met["hands"] == self._outcome.trial.hands:
                return self._finish(None)
        if self._arranger:
            self._arranger.before(chr(code))
        timed, session.microseconds = self._next_key_is_timed, 0
        self._events = session.press(chr(code))
        met["python_microseconds"] += timed * session.microseconds
        for event in self._events:
            if isinstance(event, events.GameStarted):
                met[f"games_at_level_{len(event.cash) - 1}"] += 1
            elif isinstance(event, events.HandEnded):
                self._hands_ended += 1
                met["timed_hands"] += timed
        if not (timed or self._next_key_is_timed):
            next_key = self._script.key_for(session.prompt)
            buffers.put(self._machine.memory, buffers.KEYBOARD, ord(next_key))
        return None

    def _finish(self, difference: Difference | None) -> None:
        self._over, self._outcome.ran = True, set(self._started)
        if difference:
            self._outcome.difference, self._outcome.hand = difference, self._checker.hand
