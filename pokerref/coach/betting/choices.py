"""A playbook's odds at many tables at once: the twin of `playbook.odds_of`."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from pokerref.coach.betting.deals import Facts
from pokerref.coach.patterns import Flags, Ints
from pokerref.events import HUMAN, Game
from pokerref.opponents.facts import HOPELESS, SURE, Fact
from pokerref.opponents.playbook import ODDS, Choice
from pokerref.opponents.players import playbook_for

_ODDS = np.array([*ODDS, 0])
_LIFT = 256  # keeps every row of points above 0, so that four can be added as one number


class Choices:
    def __init__(self, game: Game, match: int | None) -> None:
        self.playbook = playbook = playbook_for(game, match)
        self._grades = [
            np.searchsorted(edges, np.arange(max(edges, default=0) + 1), "right")
            for edges in playbook.edges
        ]
        self._points = [_packed(table) for table in playbook.points]
        self._leans = _packed([(0, 0, 0), *(style.lean for style in playbook.styles)])

    def odds(self, seat: int, facts: Facts, may_raise: Flags) -> Ints:
        """By choice and table. The player has no lean, and always makes the likeliest choice."""
        grades = [each.take(facts[Fact(n)], mode="clip") for n, each in enumerate(self._grades)]
        total = np.full(len(may_raise), self._leans[seat])
        for (first, second), table in zip(self.playbook.pairs, self._points, strict=True):
            total += table[grades[first] * (len(self.playbook.edges[second]) + 1) + grades[second]]
        points = total.view(np.int16).reshape(-1, len(Choice)).T.copy()
        free, holding = np.equal(facts[Fact.PRICE], 0), np.asarray(facts[Fact.HOLDING])
        points[Choice.FOLD] *= ~free & (holding < SURE)
        points[Choice.CALL] *= free | (holding != HOPELESS)
        points[Choice.SMALL_RAISE :] *= may_raise
        behind = points.max(axis=0) - points
        if seat == HUMAN:
            return np.where(behind == 0, 1, 0)
        odds: Ints = _ODDS.take(behind, mode="clip")
        return odds


choices_for = cache(Choices)


def _packed(rows: Sequence[Sequence[int]]) -> Ints:
    return (np.array([(0, *row) for row in rows], np.int16) + _LIFT).view(np.int64).ravel()
