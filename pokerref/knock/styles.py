"""How the three opponents differ in play: `python -m pokerref.knock.styles HANDS SEED`."""

import sys
from collections import defaultdict
from statistics import NormalDist, fmean, stdev

from pokerref.knock import events
from pokerref.knock.arena import sitting
from pokerref.knock.events import NAMES, SEATS, Outcome, Seat
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import Opponent
from pokerref.ranking import Category, category_of, strength


def habits(hand: Hand, seat: Seat) -> dict[str, float]:
    verdict = next(event for event in hand.events if isinstance(event, events.Decided))
    big = category_of(strength(hand.cards[seat])) >= Category.STRAIGHT
    insults = verdict.outcome is Outcome.INSULTED and seat in verdict.winners
    seen: dict[str, float] = {
        "hundredths of a chip won": 100 * (hand.chips[seat] - hand.opening_chips[seat]),
        "% ending with a straight or better": 100 * big,
        "% knocking": 100 * (hand.knocker == seat),
        "% insulting": 100 * insults,
    }
    if hand.knocker == seat:
        turns = (e for e in hand.events if isinstance(e, events.Exchanged | events.Drew))
        seen["turns before a knock"] = sum(turn.seat == seat for turn in turns)
    return seen


def report(hands: int, seed: int) -> str:
    """An even-tempered opponent takes the human's seat."""
    samples: dict[tuple[str, Seat], list[float]] = defaultdict(list)
    for hand in sitting(Opponent(), hands, seed):
        for seat in SEATS:
            for habit, value in habits(hand, seat).items():
                samples[habit, seat].append(value)
    z = NormalDist().inv_cdf(0.975)
    return "\n".join(
        f"{habit}: {NAMES[seat]} {fmean(values):.2f} ± {z * stdev(values) / len(values) ** 0.5:.2f}"
        for (habit, seat), values in sorted(samples.items())
    )


if __name__ == "__main__":
    print(report(*map(int, sys.argv[1:])))
