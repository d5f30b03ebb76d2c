"""Counts the opponents' experience by seeded self-play, for `make knock-tables`.

Four even-tempered players start knowing almost nothing. After each round of hands they take up
the figures counted so far, in which older rounds weigh less.
"""

from bisect import bisect
from collections.abc import Hashable
from math import prod
from random import Random

from pokerref.cards import rank_of
from pokerref.knock.actions import DRAW, KNOCK, STAY, WAIT, Action, Question, View
from pokerref.knock.events import SEATS, Seat
from pokerref.knock.experience import CHANCE_STEPS, LONGEST, Experience, Role, situation, turns_had
from pokerref.knock.game import STARTING_CHIPS, shuffled
from pokerref.knock.grades import grade_of
from pokerref.knock.hand import Hand
from pokerref.knock.memory import Memory
from pokerref.knock.opponents import Opponent
from pokerref.ranking import category_of, ranks_of, strength
from tools.knock.counts import Counts
from tools.knock.deals import winnings
from tools.knock.python_source import python_source

SEED = 0  # the arena's seeds start at 1
ROUNDS = (2000, 2000, 4000, 8000, 12_000, 20_000, 32_000, 40_000)
_FADE = 0.6
# Now and then a player does the opposite of what he thinks best, to find what comes of it.
_WAITS_ANYWAY, _KNOCKS_ANYWAY = 0.12, 0.01


class _CountedHand:
    def __init__(self, player: Opponent, counts: Counts, random: Random) -> None:
        self._player, self._counts, self._random = player, counts, random
        self._hand = Hand([STARTING_CHIPS] * len(SEATS), 0, shuffled(random))
        self._for_chips: list[tuple[Seat, Hashable]] = []  # to be credited with what he wins
        self._for_grade: list[tuple[Seat, tuple[int, ...]]] = []  # and with the grade he ends at

    def play(self) -> None:
        hand = self._hand
        while hand.question:
            view = hand.view()
            action = self._player(view)
            if view.question is Question.KNOCK:
                hand.play(self._knock_or_wait(view, action))
                continue
            hand.play(action)
            if view.knocker is not None:
                if view.question is Question.STAY:
                    self._stay_or_drop(view, action, view.knocker)
            elif action != DRAW:
                turns = min(Memory(view).turns[view.seat] + 1, LONGEST)
                grade = grade_of(hand.cards[view.seat])
                self._for_chips.append((view.seat, ("worth", turns, grade)))
        for seat, key in self._for_chips:
            self._counts.note(key, winnings(hand, seat))
        for seat, where in self._for_grade:
            self._counts.note(("grades", *where, grade_of(hand.cards[seat])))

    def _knock_or_wait(self, view: View, action: Action) -> Action:
        memory = Memory(view)
        if self._random.random() < (_WAITS_ANYWAY if action == KNOCK else _KNOCKS_ANYWAY):
            action = WAIT if action == KNOCK else KNOCK
        if action == WAIT:
            step = bisect(CHANCE_STEPS, prod(self._player.chances_against(view, memory)))
            self._for_chips.append((view.seat, ("waiting", turns_had(memory, view.seat), step)))
        else:
            self._done_drawing(Role.KNOCKER, view, memory)
            for rival in view.rivals:
                self._for_grade.append((rival, situation(Role.YET_TO_DRAW, memory, rival)))
        return action

    def _stay_or_drop(self, view: View, action: Action, knocker: Seat) -> None:
        memory = Memory(view)
        self._done_drawing(Role.HAS_DRAWN, view, memory)
        if strength(view.cards) < strength(self._hand.cards[knocker]):
            self._counts.note(("staying", turns_had(memory, knocker)), action == STAY)

    def _done_drawing(self, role: Role, view: View, memory: Memory) -> None:
        self._for_grade.append((view.seat, situation(role, memory, view.seat)))
        if held := memory.held[view.seat]:
            worth = strength(view.cards)
            matches = ranks_of(worth)[0] == rank_of(held[-1])
            self._counts.note(("matching", category_of(worth)), matches)


def survey(rounds: tuple[int, ...] = ROUNDS) -> Experience:
    counts, random = Counts(), Random(SEED)
    for hands in rounds:
        player = Opponent(experience=counts.experience())
        counts.fade(_FADE)
        for _ in range(hands):
            _CountedHand(player, counts, random).play()
    return counts.experience()


def source(experience: Experience) -> str:
    return python_source("experience", "EXPERIENCE", experience)


if __name__ == "__main__":
    print(source(survey()))
