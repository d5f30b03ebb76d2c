"""What a player with a perfect memory has gathered from the turns so far."""

from pokerref.cards import DECK, Card
from pokerref.knock.actions import View
from pokerref.knock.card_counts import COUNT_OF, by_rank, by_suit

_WHOLE_DECK = sum(COUNT_OF)


class Memory:
    def __init__(self, view: View) -> None:
        self.turns = turns = [0, 0, 0, 0]
        held: list[list[Card]] = [[], [], [], []]
        for seat, took, threw in view.turns:
            turns[seat] += 1
            if took is not None:
                held[seat].append(took)
            if threw in held[seat]:
                held[seat].remove(threw)
        self.held = held
        """By seat, the upcards that he took and has not thrown away since."""

        seen = set(view.cards).union(view.discards, *held)
        unseen = _WHOLE_DECK - sum([COUNT_OF[card] for card in seen])
        self.unseen = len(DECK) - len(seen)
        self.unseen_of_rank, self.unseen_of_suit = by_rank(unseen), by_suit(unseen)
