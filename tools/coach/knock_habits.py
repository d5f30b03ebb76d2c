"""Counts how Knock's opponents play, and prints pokerref/coach/knock/habits.py."""

from collections.abc import Mapping
from math import prod
from random import Random
from typing import Any

import numpy as np

from pokerref.coach.knock.tells import (
    LONGEST,
    POINTS_TO_DOUBLE,
    SHAPES,
    Habits,
    Role,
    Tell,
    Upcards,
    chances_from,
    places,
    shares,
    tells_of,
)
from pokerref.coach.patterns import Floats, Ints
from pokerref.knock.actions import KNOCK, STAY, WAIT, Player, Question, View
from pokerref.knock.events import HUMAN, SEATS, Seat
from pokerref.knock.game import KnockGame
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.grades import GRADES, grade_of
from pokerref.knock.hand import Hand
from pokerref.knock.memory import Memory
from pokerref.knock.opponents import OPPONENTS, Opponent
from tools.knock.python_source import assignment

SEED, HANDS = 7001, 40_000
WHIM = 0.2  # how often the stand-in for the human knocks or waits at random, so that both are seen
MOST_SAMPLES, PASSES = 80_000, 6


class Survey:
    def __init__(self, opponents: Mapping[Seat, Player]) -> None:
        self._players: dict[Seat, Player] = {HUMAN: Opponent(), **opponents}
        self._random = Random(SEED)
        self._samples: list[list[list[int]]] = [[] for _ in Role]  # the tells, then the grade
        self._knocks = np.zeros((len(SEATS), LONGEST + 1, len(Upcards), 2))
        self._stays = np.zeros((LONGEST + 1, 2, len(GRADES), 2))

    def watch(self, hand: Hand) -> None:
        told: dict[Seat, list[int]] = {}  # when the human last took a card
        while hand.question:
            view = hand.view()
            action = self._players[view.seat](view)
            if view.seat == HUMAN and view.question is Question.TAKE:
                told = self._look(hand, view)
            elif view.seat == HUMAN and view.question is Question.KNOCK:
                if self._random.random() < WHIM:
                    action = self._random.choice([KNOCK, WAIT])
            elif view.question is Question.STAY and view.seat != HUMAN:
                self._count_stay(view, action == STAY, told.get(view.seat))
            hand.play(action)
            turn_is_over = hand.seat != view.seat
            if turn_is_over and view.knocker is None and (tells := told.pop(view.seat, None)):
                self._knocks[(*tells[: Tell.JUST_TOOK], int(action == KNOCK))] += 1
                if action == KNOCK:
                    self._samples[Role.KNOCKING_NEXT].append([*tells, grade_of(view.cards)])

    def habits(self) -> Habits:
        # A rare case leans on those like it.
        knocks = self._knocks + 10 * shares(self._knocks.sum(axis=2, keepdims=True) + 1)
        stays = self._stays + 2 * shares(self._stays.sum(axis=0, keepdims=True) + 0.1)
        return Habits(
            tuple(_tuples(_fit(np.array(rows[:MOST_SAMPLES]))) for rows in self._samples),
            *(_tuples(1000 * shares(counts)[..., 1]) for counts in (knocks[1:], stays[1:])),
        )

    def _look(self, hand: Hand, view: View) -> dict[Seat, list[int]]:
        memory = Memory(view)
        told = {seat: tells_of(view, memory, seat) for seat in view.rivals}
        for seat, tells in told.items():
            sample = [*tells, grade_of(hand.cards[seat])]
            if view.knocker is None:
                self._samples[Role.PLAYING].append(sample)
            elif seat == view.knocker or seat in view.stayed:
                self._samples[Role.STAYER if seat in view.stayed else Role.KNOCKER].append(sample)
        return told

    def _count_stay(self, view: View, stays: bool, tells: list[int] | None) -> None:
        turns = min(sum(turn.seat == view.knocker for turn in view.turns), LONGEST)
        self._stays[turns, int(bool(view.stayed)), grade_of(view.cards), int(stays)] += 1
        if tells:
            self._samples[Role.YET_TO_DRAW].append([*tells, grade_of(view.cards)])


def _fit(samples: Ints) -> Floats:
    """Scales each table in turn, until each of its cells is expected as often as it was seen."""
    size, grades = sum(map(prod, SHAPES)), samples[:, -1]
    points, tables = np.zeros(size), places(samples[:, :-1])
    chances = chances_from(np.zeros(tables[0].shape))
    for table in tables * PASSES:
        seen = np.bincount(table[np.arange(len(grades)), grades], minlength=size)
        expected = np.bincount(table.ravel(), chances.ravel(), size)
        prior = np.exp2(points / POINTS_TO_DOUBLE)  # half a sighting holds a rare cell near 0
        scale = np.where(expected > 0, (seen + 0.5) / (expected + 0.5 * prior), 1)
        points += POINTS_TO_DOUBLE * np.log2(scale)
        chances = shares(chances * scale[table])
    return points


def _tuples(table: Floats) -> tuple[Any, ...]:
    return tuple(map(_tuples if table.ndim > 1 else round, table))


def _count(opponents: Mapping[Seat, Player]) -> Habits:
    survey = Survey(opponents)
    for number in range(HANDS):
        survey.watch(KnockGame(SEED, number, dealer=number % len(SEATS)).deal())
    return survey.habits()


if __name__ == "__main__":
    print('"""Written by `make coach-tables`. tells.py says what the numbers mean."""\n')
    print("from pokerref.coach.knock.tells import Habits\n\n# fmt: off")
    print(assignment("USUAL_HABITS", _count(OPPONENTS)))
    print(assignment("GENTLE_HABITS", _count(GENTLE_OPPONENTS)))
