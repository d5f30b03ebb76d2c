"""What the opponents have noticed of each seat: in this hand, and as a habit."""

from pokerref.events import Acted, Move
from pokerref.hand import MAX_SEATS
from pokerref.opponents.judgement import (
    FOLDING,
    UNKNOWN,
    believed,
    force_of,
    habit_after,
    heat_after,
)
from pokerref.opponents.weights import Weights


class Noticed:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.heat = [0] * MAX_SEATS  # the strength that his raises have claimed
        self.draw_threat = [0] * MAX_SEATS  # and his draw, if there has been one
        # Habits, by round: of opening the betting, of raising a bet, and of folding to one.
        self.bets, self.raises, self.folds = (
            [[UNKNOWN] * MAX_SEATS for _ in weights.rounds] for _ in range(3)
        )
        self.draws = [UNKNOWN] * MAX_SEATS

    def rows(self) -> dict[str, list[int]]:
        """By the names that saved games use. A row with a new meaning needs a new name."""
        rows = {"heat": self.heat, "draw threat": self.draw_threat, "draws": self.draws}
        for name, habit in [("bets", self.bets), ("raises", self.raises), ("folds", self.folds)]:
            rows |= {f"{name} {number}": row for number, row in enumerate(habit, 1)}
        return rows

    def note_move(self, acted: Acted, round_number: int, bet: int, pot: int) -> None:
        """He met `bet`, and left `pot`."""
        seat, weights = acted.seat, self._weights
        if bet:
            folds = self.folds[round_number]
            folds[seat] = habit_after(folds[seat], FOLDING * (acted.move is Move.FOLD))
        habits = (self.raises if bet else self.bets)[round_number]
        force = force_of(weights, max(acted.total - bet, 0), pot)
        self.heat[seat] = heat_after(weights, self.heat[seat], force, habits[seat])
        habits[seat] = habit_after(habits[seat], force)

    def note_draw(self, seat: int, count: int) -> None:
        force = self._weights.drawn[count]
        self.draw_threat[seat] = believed(self._weights, force, self.draws[seat])
        self.draws[seat] = habit_after(self.draws[seat], force)

    def cool_off(self) -> None:
        self.heat = [0] * MAX_SEATS
