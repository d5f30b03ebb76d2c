from random import Random

import pytest

from beebpoker.arena.sitting import sitting
from beebpoker.arena.strategies import STRATEGIES
from pokerref.events import HUMAN, Game, Move
from pokerref.opponents.players import legal_move
from pokerref.referee import check_hand
from tests.pokerref.playing import play, stacked

JUNK, TWO_PAIRS, TRIPS = "9c 7d 6s 3s 2d", "Ac Ad Kh Ks 4c", "5c 5d 5h Js 4h"
FOLD, CALL, THE_LIMIT = (Move.FOLD, 0), (Move.CALL, 0), (Move.RAISE, 100)


@pytest.mark.parametrize(
    ("name", "cards", "script", "move"),
    [
        ("caller", JUNK, "check 100", CALL),
        ("maniac", JUNK, "", THE_LIMIT),
        ("bluffer", JUNK, "check 9", CALL),
        ("bluffer", JUNK, "check check pat pat", THE_LIMIT),
        ("rock", TWO_PAIRS, "check 1", FOLD),
        ("rock", TRIPS, "", THE_LIMIT),
        ("shark", JUNK, "check 50", FOLD),
        ("shark", TRIPS, "20 40", THE_LIMIT),
    ],
)
def test_each_strategy_lives_up_to_its_name(name, cards, script, move):
    hand = play(stacked(Game.DRAW, [999] * 2, cards, "Qc Qd 8h 8s Tc"), script)
    view, options = hand.view(HUMAN), hand.options
    assert legal_move(STRATEGIES[name](Random(1)).bet(view, options), view.bet, options) == move


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("name", STRATEGIES)
def test_every_hand_is_legal_and_starts_from_fresh_stacks(game, name):
    for hand in sitting(game, STRATEGIES[name](Random(1)), level=3, hands=15, seed=1):
        assert hand.events[0].cash == (1000 if game is Game.DRAW else 100,) * 4
        check_hand(game, hand.events)
