"""What a player with a perfect memory has gathered from the turns so far."""

from pokerref.cards import DECK, Card
from pokerref.knock.actions import View
from pokerref.knock.events import SEATS


class Memory:
    def __init__(self, view: View) -> None:
        self.turns = [0] * len(SEATS)
        self.held: list[list[Card]] = [[] for _ in SEATS]
        """The upcards that each player took and has not thrown away since."""
        for seat, took, threw in view.turns:
            self.turns[seat] += 1
            if took is not None:
                self.held[seat].append(took)
            if threw is not None and threw in self.held[seat]:
                self.held[seat].remove(threw)

        seen = set(view.cards).union(view.discards, *self.held)
        self.unseen = len(DECK) - len(seen)
        self.unseen_of_rank = [4] * 13
        self.unseen_of_suit = [13] * 4
        for card in seen:
            self.unseen_of_rank[card >> 2] -= 1
            self.unseen_of_suit[card & 3] -= 1
