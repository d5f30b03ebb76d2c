"""Finds, on the engine alone, the seed that leads the script soonest to a rare hand."""

from functools import cache
from unittest.mock import Mock

from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.arranger import Arranger
from beebpoker.games.betting.cross_check.script import Script
from pokerref.cards import ACE, rank_of
from pokerref.events import Dealt, Drew, HandEnded, Paid, Reshuffled, Shown
from pokerref.session import Session

MOST_HANDS = 3
MOST_SEEDS = 20_000


def scripted_hands(game, seed, level):
    session, script = Session(game, seed), Script(seed, level)
    arranger = Arranger(Trial(MOST_HANDS, seed, level), session, variables=Mock())
    while True:
        arranger.before(key := script.key_for(session.prompt))
        if any(isinstance(event, HandEnded) for event in session.press(key)):
            yield session.hand.events


@cache
def first_trial_with(game, case, level=5):
    for seed in range(1, MOST_SEEDS):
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


def dealt_ace_to_five(hand):
    """The opponents who were."""
    ranks = {seat: [] for seat in range(1, 6)}
    for dealt in all_of(Dealt, hand):
        ranks.get(dealt.seat, []).append(rank_of(dealt.card))
    return {seat for seat, held in ranks.items() if sorted(held) == [0, 1, 2, 3, ACE]}


def ace_to_five(hand):
    return any(drew.seat in dealt_ace_to_five(hand) for drew in all_of(Drew, hand))


def won_by_a_kicker(hand):
    """The two best hands agree in their category and their first two cards."""
    best = sorted(shown.strength for shown in all_of(Shown, hand))[-2:]
    return len(set(best)) == 2 and best[0] >> 12 == best[1] >> 12
