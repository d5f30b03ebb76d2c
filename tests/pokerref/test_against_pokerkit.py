"""pokerkit follows random hands move by move, and must agree on turns, prices and payouts."""

import warnings
from collections import Counter
from dataclasses import replace

import pytest
from pokerkit import Automation, BettingStructure, Deck, Mode, Opening, State, Street
from pokerkit.hands import StandardHighHand
from pokerkit.lookups import Standard2Lookup

from pokerref.betting import Refusal
from pokerref.cards import card_text
from pokerref.events import Acted, Game, Move, Paid
from tests.pokerref.playing import only, play_at_random, random_hand

# pokerkit insists on a forced bet, so in Draw it gets an ante of one chip, too small to count.
CHIPS_TO_THE_POUND = 6000


class FiveCards(StandardHighHand):
    """The ace is high only. Board cards, dealt only to start each round, are not used."""

    lookup = Standard2Lookup()

    @classmethod
    def from_game(cls, hole_cards, board_cards=()):
        return cls(tuple(hole_cards))


def referee_for(hand):
    """pokerkit, with the cards that the players ended up with."""
    draw = hand.game is Game.DRAW
    first = Street(False, (False,) * 5, 0, False, Opening.POSITION, CHIPS_TO_THE_POUND, None)
    later = [replace(first, hole_dealing_statuses=(), board_dealing_count=1) for _ in range(3)]
    state = State(
        tuple(set(Automation) - {Automation.HOLE_DEALING}),
        Deck.STANDARD,
        (FiveCards,),
        (first, *later[: 1 if draw else 3]),
        BettingStructure.NO_LIMIT,
        True,
        1 if draw else 2 * CHIPS_TO_THE_POUND,
        0,
        0,
        [cash * CHIPS_TO_THE_POUND + draw for cash in hand.events[0].cash],
        len(hand.cards),
        mode=Mode.CASH_GAME,
    )
    for seat, (cards, live) in enumerate(zip(hand.cards, hand.betting.live, strict=True)):
        known = "".join(map(card_text, cards)) if live else ""
        state.deal_hole(known.ljust(10, "?"), seat)
    return state


def pounds(chips):
    return chips // CHIPS_TO_THE_POUND


def check_turn(game, state, acted, options):
    assert state.actor_index == acted.seat
    assert pounds(state.checking_or_calling_amount) == options.to_call
    state.completion_betting_or_raising_amount = 0  # any raise reopens the betting
    bet = pounds(max(state.bets))
    limit = 100 if game is Game.DRAW else bet + pounds(state.total_pot_amount)
    if bet == limit:
        assert options.no_raise is Refusal.AT_THE_LIMIT
        return
    assert state.can_complete_bet_or_raise_to() == (options.no_raise is None)
    if options.no_raise is None:
        assert options.least == pounds(state.min_completion_betting_or_raising_to_amount)
        assert options.most == min(limit, pounds(state.max_completion_betting_or_raising_to_amount))


def follow(state, acted):
    if acted.move is Move.FOLD:
        with warnings.catch_warnings(action="ignore"):  # at a fold with nothing to call
            state.fold()
    elif acted.move is Move.RAISE:
        state.complete_bet_or_raise_to(acted.total * CHIPS_TO_THE_POUND)
    else:
        state.check_or_call()
    # Our ruling: with nothing to call and nobody to bet against, a player is not asked.
    with_cash = [
        seat for seat in state.player_indices if state.statuses[seat] and state.stacks[seat]
    ]
    if [state.actor_index] == with_cash and not state.checking_or_calling_amount:
        state.check_or_call()


def check_hands(game, seeds):
    side_pots = 0
    for seed in seeds:
        hand, random = random_hand(game, seed)
        offered = []
        while hand.turn is not None:
            offered += [hand.options] if hand.options else []
            play_at_random(hand, random)
        state = referee_for(hand)
        for acted, options in zip(only(Acted, hand.events), offered, strict=True):
            check_turn(game, state, acted, options)
            follow(state, acted)
        assert not state.status
        winners = Counter(paid.pot for paid in only(Paid, hand.events))
        odd_pounds = sum(count > 1 for count in winners.values())
        theirs = [stack / CHIPS_TO_THE_POUND for stack in state.stacks]
        assert hand.betting.cash == pytest.approx(theirs, abs=0.9 * odd_pounds + 0.01)
        side_pots += len(winners) > 2
    assert side_pots > len(seeds) / 10


@pytest.mark.parametrize("game", Game)
def test_pokerkit_agrees_on_the_betting_and_the_side_pots(game):
    """tests/peer plays thousands more."""
    check_hands(game, range(1, 101))
