"""What a good player would know about the human's hand, from only what the human can see."""

from typing import NamedTuple

from pokerref.events import HUMAN, Game
from pokerref.hand import Hand
from pokerref.odds import best_discard, equity
from pokerref.ranking import describe, strength_so_far


class Advice(NamedTuple):
    name: str
    chance: float  # his average share of the pot if nobody folds
    to_call: int | None  # None when he is not asked to bet
    break_even: float  # the chance at which a call neither gains nor loses
    discard: tuple[int, ...] | None  # places from 0; None unless the draw is still to come

    def lines(self) -> list[str]:
        """*Starred* words are the figures."""
        lines = [self.name, f"Chance of winning *{_percent(self.chance)}*"]
        if self.to_call:
            lines.append(f"*£{self.to_call}* to call needs *{_percent(self.break_even)}*")
        elif self.to_call == 0:
            lines.append("Staying in costs *nothing*")
        if self.discard:
            places = " ".join(str(place + 1) for place in self.discard)
            lines.append(f"Change card{'s' * (len(self.discard) > 1)} *{places}*")
        elif self.discard is not None:
            lines.append("*Keep* all five")
        return lines


def advise(hand: Hand) -> Advice:
    """For the human, when it is his turn."""
    view, stakes = hand.view(HUMAN), hand.betting.staked
    to_call = hand.options.to_call if hand.options else None
    price = to_call or 0
    # Short of cash, he can win from each player no more than he has put in himself.
    prize = price + sum(min(stake, stakes[HUMAN] + price) for stake in stakes)
    may_draw = view.game is Game.DRAW and view.drawn[HUMAN] is None
    return Advice(
        describe(strength_so_far(view.cards)),
        equity(view),
        to_call,
        price / prize if price else 0,
        best_discard(view) if may_draw else None,
    )


def _percent(share: float) -> str:
    """An estimate never claims to be certain."""
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"{share:.0%}"
