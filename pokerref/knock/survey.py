"""Counts the opponents' lore by seeded self-play. `make knock-tables` writes it to tables.py.

Four even-tempered players start knowing almost nothing. After each round of hands they take up
the figures counted so far, in which older rounds weigh less.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields
from math import prod
from random import Random
from textwrap import fill

from pokerref.cards import Card, rank_of
from pokerref.knock.actions import DRAW, KNOCK, STAY, WAIT, Question
from pokerref.knock.events import SEATS, Seat
from pokerref.knock.game import STARTING_CHIPS, shuffled
from pokerref.knock.hand import Hand
from pokerref.knock.levels import LEVELS, level_of
from pokerref.knock.lore import (
    CHANCE_STEPS,
    GROUPS,
    LONGEST,
    MOST_HELD,
    Lore,
    Role,
    Row,
    situation,
)
from pokerref.knock.memory import Memory
from pokerref.knock.opponents import Opponent
from pokerref.ranking import category_of, ranks_of, strength

SEED = 0  # the arena's seeds start at 1
ROUNDS = (1000, 1000, 2000, 2000, 4000, 6000, 10_000, 14_000)
_FADE = 0.6
# Now and then a player does the opposite of what he thinks best, to find what comes of it.
_WAITS_ANYWAY, _KNOCKS_ANYWAY = 0.12, 0.01
_PRIOR_WEIGHT = 8


class Survey:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._totals: dict[Hashable, float] = defaultdict(float)
        self._counts: dict[Hashable, float] = defaultdict(float)

    def play_round(self, hands: int) -> None:
        player = Opponent(lore=self.lore())
        for key in self._counts:
            self._totals[key] *= _FADE
            self._counts[key] *= _FADE
        for _ in range(hands):
            self._play(Hand([STARTING_CHIPS] * len(SEATS), 0, shuffled(self._random)), player)

    def _play(self, hand: Hand, player: Opponent) -> None:
        pending: list[tuple[Seat, Hashable]] = []  # to be credited with what the seat wins
        standing: list[tuple[Seat, int]] = []  # to be credited with the level he ends at
        while hand.question:
            view, seat = hand.view(), hand.seat
            memory, action = Memory(view), player(view)
            turns, held = memory.turns[seat], memory.held[seat]
            if view.question is Question.KNOCK:
                if self._random.random() < (_WAITS_ANYWAY if action == KNOCK else _KNOCKS_ANYWAY):
                    action = WAIT if action == KNOCK else KNOCK
                if action == WAIT:
                    step = bisect(CHANCE_STEPS, prod(player.chances_against(view, memory)))
                    pending.append((seat, ("waiting", step)))
                else:
                    standing.append((seat, situation(Role.KNOCKER, turns, held)))
                    standing += [
                        (
                            rival,
                            situation(Role.YET_TO_DRAW, memory.turns[rival], memory.held[rival]),
                        )
                        for rival in view.rivals
                    ]
                    self._note_match(hand.cards[seat], held)
            elif view.question is Question.STAY and view.knocker is not None:
                standing.append((seat, situation(Role.HAS_DRAWN, turns, held)))
                self._note_match(hand.cards[seat], held)
                if strength(view.cards) < strength(hand.cards[view.knocker]):
                    when = min(memory.turns[view.knocker], LONGEST)
                    self._note(("staying", when), action == STAY)
            hand.play(action)
            drew_or_took = view.question in (Question.TAKE, Question.DISCARD)
            if drew_or_took and action != DRAW and view.knocker is None:
                key = "worth", min(turns + 1, LONGEST), level_of(hand.cards[seat])
                pending.append((seat, key))
        for seat, credited in pending:
            self._note(credited, hand.chips[seat] - STARTING_CHIPS)
        for seat, row in standing:
            self._note(("levels", row, level_of(hand.cards[seat])), 1)

    def _note_match(self, cards: list[Card], held: list[Card]) -> None:
        worth = strength(cards)
        if held:
            self._note(("matching", category_of(worth)), ranks_of(worth)[0] == rank_of(held[-1]))

    def _note(self, key: Hashable, value: float) -> None:
        self._totals[key] += value
        self._counts[key] += 1

    def _mean(self, key: Hashable, prior: float) -> float:
        return (self._totals[key] + prior * _PRIOR_WEIGHT) / (self._counts[key] + _PRIOR_WEIGHT)

    def lore(self) -> Lore:
        by_turns = range(LONGEST + 1)
        return Lore(
            levels=tuple(map(self._levels, range(len(Role) * len(by_turns) * (MOST_HELD + 1)))),
            matching=tuple(round(1000 * self._mean(("matching", group), 0.5)) for group in GROUPS),
            worth=tuple(map(self._worth, by_turns)),
            waiting=tuple(
                round(100 * self._mean(("waiting", step), step * 0.8))
                for step in range(len(CHANCE_STEPS) + 1)
            ),
            staying=tuple(round(1000 * self._mean(("staying", turns), 0.7)) for turns in by_turns),
        )

    def _levels(self, row: int) -> Row:
        """A situation seldom met borrows from its neighbours, and no level is ruled out."""
        size = (LONGEST + 1) * (MOST_HELD + 1)
        same_role = range(row - row % size, row - row % size + size)
        counts = [
            sum(self._counts["levels", other, level] * _likeness(row, other) for other in same_role)
            + 0.01
            for level in LEVELS
        ]
        return tuple(max(round(1000 * count / sum(counts)), 1) for count in counts)

    def _worth(self, turns: int) -> Row:
        """The means, with neighbours pooled until no better hand is worth less."""
        pools: list[tuple[float, float, int]] = []
        for level in LEVELS:
            key = "worth", turns, level
            mean = self._mean(key, 11 * (level / len(LEVELS)) ** 2 - 2)
            weight, size = self._counts[key] + _PRIOR_WEIGHT, 1
            while pools and pools[-1][0] > mean:
                last_mean, last_weight, last_size = pools.pop()
                mean = (mean * weight + last_mean * last_weight) / (weight + last_weight)
                weight, size = weight + last_weight, size + last_size
            pools.append((mean, weight, size))
        means = [mean for mean, _, size in pools for _ in range(size)]
        return tuple(round(100 * mean) + level for level, mean in enumerate(means))


def _likeness(row: int, other: int) -> float:
    (turns, held), (other_turns, other_held) = (divmod(n, MOST_HELD + 1) for n in (row, other))
    return 0.03 ** abs(turns - other_turns) * 0.005 ** abs(held - other_held)


def source(lore: Lore) -> str:
    def row(numbers: Row) -> str:
        return fill(str(numbers), 98, initial_indent=" " * 8, subsequent_indent=" " * 9) + ","

    lines = [
        '"""Written by `make knock-tables`. lore.py says what the numbers mean."""\n',
        "from pokerref.knock.lore import Lore\n\n# fmt: off\nLORE = Lore(",
    ]
    for field in fields(lore):
        table = getattr(lore, field.name)
        if isinstance(table[0], tuple):
            lines += [f"    {field.name}=(", *map(row, table), "    ),"]
        else:
            lines.append(f"    {field.name}={table},")
    return "\n".join([*lines, ")"])


def survey(rounds: tuple[int, ...] = ROUNDS) -> Lore:
    counted = Survey(Random(SEED))
    for hands in rounds:
        counted.play_round(hands)
    return counted.lore()


if __name__ == "__main__":
    print(source(survey()))
