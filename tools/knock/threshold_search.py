"""Finds the threshold strategy that wins most: `python -m tools.knock.threshold_search HANDS SEED`.

All of them draw alike, so one deal is played once, branching where they would part ways. The best
of many is flattered by luck, so it is then tried on fresh cards.
"""

import sys
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from operator import add

from pokerref.cards import ACE, EIGHT, JACK, QUEEN
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Player, Question, View
from pokerref.knock.events import HUMAN
from pokerref.knock.hand import LEAST_TO_KNOCK, Hand
from pokerref.knock.memory import Memory
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import thresholds
from pokerref.ranking import Category, Strength, at_least, strength
from tools.knock.deals import deals, interval, played, winnings

NAMED = {
    at_least(Category.HIGH_CARD): "anything",
    at_least(Category.ONE_PAIR): "a pair",
    LEAST_TO_KNOCK: "jacks",
    at_least(Category.TWO_PAIRS): "two pairs",
    at_least(Category.TWO_PAIRS, JACK): "jacks up",
    at_least(Category.TWO_PAIRS, ACE): "aces up",
    at_least(Category.THREE_OF_A_KIND): "three of a kind",
    at_least(Category.THREE_OF_A_KIND, EIGHT): "three eights",
    at_least(Category.THREE_OF_A_KIND, QUEEN): "three queens",
    at_least(Category.STRAIGHT): "a straight",
    at_least(Category.FLUSH): "a flush",
    at_least(Category.FULL_HOUSE): "a full house",
}
_STAGES = 3  # the first turn, the second, and all the rest
_KNOCK_WITH = list(
    combinations_with_replacement([f for f in NAMED if f >= LEAST_TO_KNOCK], _STAGES)
)
_STAY_WITH = [floor for floor in NAMED if floor <= at_least(Category.THREE_OF_A_KIND)]
_PLAYERS: list[Player] = [thresholds(0, 0), *OPPONENTS.values()]
_RETRIAL = 3  # times as many hands as the search


@dataclass(frozen=True)
class Plan:
    """The least hands to knock with, by stage and never falling, and the least to stay with."""

    knock_with: tuple[Strength, ...]
    stay_with: Strength

    def __call__(self, view: View) -> Action:
        stage = _stage(view) if view.question is Question.KNOCK else 0
        return thresholds(self.knock_with[stage], self.stay_with)(view)

    def __str__(self) -> str:
        knock_with = ", then ".join(NAMED[floor] for floor in self.knock_with)
        return f"knock with {knock_with}; stay with {NAMED[self.stay_with]}"


PLANS = [Plan(*floors) for floors in product(_KNOCK_WITH, _STAY_WITH)]


def _stage(view: View) -> int:
    return min(Memory(view).turns[HUMAN], _STAGES) - 1


def _branch(hand: Hand, action: Action) -> int:
    """What the human wins by this answer, after which he has no more to say."""
    copy = Hand(hand.opening_chips, hand.dealer, hand.deck)
    for earlier in [*hand.actions, action]:
        copy.play(earlier)
    copy.play_out(_PLAYERS)
    return winnings(copy)


def winnings_by_plan(hand: Hand) -> list[int]:
    """What each of PLANS wins from this deal."""
    knocked: dict[tuple[Strength, ...], int] = {}
    waiting = _KNOCK_WITH
    while waiting and hand.question and (hand.seat, hand.question) != (HUMAN, Question.STAY):
        view = hand.view()
        if (hand.seat, hand.question) != (HUMAN, Question.KNOCK):
            hand.play(_PLAYERS[hand.seat](view))
            continue
        stage, held = _stage(view), strength(view.cards)
        if now := [floors for floors in waiting if held >= floors[stage]]:
            knocked |= dict.fromkeys(now, _branch(hand, KNOCK))
            waiting = [floors for floors in waiting if held < floors[stage]]
        hand.play(WAIT)
    stayed = dropped = winnings(hand)
    if waiting and hand.question:
        stayed, dropped = _branch(hand, STAY), _branch(hand, DROP)
    waited = [stayed if strength(hand.cards[HUMAN]) >= floor else dropped for floor in _STAY_WITH]
    won: list[int] = []
    for floors in _KNOCK_WITH:
        won += [knocked[floors]] * len(_STAY_WITH) if floors in knocked else waited
    return won


def report(hands: int, seed: int) -> str:
    totals = [0] * len(PLANS)
    for hand in deals(hands, seed):
        totals = list(map(add, totals, winnings_by_plan(hand)))
    best = PLANS[totals.index(max(totals))]
    players: list[Player] = [best, *OPPONENTS.values()]
    fresh = [winnings(hand) for hand in played(players, _RETRIAL * hands, seed + 1)]
    return (
        f"The best of {len(PLANS):,}: {best}\n"
        f"Chips a hand in the search: {max(totals) / hands:.3f}\n"
        f"In {len(fresh):,} fresh hands: {interval(fresh)}"
    )


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
