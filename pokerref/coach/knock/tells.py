"""What a rival's turns tell of his hand: each tell gives each grade points, which give odds."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from math import prod

import numpy as np

from pokerref.cards import rank_of, suit_of
from pokerref.coach.patterns import Floats, Ints
from pokerref.knock.actions import View
from pokerref.knock.events import SEATS, Seat
from pokerref.knock.grades import FLOORS, GRADES
from pokerref.knock.memory import Memory
from pokerref.ranking import Category

LONGEST = 5  # turns; a player who has had more is reckoned to have had this many
POINTS_TO_DOUBLE = 10


class Role(IntEnum):
    """Which of a rival's hands is wanted."""

    PLAYING = 0  # the one that he holds, when nobody has knocked
    KNOCKING_NEXT = 1  # the one that he would knock with on his next turn
    YET_TO_DRAW = 2  # the one that he will end with, after a knock
    KNOCKER = 3
    STAYER = 4


class Upcards(IntEnum):
    """Those that he took and still holds."""

    NONE = 0
    ONE = 1
    UNMATCHED = 2
    SUITED = 3
    PAIRED = 4


class Tell(IntEnum):
    SEAT = 0
    TURNS = 1
    UPCARDS = 2
    JUST_TOOK = 3  # the upcard, on his last turn
    LAST_TAKEN = 4  # the rank of the last upcard that he still holds, or -1
    BY_RANK = 5  # and on, for each rank: how many he holds, how many are unseen, if he threw one


_CATEGORIES = Category.STRAIGHT_FLUSH  # which shares a grade with four of a kind
_CATEGORY, _LEAD = np.divmod(np.array([0, *FLOORS]) >> 16, 16)  # by grade
_GROUPS = Category.ONE_PAIR, Category.TWO_PAIRS, Category.THREE_OF_A_KIND  # a grade for each rank
_IS_GROUP = np.isin(_CATEGORY, _GROUPS)
_RANK_TELLS = 3 * 5 * 2
SHAPES = (
    (len(GRADES),),
    (LONGEST + 1, len(GRADES)),
    (len(SEATS) - 1, 4, _CATEGORIES),
    (len(Upcards), 2, 3, _CATEGORIES),
    (len(_GROUPS) + 1, _RANK_TELLS),
    (len(_GROUPS) + 1, 4, 2),
)
"""Of the tables of points, which `places` lays end to end."""


def tells_of(view: View, memory: Memory, seat: Seat) -> list[int]:
    held, turns = memory.held[seat], [turn for turn in view.turns if turn.seat == seat]
    ranks = [rank_of(card) for card in held]
    upcards = Upcards(min(len(held), Upcards.UNMATCHED))
    if len(set(ranks)) < len(held):
        upcards = Upcards.PAIRED
    elif len(held) > 1 and len(set(map(suit_of, held))) == 1:
        upcards = Upcards.SUITED
    thrown = {rank_of(turn.threw) for turn in turns if turn.threw is not None}
    by_rank = [
        (5 * min(ranks.count(rank), 2) + unseen) * 2 + (rank in thrown)
        for rank, unseen in enumerate(memory.unseen_of_rank)
    ]
    just_took = bool(turns) and turns[-1].took is not None
    return [seat, min(len(turns), LONGEST), upcards, just_took, [-1, *ranks][-1], *by_rank]


def places(tells: Ints) -> list[Ints]:
    """For each table, where the points are for each row of tells and each grade."""
    seat, turns, upcards, just_took, last_taken = tells.T[: Tell.BY_RANK, :, None]
    grade, group = np.array(GRADES), _CATEGORY * _IS_GROUP
    against_lead = (2 + np.sign(last_taken - _LEAD)) * (last_taken >= 0) * _IS_GROUP
    within = (
        grade + 0 * turns,
        turns * len(GRADES) + grade,
        ((seat - 1) * 4 + np.minimum(turns, 3)) * _CATEGORIES + _CATEGORY,
        ((upcards * 2 + just_took) * 3 + np.clip(turns - 1, 0, 2)) * _CATEGORIES + _CATEGORY,
        group * _RANK_TELLS + tells[:, Tell.BY_RANK + _LEAD] * _IS_GROUP,
        (group * 4 + against_lead) * 2 + just_took * _IS_GROUP,
    )
    starts = np.cumsum([0, *map(prod, SHAPES)])
    return [start + place for start, place in zip(starts, within, strict=False)]


def chances_from(points: Floats) -> Floats:
    return shares(np.exp2(points / POINTS_TO_DOUBLE))


def shares(odds: Floats) -> Floats:
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True, eq=False)
class Habits:
    """How one set of opponents plays, counted from many hands. Chances are in thousandths."""

    points: tuple[tuple[int, ...], ...]  # by role
    knocking: tuple[tuple[tuple[int, ...], ...], ...]  # next turn: by seat, turns had and upcards
    staying: tuple[tuple[tuple[int, ...], ...], ...]  # by knocker's turns, if any has stayed, grade

    def grades(self, tells: Ints) -> Floats:
        """The chance of each, by role and row of tells."""
        return chances_from(self._points[:, np.array(places(tells))].sum(axis=1))

    @cached_property
    def knocks(self) -> Floats:
        return np.asarray(np.divide(self.knocking, 1000))

    @cached_property
    def stays(self) -> Floats:
        return np.asarray(np.divide(self.staying, 1000))

    @cached_property
    def _points(self) -> Floats:
        return np.array(self.points, float)
