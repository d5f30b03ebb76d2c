"""Learns to play any game of hidden cards, as tables of points. It knows no game's rules.

A player's situation is a few rows of one big table. Their points are summed for each choice, and
more points make a choice likelier. At a decision every choice is played out with the same cards
and dice, and points move towards those that did best. A small reward for variety keeps the
players from chasing each other in circles; as it fades, their play nears an equilibrium.

With every player learning this is the solver. With one alone it finds his best response.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from pokerref.hand import MAX_SEATS
from pokerref.opponents.playbook import POINTS_TO_DOUBLE

Floats: TypeAlias = NDArray[np.floating[Any]]
Rows: TypeAlias = slice | list[int]
State: TypeAlias = Any
"""A numpy record, with the fields of STATE and whatever else its game needs."""

CHOICES = 8
MOST_ROWS = 24
OVER = -1
STATE = [
    ("dice", "i8"),
    ("turn", "i8"),  # a seat, or OVER
    ("live", "i8"),  # a bit for each seat that is still playing
    ("won", "f8", MAX_SEATS),  # once he is not, or it is over
    ("pot", "i8"),
    # What `look` tells of the player to move:
    ("rows", "i8", MOST_ROWS),
    ("row_count", "i8"),
    ("choices", "i8"),  # a bit for each that is open
    ("stake", "f8"),  # roughly what hangs on the decision
    ("study", "f8"),  # the chance that he learns from it
    ("greed", "f8"),  # how much he cares for what he wins; below 0, he would rather lose
    ("caution", "f8"),  # how much less a pound is worth to him for each pound that he wins
]

STEPS = 16  # of a point, in a table of odds
SMOOTH_ODDS = np.round(2.0 ** (-np.arange(64 * STEPS) / (STEPS * POINTS_TO_DOUBLE)), 9)
_THOROUGHNESS = 10  # a choice made once in this many times is always tried
_NATS_A_POINT = 0.6931471805599453 / POINTS_TO_DOUBLE

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """With no counting of references, which would take most of the time. It can make no array."""
    return cast(Function, numba.njit(function, _nrt=False, forceinline=True, error_model="numpy"))


class Rules(NamedTuple):
    """A game, as compiled functions. Each takes the state and then the game's own setting."""

    state: np.dtype[np.void]
    deal: Callable[[State, Any], None]
    look: Callable[[State, Any], None]
    play: Callable[[State, Any, int], None]


@compiled
def chance(state: State) -> float:
    """From 0 up to 1. The dice are part of the state, so a copy of it throws the same."""
    state.dice = state.dice * 6364136223846793005 + 1442695040888963407
    return float((state.dice >> 33 & 0x7FFFFFFF) / 0x80000000)


@compiled
def below(state: State, limit: int) -> int:
    return int(chance(state) * limit)


@compiled
def _choose(state: State, points: Floats, odds: Floats, behind: Floats, chances: Floats) -> int:
    """Throw the dice. Leaves how far each choice is `behind` the best, and its chance."""
    for choice in range(CHOICES):
        behind[choice] = 0
    for place in range(state.row_count):
        row = state.rows[place]
        for choice in range(CHOICES):
            behind[choice] -= points[row, choice]
    best, total = np.inf, 0.0
    for choice in range(CHOICES):
        if state.choices >> choice & 1:
            best = min(best, behind[choice])
    for choice in range(CHOICES):
        chances[choice] = 0
        if state.choices >> choice & 1:
            behind[choice] -= best
            chances[choice] = odds[min(int(behind[choice] * STEPS), len(odds) - 1)]
            total += chances[choice]
    dice, chosen = chance(state), 0
    for choice in range(CHOICES):
        chances[choice] /= total
        if dice >= 0 and chances[choice] > 0:
            chosen = choice
        dice -= chances[choice]
    return chosen


@compiled
def _reward(
    state: State, points: Floats, squares: Floats, rates: Floats, chances: Floats, values: Floats
) -> None:
    """One step of Adagrad up the slope of the player's winnings."""
    mean = 0.0
    for choice in range(CHOICES):
        mean += chances[choice] * values[choice]
    for choice in range(CHOICES):
        slope = chances[choice] * (values[choice] - mean)
        if slope != 0:
            for place in range(state.row_count):
                row = state.rows[place]
                squares[row, choice] += slope * slope
                points[row, choice] += rates[row] * slope / np.sqrt(squares[row, choice])


