from random import Random

import pytest

from pokerref.arena import single_hands, whole_game
from pokerref.events import HUMAN, Game, Move
from pokerref.opponents.players import legal_move
from pokerref.referee import check_hand
from pokerref.strategies import STRATEGIES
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
    for hand in single_hands(game, STRATEGIES[name](Random(1)), level=3, hands=15, seed=1):
        assert hand.events[0].cash == (1000 if game is Game.DRAW else 100,) * 4
        check_hand(game, hand.events)


@pytest.mark.parametrize(
    ("name", "cards", "script", "move"),
    [
        ("wary", "2c 5h 9d", "", (Move.RAISE, 4)),
        ("wary", "2c 5h 9d", "check check check 1", FOLD),
        ("bully", "2c 5h 9d", "", (Move.RAISE, 4)),
        ("bully", "Kc Kh 9d", "", CALL),
        ("bully", "Kc Kh 9d", "check 3", (Move.RAISE, 4)),
        ("steady", "2c 5h 9d", "check 4", FOLD),
        ("steady", "Ac 5h 9d", "check 4", CALL),
        ("steady", "5c 5h 9d", "", (Move.RAISE, 4)),
    ],
)
def test_each_stud_strategy_lives_up_to_its_name(name, cards, script, move):
    hand = play(stacked(Game.STUD, [99] * 2, cards, "3c 8h 8s"), script)
    view, options = hand.view(HUMAN), hand.options
    assert legal_move(STRATEGIES[name](Random(1)).bet(view, options), view.bet, options) == move


def test_a_whole_game_carries_the_stacks_on_until_the_human_has_nothing_or_everything():
    hands = list(whole_game(Game.STUD, STRATEGIES["steady"](Random(1)), level=2, seed=1))
    starts = [hand.events[0].cash for hand in hands]
    assert starts == [(100, 100, 100), *(hand.events[-1].cash for hand in hands[:-1])]
    assert all(0 < cash[HUMAN] < 300 for cash in starts)
    assert hands[-1].betting.cash[HUMAN] in (0, 300)
