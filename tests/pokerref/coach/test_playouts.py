"""The coach's picture of the rest of a hand, held to the engine and to the real opponents."""

import numpy as np
import pytest

from pokerref.coach.betting import draw_deals, stud_deals
from pokerref.coach.betting.draw_hands import draw_hands, thrown_from
from pokerref.coach.betting.playouts import DICE, SPARE_DICE, Playouts
from pokerref.coach.betting.pricing import FOLD, actions_in
from pokerref.coach.betting.situation import Bet, Change, make, situation_in
from pokerref.events import HUMAN, Game, Move
from pokerref.hand import HANDS
from pokerref.opponents.discards import discards
from pokerref.opponents.facts import draw_holding
from pokerref.opponents.players import chances, playbook_for
from pokerref.rnd import Rnd
from pokerref.stakes import stakes_of
from pokerref.stock import ShuffledStock, StackedStock
from tests.pokerref.playing import play_at_random, random_hand


class Watched(Playouts):
    """At one table."""

    moves: list

    def _speak(self, seat, tables, lap):
        odds, level = self.odds(seat, tables)[0][:, 0], self._level[0]
        super()._speak(seat, tables, lap)
        move = Move.RAISE if self._level[0] > level else Move.CALL
        total = int(self._level[0] - self._floor[0]) * (move is Move.RAISE)
        bet = Bet(move, total) if self._live[0] >> seat & 1 else FOLD
        self.moves.append((seat, odds / odds.sum(), bet))


class GuessedStock:
    """Deals Stud's cards as they were guessed."""

    def __init__(self, hand, cards):
        self._hand, self._cards = hand, cards

    def deal(self):
        seat = min(self._hand.betting.live_seats(), key=lambda seat: len(self._hand.cards[seat]))
        return self._cards[seat][len(self._hand.cards[seat])]


def guess_stud(hand, situation, random, monkeypatch):
    cards = stud_deals._dealt(situation, random, 1)
    monkeypatch.setattr(stud_deals, "_dealt", lambda *_: cards)
    deals = stud_deals.StudDeals(situation, random, 1)
    by_seat = dict(zip(hand.betting.live_seats(), cards[..., 0].T.tolist(), strict=True))
    for seat, five in by_seat.items():
        hand.cards[seat][0] = five[0]
    hand.stock = GuessedStock(hand, by_seat)
    return deals, {}


def guess_draw(hand, situation, random, monkeypatch):
    view, picked = situation.view, []
    for possible, _ in draw_deals._ranges(situation):
        picked.append(random.choice(possible, 1))
    monkeypatch.setattr(draw_deals, "_ranges", lambda _: [(n, np.ones(1)) for n in picked])
    deals = draw_deals.DrawDeals(situation, random, 1)
    new = {} if view.round else {HUMAN: deals._new[:, 0].tolist()}
    for seat, (number,) in zip(view.rivals, picked, strict=True):
        both = draw_hands().cards[..., number].tolist()
        hand.cards[seat] = both[view.round]
        new[seat] = [card for card in both[1] if card not in both[0]]
    return deals, new


def take_draws(hand, action, new_cards):
    while (seat := hand.turn) is not None and not hand.options:
        hand.stock = StackedStock(new_cards[seat])
        hand.stock.fill(new_cards[seat])
        chosen = seat == HUMAN and isinstance(action, Change)
        hand.draw(action.places if chosen else discards(hand.cards[seat]))


def at_some_turn(game, match, seed):
    uneven, random = random_hand(game, seed)
    hand = HANDS[game](uneven.events[0].cash, ShuffledStock(Rnd(seed)), stakes_of(game, match))
    while hand.turn is not None and (hand.turn != HUMAN or random.random() < 0.5):
        if hand.options or hand.turn == HUMAN:
            play_at_random(hand, random)
        else:
            hand.draw(discards(hand.cards[hand.turn]))
    return hand, random


@pytest.mark.parametrize(("game", "match"), [(Game.STUD, None), (Game.DRAW, None), (Game.DRAW, 20)])
def test_a_playout_is_a_lawful_hand_at_the_opponents_own_odds(game, match, monkeypatch):
    compared = 0
    for seed in range(1, 90):
        monkeypatch.undo()
        (hand, random), dice = at_some_turn(game, match, seed), np.random.default_rng(seed)
        if hand.turn is None:
            continue
        situation = situation_in(hand, match)
        action = random.choice([each for each in actions_in(situation) if each != FOLD])
        guess = guess_stud if game is Game.STUD else guess_draw
        deals, new_cards = guess(hand, situation, dice, monkeypatch)
        playout = Watched(situation, *deals.after([action]), dice.integers(DICE, size=SPARE_DICE))
        playout.moves = []
        if situation.options:
            playout.bet([max(action.total, situation.view.bet)])
        gain = playout.finish()[0, 0]

        if situation.options:
            make(action, hand)
        for seat, shares, bet in playout.moves:
            take_draws(hand, action, new_cards)
            assert hand.turn == seat
            if seat != HUMAN:
                real = chances(playbook_for(game, match), hand.view(seat), hand.options)
                assert bet in real
                passive = [real.get((move, 0), 0) for move in (Move.FOLD, Move.CALL)]
                assert shares[:2] == pytest.approx(passive)
                compared += 1
            make(bet, hand)
        take_draws(hand, action, new_cards)
        assert hand.turn is None or not hand.betting.live[HUMAN]
        # The engine gives a split pot's odd pounds to the first seats.
        assert gain == pytest.approx(
            hand.betting.cash[HUMAN] - situation.view.cash[HUMAN], abs=0.99
        )
    assert compared > 100


def test_the_stock_of_hands_draws_as_the_opponents_do():
    hands = draw_hands()
    sample = np.r_[:1500, np.flatnonzero(hands.drawn < 2)[:500]]
    before = hands.cards[0][:, sample]
    for cards, thrown, holding in zip(
        before.T.tolist(), thrown_from(before).T, hands.holding[0, sample], strict=True
    ):
        assert tuple(np.flatnonzero(thrown)) == discards(cards)
        assert holding == draw_holding(cards, may_draw=True)