@compiled
def _play_hands(
    deal: Any,
    look: Any,
    play: Any,
    setting: Any,
    states: Any,
    tables: tuple[Floats, Floats, Floats],
    odds: Floats,
    work: Floats,
    variety: float,
    learning: bool,
    results: Floats,
) -> None:
    points, squares, rates = tables
    state, trial = states[0], states[1]
    behind, chances, values = work[0], work[1], work[2]
    for hand in range(len(results)):
        deal(state, setting)
        while state.turn != OVER:
            look(state, setting)
            chosen = _choose(state, points, odds, behind, chances)
            if learning and chance(state) < state.study:
                usual, dice = 0.0, chance(state)
                for choice in range(CHOICES):
                    if dice < chances[choice] * _THOROUGHNESS:
                        states[1] = states[0]
                        play(trial, setting, choice)
                        while trial.turn != OVER and trial.live >> state.turn & 1:
                            look(trial, setting)
                            play(trial, setting, _choose(trial, points, odds, work[3], work[4]))
                        won = trial.won[state.turn]
                        values[choice] = won * (state.greed - state.caution * won / 2)
                        usual = values[choice] if behind[choice] == 0 else usual
                for choice in range(CHOICES):
                    # An unlikely choice is seldom tried, so counts for more when it is.
                    tried = min(chances[choice] * _THOROUGHNESS, 1)
                    gain = (values[choice] - usual) / tried if dice < tried else 0
                    values[choice] = gain + variety * state.stake * behind[choice] * _NATS_A_POINT
                _reward(state, points, squares, rates, chances, values)
            play(state, setting, chosen)
        results[hand, 0], results[hand, 1] = state.won[0], state.pot


@dataclass
class Learner:
    rules: Rules
    rates: Floats  # by row: its largest step, in points; 0 for a row that is fixed
    doubt: float  # a row moves slowly until it has met winnings of about this size
    seed: int

    def __post_init__(self) -> None:
        self.points = np.zeros((len(self.rates), CHOICES), np.float32)
        self._squares = np.full_like(self.points, self.doubt**2)
        self._states = np.zeros(2, self.rules.state)
        self._states["dice"] = self.seed

    def learn(self, setting: Any, hands: int, variety: float) -> None:
        """`variety` is the share of the stake that a player gives for a nat of surprise."""
        self._run(setting, hands, SMOOTH_ODDS, variety, learning=True)

    def play(self, setting: Any, hands: int, odds: Floats = SMOOTH_ODDS) -> Floats:
        """With no learning. Gives a row for each hand: what seat 0 won, and the pot."""
        return self._run(setting, hands, odds, 0.0, learning=False)

    def _run(
        self, setting: Any, hands: int, odds: Floats, variety: float, learning: bool
    ) -> Floats:
        results, work = np.zeros((hands, 2), np.float32), np.zeros((5, CHOICES), np.float32)
        _, deal, look, play = self.rules
        tables = self.points, self._squares, self.rates
        _play_hands(
            deal, look, play, setting, self._states, tables, odds, work, variety, learning, results
        )
        return results


def solve(
    learner: Learner, setting: Any, hands: int, variety: tuple[float, float], kept: Rows
) -> Floats:
    """Learn while the variety fades from one figure to the other.

    Play swings about an equilibrium, so it gives the mean of the `kept` rows over the last third.
    """
    lessons, late = 60, []
    for lesson in range(lessons):
        left = max(1 - 2 * lesson / lessons, 0)
        learner.learn(
            setting, hands // lessons, variety[1] + (variety[0] - variety[1]) * left * left
        )
        if 3 * lesson >= 2 * lessons:
            late.append(learner.points[kept].copy())
    return cast(Floats, sum(late) / len(late))


def best_response(learner: Learner, setting: Any, hands: int, own: Rows) -> None:
    """Learn his `own` rows, and sharpen them, so that he all but always makes his best choice."""
    learner.points[own] = 16 * solve(learner, setting, hands, (0.05, 0.002), own)
