"""The same three opponents as casual players, with the faults that such people have.

They build their hands by class, with no eye for the discards or for what others collect. They
soon tire of waiting to knock, and are too curious to drop a hand that might win.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from pokerref.cards import Card, rank_of, suit_of
from pokerref.knock.actions import Action, Player, Question, View
from pokerref.knock.events import Seat
from pokerref.knock.opponents import FAST_FREDDY, LUCKY_LIL, SLY_SAM, Opponent
from pokerref.knock.steady import class_of, play_by_rating
from pokerref.ranking import Category

_IMPATIENCE = 5  # chips
_CURIOSITY = 3
_ONE_CARD_SHORT = Category.ONE_PAIR + 0.5


@dataclass(frozen=True)
class CasualPlayer:
    judge: Opponent  # who decides on a knock, and plays the turn after one
    rate: Callable[[Sequence[Card]], float] = class_of

    def __call__(self, view: View) -> Action:
        if view.knocker is None and view.question is not Question.KNOCK:
            return play_by_rating(view, self.rate)
        return self.judge(view)


def _dreaming(cards: Sequence[Card]) -> float:
    """Four of a suit, or four in a row, are better to Lil than any pair."""
    suits, ranks = [suit_of(card) for card in cards], {rank_of(card) for card in cards}
    nearly = max(map(suits.count, suits)) == 4 or any(
        ranks.issuperset(range(low, low + 4)) for low in ranks
    )
    return max(class_of(cards), _ONE_CARD_SHORT * nearly)


def _softened(opponent: Opponent) -> Opponent:
    return replace(opponent, impatience=_IMPATIENCE, curiosity=_CURIOSITY)


GENTLE_OPPONENTS: Mapping[Seat, Player] = {
    1: CasualPlayer(_softened(LUCKY_LIL), _dreaming),
    2: CasualPlayer(_softened(FAST_FREDDY)),
    3: CasualPlayer(_softened(SLY_SAM)),
}
