"""The coach in the player's seat."""

from random import Random

from pokerref.coach.betting.pricing import price
from pokerref.coach.betting.situation import make, situation_in
from pokerref.hand import Hand
from pokerref.strategies import Strategy


class Coach(Strategy):
    """Makes the move that he prices highest."""

    def __init__(self, random: Random, match: int | None) -> None:
        super().__init__(random)
        self.match = match

    def take_turn(self, hand: Hand) -> None:
        make(price(situation_in(hand, self.match)).best, hand)
