"""Finds the threshold strategy that wins most: `python -m pokerref.knock.search HANDS SEED`.

All of them draw alike, so one deal is played once, branching where they would part ways.
"""

import sys
from itertools import product
from statistics import NormalDist, fmean, stdev

from pokerref.cards import ACE, EIGHT, JACK, QUEEN
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Player, Question
from pokerref.knock.events import HUMAN, SEATS
from pokerref.knock.game import STARTING_CHIPS, Game
from pokerref.knock.hand import LEAST_TO_KNOCK, Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import thresholds
from pokerref.ranking import Category, Strength, at_least, strength

KNOCK_WITH = {
    "jacks": LEAST_TO_KNOCK,
    "two pairs": at_least(Category.TWO_PAIRS),
    "jacks up": at_least(Category.TWO_PAIRS, JACK),
    "aces up": at_least(Category.TWO_PAIRS, ACE),
    "three of a kind": at_least(Category.THREE_OF_A_KIND),
    "three eights": at_least(Category.THREE_OF_A_KIND, EIGHT),
    "three queens": at_least(Category.THREE_OF_A_KIND, QUEEN),
    "a straight": at_least(Category.STRAIGHT),
    "a flush": at_least(Category.FLUSH),
}
STAY_WITH = {
    "anything": at_least(Category.HIGH_CARD),
    "a pair": at_least(Category.ONE_PAIR),
    **{name: KNOCK_WITH[name] for name in ("jacks", "two pairs", "three of a kind")},
}
_PLAYERS: list[Player] = [thresholds(0, 0), *OPPONENTS.values()]


def _branch(hand: Hand, action: Action) -> int:
    """What the human wins by this answer, after which he has no more to say."""
    copy = Hand(hand.opening_chips, hand.dealer, hand.deck)
    for earlier in [*hand.actions, action]:
        copy.play(earlier)
    copy.play_out(_PLAYERS)
    return copy.chips[HUMAN] - STARTING_CHIPS


def winnings(hand: Hand) -> dict[tuple[str, str], int]:
    """By the names of the least hands to knock with and to stay with."""
    knocked: dict[str, int] = {}
    while hand.question and len(knocked) < len(KNOCK_WITH):
        if hand.seat != HUMAN or hand.question in (Question.TAKE, Question.DISCARD):
            hand.play(_PLAYERS[hand.seat](hand.view()))
        elif hand.question is Question.STAY:
            break
        else:
            if new := _reached(KNOCK_WITH, hand) - knocked.keys():
                knocked |= dict.fromkeys(new, _branch(hand, KNOCK))
            hand.play(WAIT)
    waited = dict.fromkeys(STAY_WITH, hand.chips[HUMAN] - STARTING_CHIPS)
    if hand.question is Question.STAY and hand.seat == HUMAN:
        waited = dict.fromkeys(STAY_WITH, _branch(hand, DROP))
        waited |= dict.fromkeys(_reached(STAY_WITH, hand), _branch(hand, STAY))
    return {(k, s): knocked.get(k, waited[s]) for k, s in product(KNOCK_WITH, STAY_WITH)}


def _reached(floors: dict[str, Strength], hand: Hand) -> set[str]:
    return {name for name, floor in floors.items() if strength(hand.cards[HUMAN]) >= floor}


def report(hands: int, seed: int) -> str:
    results: dict[tuple[str, str], list[int]] = {key: [] for key in product(KNOCK_WITH, STAY_WITH)}
    for number in range(hands):
        for key, won in winnings(Game(seed, number, number % len(SEATS)).deal()).items():
            results[key].append(won)
    spread = NormalDist().inv_cdf(0.975) / hands**0.5
    return "\n".join(
        f"{fmean(won):+.3f} ± {spread * stdev(won):.3f}  knock with {knock}, stay with {stay}"
        for (knock, stay), won in sorted(results.items(), key=lambda item: -sum(item[1]))
    )


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
