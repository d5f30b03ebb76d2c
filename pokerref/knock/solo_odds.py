"""The scripted strategies' odds, from trial hands that were played alone."""

from dataclasses import dataclass
from functools import lru_cache

from pokerref.knock.grades import GRADES, beating

LONGEST = 8  # turns; later ones are reckoned as this
MOST_HELD = 2  # upcards, likewise
LOOKS = 3  # cards that a player counts on seeing when he weighs a draw
RISING_WORTH = [8 * (grade / len(GRADES)) ** 2 for grade in GRADES]
_UNLIKE = 0.001  # the weight of a trial that held another number of upcards


@dataclass(frozen=True, eq=False)
class SoloOdds:
    """By turns had, from one, and then by upcards held: the trials at each grade."""

    now: tuple[tuple[tuple[int, ...], ...], ...]
    a_turn_later: tuple[tuple[tuple[int, ...], ...], ...]

    def beaten(self, turns: int, held: int, later: int) -> list[float]:
        """The chance that each grade beats a player, `later` turns after he was seen so."""
        return beating(_chances(self, turns, held, later))

    def knocks(self, turns: int, held: int) -> list[float]:
        """A knocker's grades, supposing that he knocks when he is likely to beat three others."""
        field = self.beaten(0, 0, min(turns + 1, LONGEST))
        weights = [
            chance * (1 if beats**3 > 0.5 else 0.02)
            for chance, beats in zip(_chances(self, turns, held, 0), field, strict=True)
        ]
        total = sum(weights)
        return [weight / total for weight in weights]

    def worth(self, turns: int) -> list[float]:
        """Of each grade, in chips: mostly its chance of beating three others a few turns on."""
        field = self.beaten(0, 0, min(turns + 3, LONGEST))
        return [8 * beats**3 + rise / 4 for beats, rise in zip(field, RISING_WORTH, strict=True)]


@lru_cache(maxsize=256)
def _chances(odds: SoloOdds, turns: int, held: int, later: int) -> list[float]:
    """Once he has had a turn, `later` is 0 or 1."""
    if turns:
        rows = (odds.a_turn_later if later else odds.now)[min(turns, LONGEST - later) - 1]
        weights = [1 if count == min(held, MOST_HELD) else _UNLIKE for count in range(len(rows))]
    else:
        rows = odds.now[later - 1]
        weights = [1] * len(rows)
    counts = [sum(w * row[grade] for w, row in zip(weights, rows, strict=True)) for grade in GRADES]
    total = sum(counts)
    return [count / total for count in counts]
