"""The coach's hands at Knock, with what came of each chance that he stated."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random

from pokerref.coach.knock.habits import GENTLE_HABITS, USUAL_HABITS
from pokerref.coach.knock.pricing import price
from pokerref.knock.actions import KNOCK, Player, Question
from pokerref.knock.events import HUMAN, SEATS, Decided, Outcome
from pokerref.knock.game import KnockGame
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import STRATEGIES
from pokerref.ranking import strength
from tools.coach.tally import Tally


class KnockSetting:
    def __init__(self, *, gentle: bool) -> None:
        self._opponents = list((GENTLE_OPPONENTS if gentle else OPPONENTS).values())
        self._habits = GENTLE_HABITS if gentle else USUAL_HABITS

    def scripted(self, strategy: str, seed: int, hands: int) -> Iterator[int]:
        players = [STRATEGIES[strategy](Random(seed)), *self._opponents]
        for hand in _deals(seed, hands):
            hand.play_out(players)
            yield hand.chips[HUMAN] - hand.opening_chips[HUMAN]

    def coached(self, tally: Tally, seed: int, hands: int) -> Iterator[int]:
        for hand in _deals(seed, hands):
            at_the_knock, expected = [], []
            while hand.question:
                view = hand.view()
                if view.seat != HUMAN:
                    hand.play(self._opponents[view.seat - 1](view))
                    continue
                with tally.timing():
                    pricing = price(view, self._habits)
                expected.append(view.chips[HUMAN] + pricing.chips[pricing.best])
                if view.knocker is not None:
                    at_the_knock.append(pricing.chance)
                elif view.question is Question.KNOCK:
                    tally.note(pricing.chance, self._knock_stands(deepcopy(hand)))
                else:
                    five = [card for card in view.cards if card != pricing.best.card]
                    held = five if view.question is Question.DISCARD else view.cards
                    best = max(strength(hand.cards[seat]) for seat in view.rivals)
                    tally.note(pricing.chance, strength(held) > best)
                hand.play(pricing.best)
            for chance in at_the_knock:
                knockers = hand.cards[hand.knocker or HUMAN]
                tally.note(chance, strength(hand.cards[HUMAN]) > strength(knockers))
            tally.end_hand(hand.chips[HUMAN], expected)
            yield hand.chips[HUMAN] - hand.opening_chips[HUMAN]

    def _knock_stands(self, hand: Hand) -> bool:
        players: list[Player] = [lambda view: KNOCK, *self._opponents]
        hand.play_out(players)
        verdict = next(event for event in hand.events if isinstance(event, Decided))
        return verdict.outcome is not Outcome.INSULTED


def _deals(seed: int, hands: int) -> Iterator[Hand]:
    return (KnockGame(seed, number, dealer=number % len(SEATS)).deal() for number in range(hands))
