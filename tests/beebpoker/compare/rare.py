"""Finds, on the engine alone, the seed that leads the script soonest to a rare hand."""

from functools import cache

from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.script import Script
from pokerref.cards import ACE, rank_of
from pokerref.events import HandEnded, Paid, Reshuffled, Shown
from pokerref.session import Session

MOST_HANDS = 5
MOST_SEEDS = 20_000
# Where each search succeeds at once. If the opponents change, it goes on from there.
KNOWN_SEEDS = {
    "reshuffle": 1,
    "three_pots": 57586,
    "ace_to_five": 40871,
    "won_by_a_kicker": 295,
}
# A tie is too rare for that. These deal two equal straights in Draw, whoever the opponents are.
TIED_DEALS = [72427, 88720, 96495, 105836, 120457, 317516, 329826, 352522, 430861, 580604, 588611]


def scripted_hands(game, seed, level):
    session, script = Session(game, seed), Script(seed, level)
    while True:
        events = session.press(script.key_for(session.prompt))
        if any(isinstance(event, HandEnded) for event in events):
            yield session.hand.events


@cache
def first_trial_with(game, case, level=5):
    start = KNOWN_SEEDS.get(case.__name__)
    for seed in range(start, start + MOST_SEEDS) if start else TIED_DEALS:
        for number, hand in zip(range(MOST_HANDS), scripted_hands(game, seed, level), strict=False):
            if case(hand):
                return Trial(number + 1, seed, level)
    raise LookupError(f"no hand is a case of {case.__name__}")


def all_of(kind, hand):
    return [event for event in hand if isinstance(event, kind)]


def odd_pound(hand):
    return len({paid.amount for paid in all_of(Paid, hand) if paid.pot == 0}) > 1


def three_pots(hand):
    return len({paid.pot for paid in all_of(Paid, hand)}) >= 3


def reshuffle(hand):
    return bool(all_of(Reshuffled, hand))


def ace_to_five(hand):
    return any(
        [rank_of(card) for card in shown.cards] == [ACE, 3, 2, 1, 0]
        for shown in all_of(Shown, hand)
    )


def won_by_a_kicker(hand):
    """The two best hands agree in their category and their first two cards."""
    best = sorted(shown.strength for shown in all_of(Shown, hand))[-2:]
    return len(set(best)) == 2 and best[0] >> 12 == best[1] >> 12
