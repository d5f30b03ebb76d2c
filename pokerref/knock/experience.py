"""What the opponents know of the game from experience: tables counted in self-play."""

from bisect import bisect
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pokerref.cards import rank_of
from pokerref.knock.events import Seat
from pokerref.knock.grades import beating, grade_at, grades_in
from pokerref.knock.memory import Memory
from pokerref.ranking import Category

LONGEST = 7  # turns; a player who has had more is reckoned to have had this many
MOST_HELD = 2  # upcards, likewise
CHANCE_STEPS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
GROUPS = (Category.ONE_PAIR, Category.TWO_PAIRS, Category.THREE_OF_A_KIND)
_STEP = 0.1
_MIDDLES = [step - _STEP / 2 for step in (*CHANCE_STEPS, 1)]

Row: TypeAlias = tuple[int, ...]
Rows: TypeAlias = tuple[Row, ...]


class Role(IntEnum):
    KNOCKER = 0
    YET_TO_DRAW = 1  # for the last time; it is the hand he will end with that is reckoned
    HAS_DRAWN = 2


class Odds(NamedTuple):
    """About one player, by grade."""

    holds: list[float]  # the chance that he ends at it
    beaten_by: list[float]  # the chance that it beats him


def turns_had(memory: Memory, seat: Seat) -> int:
    return min(memory.turns[seat], LONGEST)


def situation(role: Role, memory: Memory, seat: Seat) -> tuple[Role, int, int]:
    """Where `Experience.grades` has this player."""
    return role, turns_had(memory, seat), min(len(memory.held[seat]), MOST_HELD)


@dataclass(frozen=True, eq=False)
class Experience:
    """Chances are in thousandths, and chips in hundredths."""

    grades: tuple[tuple[Rows, ...], ...]  # by role, turns had and upcards held: each one's chance
    matching: Row  # by GROUPS, the chance that it is led by the rank of the last upcard taken
    worth: Rows  # by turns had, the chips that each grade goes on to win
    waiting: Rows  # by turns had and CHANCE_STEPS that a knock would stand, the chips won without
    staying: Row  # by the knocker's turns, the chance that a hand which cannot beat him stays

    def odds(self, role: Role, memory: Memory, seat: Seat) -> Odds:
        held = memory.held[seat]
        return _odds(self, situation(role, memory, seat), rank_of(held[-1]) if held else None)

    def chips_for_waiting(self, turns: int, chance: float) -> float:
        """Read between the middles of the steps."""
        above = min(max(bisect(_MIDDLES, chance), 1), len(_MIDDLES) - 1)
        low, high = self.waiting[turns][above - 1 : above + 1]
        return (low + (high - low) * max(chance - _MIDDLES[above - 1], 0) / _STEP) / 100


@lru_cache(maxsize=64)
def _odds(experience: Experience, where: tuple[Role, int, int], rank_taken: int | None) -> Odds:
    role, turns, held = where
    row = experience.grades[role][turns][held]
    chances = [count / sum(row) for count in row]
    if rank_taken is not None:
        for group, matching in zip(GROUPS, experience.matching, strict=True):
            grades = grades_in(group)
            led = max(grade_at(group, rank_taken), grades[0])
            # Two pairs that include the rank cannot be led by a lower one.
            possible = range(led if group is Category.TWO_PAIRS else grades[0], grades.stop)
            whole = sum(chances[grade] for grade in grades)
            rest = sum(chances[grade] for grade in possible)
            for grade in grades:
                chances[grade] *= (grade in possible) * (1 - matching / 1000) * whole / rest
            chances[led] += whole * matching / 1000
    return Odds(chances, beating(chances))
