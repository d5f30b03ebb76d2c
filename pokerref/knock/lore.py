"""What the opponents know of the game from experience: tables counted in self-play."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import accumulate

from pokerref.cards import Card, rank_of
from pokerref.knock.levels import level_at, levels_in
from pokerref.ranking import Category

LONGEST = 7  # turns; a player who has had more is reckoned to have had this many
MOST_HELD = 2
CHANCE_STEPS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
GROUPS = (Category.ONE_PAIR, Category.TWO_PAIRS, Category.THREE_OF_A_KIND)

Row = tuple[int, ...]


class Role(IntEnum):
    KNOCKER = 0
    YET_TO_DRAW = 1  # for the last time; it is the hand he will end with that is reckoned
    HAS_DRAWN = 2


def situation(role: Role, turns: int, held: Sequence[Card]) -> int:
    """The row of `Lore.levels` for a player who has had these turns and holds these upcards."""
    return (role * (LONGEST + 1) + min(turns, LONGEST)) * (MOST_HELD + 1) + min(
        len(held), MOST_HELD
    )


@dataclass(frozen=True, eq=False)
class Lore:
    """Chances are in thousandths, and chips in hundredths."""

    levels: tuple[Row, ...]  # by situation, the chance of ending at each level
    matching: Row  # by GROUPS, the chance that it is led by the rank of the last upcard taken
    worth: tuple[Row, ...]  # by turns had, the chips that each level goes on to win
    waiting: Row  # by CHANCE_STEPS that a knock would stand, the chips won by not knocking
    staying: Row  # by the knocker's turns, the chance that a hand which cannot beat him stays

    def chances(self, role: Role, turns: int, held: Sequence[Card]) -> list[float]:
        """The chance of each level for such a player."""
        return _reckon(self, situation(role, turns, held), rank_of(held[-1]) if held else None)[0]

    def beaten_by(self, role: Role, turns: int, held: Sequence[Card]) -> list[float]:
        """The chance that each level beats such a player."""
        return _reckon(self, situation(role, turns, held), rank_of(held[-1]) if held else None)[1]

    def chips_for_waiting(self, chance: float) -> float:
        """Read between the middles of the steps."""
        middles = [step + 0.05 for step in (0.2, *CHANCE_STEPS)]
        above = min(max(bisect(middles, chance), 1), len(middles) - 1)
        low, high = self.waiting[above - 1 : above + 1]
        return (low + (high - low) * max(chance - middles[above - 1], 0) * 10) / 100


@cache
def _reckon(lore: Lore, row: int, rank_taken: int | None) -> tuple[list[float], list[float]]:
    total = sum(lore.levels[row])
    chances = [count / total for count in lore.levels[row]]
    if rank_taken is not None:
        for group, matching in zip(GROUPS, lore.matching, strict=True):
            levels = levels_in(group)
            led = max(level_at(group, rank_taken), levels[0])
            # Two pairs that include the rank cannot be led by a lower one.
            possible = range(led if group is Category.TWO_PAIRS else levels[0], levels.stop)
            whole = sum(chances[level] for level in levels)
            rest = sum(chances[level] for level in possible)
            for level in levels:
                chances[level] *= (level in possible) * (1 - matching / 1000) * whole / rest
            chances[led] += whole * matching / 1000
    return chances, [upto - own / 2 for upto, own in zip(accumulate(chances), chances, strict=True)]
