"""One sitting: load the tape, then play the script on both sides until they differ."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bbc import Machine
from bbc.mos import buffers
from beebpoker import games
from beebpoker.games.betting.cross_check.checker import Checker, Difference
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.games.betting.emulated import PATIENCE, launch_keys
from pokerref import events
from pokerref.events import HUMAN, Event, Game, Move
from pokerref.prompts import AskNextHand
from pokerref.ranking import category_of
from pokerref.session import Session
from pokerref.table import Table


class Sitting(NamedTuple):
    game: Game
    hands: int
    seed: int
    level: int | None  # None: the script picks one for each game


@dataclass
class Outcome:
    sitting: Sitting
    met: Counter[str] = field(default_factory=Counter)
    difference: Difference | None = None
    hand: list[Event] = field(default_factory=list)  # the one that differed, as the engine has it


def play_sitting(sitting: Sitting, build: games.BuiltGame | None = None) -> Outcome:
    """`build` stands in for the shipped game."""
    return _Run(sitting, build or games.shipped_game(sitting.game)).play()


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


class _Run:
    """The script types one key ahead, as a quick player does, so the game skips its pauses.

    The machine is checked at the moment that it takes each key.
    """

    def __init__(self, sitting: Sitting, build: games.BuiltGame) -> None:
        self._outcome = Outcome(sitting)
        self._machine = Machine(tape=games.game_tape(build))
        self._session = Session(sitting.game, sitting.seed)
        self._script = Script(sitting.seed, sitting.level)
        self._checker = Checker(self._machine, self._session, build.map)
        self._events: list[Event] = []
        self._keys_read = 0
        self._over = False

    def play(self) -> Outcome:
        machine, outcome = self._machine, self._outcome
        machine.type(launch_keys(self._session.game, self._session.seed))
        machine.run_until_input(PATIENCE)
        machine.on_key_read = self._key_read
        machine.type(self._script.key_for(self._session.prompt))
        while not self._over:
            keys_before = self._keys_read
            machine.run_until_input(PATIENCE)
            if not self._over and self._keys_read == keys_before:
                self._differ(Difference("the next prompt", "comes", "never comes"))
        outcome.met["events"] = self._checker.events_checked
        outcome.met["cycles"] = machine.cycles
        return outcome

    def _key_read(self, code: int) -> None:
        session, met = self._session, self._outcome.met
        self._keys_read += 1
        if difference := self._checker.check(self._events):
            self._differ(difference)
            return
        if self._events and isinstance(session.prompt, AskNextHand):
            met.update(what_a_hand_met(session.hand.events))
            if met["hands"] == self._outcome.sitting.hands:
                self._over = True
                return
        self._events = session.press(chr(code))
        for event in self._events:
            if isinstance(event, events.GameStarted):
                met[f"games_at_level_{len(event.cash) - 1}"] += 1
        next_key = self._script.key_for(session.prompt)
        buffers.put(self._machine.memory, buffers.KEYBOARD, ord(next_key))

    def _differ(self, difference: Difference) -> None:
        self._over = True
        self._outcome.difference = difference
        self._outcome.hand = list(self._session.hand.events) if self._session.table.seats else []
