"""How the three opponents differ in play: `python -m tools.knock.styles HANDS SEED`."""

import sys
from collections import defaultdict
from itertools import combinations

from pokerref.cards import HAND_SIZE, Card
from pokerref.knock import events
from pokerref.knock.events import NAMES, SEATS, Outcome, Seat
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS, Opponent
from pokerref.ranking import Category, category_of, strength
from tools.knock.deals import interval, played, winnings


def _chases(hand: Hand, seat: Seat) -> bool:
    """Whether he ever kept a lower kind of hand than he could have, for the sake of a draw."""
    cards: list[Card] = []
    for event in hand.events:
        match event:
            case events.Dealt(hands):
                cards = list(hands[seat])
            case events.Drew(who, card) | events.Exchanged(who, card) if who == seat:
                cards.append(card)
        match event:
            case events.Discarded(who, card) | events.Exchanged(who, _, card) if who == seat:
                best = max(map(strength, combinations(cards, HAND_SIZE)))
                cards.remove(card)
                if category_of(strength(cards)) < category_of(best):
                    return True
    return False


def traits(hand: Hand, seat: Seat) -> dict[str, float]:
    verdict = next(event for event in hand.events if isinstance(event, events.Decided))
    big = category_of(strength(hand.cards[seat])) >= Category.STRAIGHT
    insults = verdict.outcome is Outcome.INSULTED and seat in verdict.winners
    turns = sum(
        isinstance(e, events.Exchanged | events.Drew) and e.seat == seat for e in hand.events
    )
    return {
        "chips won": winnings(hand, seat),
        "% giving up a made hand for a draw": 100 * _chases(hand, seat),
        "% ending with a straight or better": 100 * big,
        "% knocking": 100 * (hand.knocker == seat),
        "% insulting": 100 * insults,
        "% knocking on the first turn": 100 * (hand.knocker == seat and turns == 1),
    }


def report(hands: int, seed: int) -> str:
    """An even-tempered opponent takes the human's seat."""
    samples: dict[tuple[str, Seat], list[float]] = defaultdict(list)
    for hand in played([Opponent(), *OPPONENTS.values()], hands, seed):
        for seat in SEATS:
            for trait, value in traits(hand, seat).items():
                samples[trait, seat].append(value)
    return "\n".join(
        f"{trait}: {NAMES[seat]} {interval(values)}"
        for (trait, seat), values in sorted(samples.items())
    )


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
