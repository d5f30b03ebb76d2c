"""Loads the tape, then plays the script on both sides until they differ."""

from collections import Counter

from bbc import Machine
from bbc.cpu import HZ
from bbc.mos import buffers
from beebpoker.core.trials import Difference, Outcome, Pair, Trial
from beebpoker.games.betting.cross_check.checker import HUNG, Checker
from beebpoker.games.betting.cross_check.lockstep import Lockstep
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.files import BuiltGame, shipped_game
from beebpoker.games.betting.program.media import game_tape
from pokerref import events
from pokerref.events import HUMAN, Event, Game, Move
from pokerref.history import history
from pokerref.prompts import AskNextHand
from pokerref.ranking import Category, category_of
from pokerref.table import Table
from pyknock.betting.table import KEY_HELP

LEVELS = range(1, 6)
_RARE = {"ties": "Ties", "side_pots": "Side pots", "reshuffles": "Reshuffles"}
_RANKS = {rank.name.lower(): rank.label for rank in reversed(Category)}


class BettingCrossCheck:
    """`build` stands in for the shipped game."""

    key_help = KEY_HELP

    def __init__(self, game: Game, build: BuiltGame | None = None) -> None:
        self._game, self._build = game, build

    def run(self, trial: Trial) -> Outcome:
        return _Run(trial, self._program(trial)).play()

    def pair(self, trial: Trial) -> Pair:
        return Lockstep(trial, self._program(trial))

    def history(self, hand: list[Event]) -> list[str]:
        return history(hand)

    def figures(self, met: Counter[str]) -> dict[str, object]:
        return {
            **{name: met[name] for name in _RARE},
            "ranks": {name: met[name] for name in _RANKS},
            "games_by_level": {level: met[f"games_at_level_{level}"] for level in LEVELS},
            "human": {name: met[f"human_{name}"] for name in ("folds", "raises", "all_ins")},
        }

    def summary(self, met: Counter[str]) -> list[str]:
        played = ", ".join(str(met[f"games_at_level_{level}"]) for level in LEVELS)
        return [
            f"Games at levels 1 to 5: {played}. The 6502 ran for {met['cycles'] / HZ:,.0f} s.",
            "",
            *(f"{label:<16}{met[name]:>8,}" for name, label in (_RARE | _RANKS).items()),
        ]

    def _program(self, trial: Trial) -> BuiltGame:
        return self._build or shipped_game(self._game, trial.match)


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

    def __init__(self, trial: Trial, build: BuiltGame) -> None:
        self._outcome = Outcome(trial)
        self._machine = Machine(tape=game_tape(build))
        self._session = build.session(trial.seed, trial.match)
        self._script = Script(trial.seed, trial.level)
        self._checker = Checker(self._machine, self._session, build)
        self._events: list[Event] = []
        self._keys_read = 0
        self._over = False

    def play(self) -> Outcome:
        machine, outcome = self._machine, self._outcome
        machine.type(launch_keys(self._session.game, self._session.seed, self._session.match))
        machine.run_until_input(PATIENCE)
        machine.on_key_read = self._key_read
        machine.type(self._script.key_for(self._session.prompt))
        while not self._over:
            keys_before = self._keys_read
            machine.run_until_input(PATIENCE)
            if not self._over and self._keys_read == keys_before:
                self._differ(HUNG)
        outcome.met["events"] = self._checker.events_checked
        outcome.met["cycles"] = machine.cycles
        return outcome

    def _key_read(self, code: int) -> None:
        session, met = self._session, self._outcome.met
        self._keys_read += 1
        if difference := self._checker.check(self._events, self._machine.take_transcript()):
            self._differ(difference)
            return
        if self._events and isinstance(session.prompt, AskNextHand):
            met.update(what_a_hand_met(session.hand.events))
            if met["hands"] == self._outcome.trial.hands:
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
        self._outcome.difference, self._outcome.hand = difference, self._checker.hand
