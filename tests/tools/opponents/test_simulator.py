"""The solver's compiled hand asks, sees and pays as the engine does."""

from random import Random

import numpy as np
import pytest

from pokerref.cards import DECK
from pokerref.events import HUMAN, Dealt, Drew, Game, Move
from pokerref.hand import HANDS
from pokerref.opponents.discards import discards
from pokerref.opponents.facts import facts_of
from pokerref.opponents.players import legal_move
from pokerref.rnd import Rnd
from pokerref.stakes import stakes_of
from pokerref.stock import ShuffledStock
from tools.opponents import seats, simulator
from tools.opponents.hands import HAND, ranked
from tools.opponents.learner import OVER

IMAGINED = 0  # the simulator pays it out, and the engine does not


def played(game, cash, random):
    """A hand of random bets, and for each its seat, the facts, and the total."""
    stock = ShuffledStock(Rnd(random.randint(1, 10**6)))
    hand, moves = HANDS[game](cash, stock, stakes_of(game, None)), []
    while (seat := hand.turn) is not None:
        view, options = hand.view(seat), hand.options
        if options is None:
            hand.draw(discards(view.cards))
            continue
        wanted = random.choice([0, view.bet, view.bet, view.bet + random.randint(1, 30)])
        move, total = legal_move(wanted, view.bet, options)
        total_made = {Move.FOLD: simulator.FOLD, Move.RAISE: total}.get(move, view.bet)
        moves.append((seat, facts_of(view, options, IMAGINED), total_made))
        hand.act(move, total)
    return hand, moves


def ten_cards(hand, seat):
    dealt = [e.card for e in hand.events if isinstance(e, Dealt) and e.seat == seat]
    drew = [e for e in hand.events if isinstance(e, Drew) and e.seat == seat]
    drawn = dict(zip(drew[0].places, drew[0].cards, strict=True)) if drew else {}
    spare = (card for card in DECK if card not in (*dealt, *drawn.values()))
    first = [*dealt, *(next(spare) for _ in range(5 - len(dealt)))]
    return first + [drawn[place] if place in drawn else next(spare) for place in range(5)]


@pytest.mark.parametrize("game", Game)
def test_the_same_cards_and_bets_give_the_same_facts_and_winnings(game):
    random, (_, ante, limit) = Random(1), stakes_of(game, None)
    for _ in range(150):
        cash = [random.choice([3, 20, 60, 200]) for _ in range(random.randint(2, 6))]
        hand, moves = played(game, list(cash), random)
        hands = np.array([ranked(game, ten_cards(hand, seat)) for seat in range(len(cash))], HAND)
        house = simulator.House(game is Game.STUD, ante, limit or 0, IMAGINED, 0.0, 0.0, hands)
        table = np.zeros(1, simulator.TABLE)[0]
        table["cash"][: len(cash)], table["hand"][: len(cash)] = cash, range(len(cash))
        simulator.begin(table, house)
        for seat, facts, total in [*moves, (OVER, (), 0)]:
            if table["drawing"]:
                assert table["turn"] == HUMAN
                simulator.draw(table, house, 0)
            assert table["turn"] == seat
            if seat != OVER:
                seats.note_facts(table, house)
                assert tuple(table["facts"][: len(facts)]) == facts
                simulator.act(table, house, total)
        won = np.subtract(hand.betting.cash, cash)
        assert table["won"][: len(cash)] == pytest.approx(won, abs=0.99)  # an odd pound is shared
