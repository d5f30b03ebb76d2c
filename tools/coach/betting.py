"""The coach's hands at Draw or Stud, with what came of each chance that he stated."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from pokerref.arena import single_hands, winnings
from pokerref.coach.betting.pricing import price
from pokerref.coach.betting.reading import read
from pokerref.coach.betting.situation import make, situation_in
from pokerref.coach.betting.strategy import Coach
from pokerref.events import HUMAN, Game
from pokerref.hand import Hand
from pokerref.opponents.discards import discards
from pokerref.ranking import strength_so_far
from pokerref.strategies import STRATEGIES
from tools.coach.luck import luck_in
from tools.coach.tally import Tally


class _Watched(Coach):
    def __init__(self, match: int | None, tally: Tally) -> None:
        super().__init__(Random(), match)
        self._tally, self._foretold = tally, list[float]()

    def take_turn(self, hand: Hand) -> None:
        with self._tally.timing():
            situation = situation_in(hand, self.match)
            pricing = price(situation)
            chance = read(situation, pricing.best).chance
        rivals = situation.view.rivals
        self._foretold.append(situation.view.cash[HUMAN] + pricing.pounds[pricing.best])
        if situation.options:
            self._tally.note(chance, _holds_the_best(hand, rivals))
        make(pricing.best, hand)
        if not situation.options:
            for seat in rivals:
                hand.draw(discards(hand.cards[seat]))
            self._tally.note(chance, _holds_the_best(hand, rivals))

    def end_hand(self, hand: Hand) -> Hand:
        self._tally.end_hand(hand.betting.cash[HUMAN], self._foretold)
        self._foretold.clear()
        return hand


def _holds_the_best(hand: Hand, rivals: tuple[int, ...]) -> bool:
    best = max(strength_so_far(hand.cards[seat]) for seat in rivals)
    return strength_so_far(hand.cards[HUMAN]) >= best


class BettingSetting(NamedTuple):
    game: Game
    level: int
    match: int | None

    def scripted(self, strategy: str, seed: int, hands: int) -> Iterator[float]:
        player = STRATEGIES[strategy](Random(seed))
        return self._results(
            single_hands(self.game, player, self.level, hands, seed, self.match), seed
        )

    def coached(self, tally: Tally, seed: int, hands: int) -> Iterator[float]:
        coach = _Watched(self.match, tally)
        played = single_hands(self.game, coach, self.level, hands, seed, self.match)
        return self._results(map(coach.end_hand, played), seed)

    def _results(self, hands: Iterator[Hand], seed: int) -> Iterator[float]:
        random = np.random.default_rng(seed)
        for hand in hands:
            yield winnings(hand) - (luck_in(hand, random) if self.game is Game.STUD else 0)
