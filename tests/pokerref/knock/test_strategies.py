from hashlib import sha256
from random import Random

import pytest

from pokerref.knock.actions import Question
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.steady import steady
from pokerref.knock.strategies import STRATEGIES, at_random
from tests.pokerref.knock.test_opponents import view
from tools.knock.deals import deals, played, winnings


def test_random_play_loses_heavily():
    hands = played([at_random(Random(1)), *OPPONENTS.values()], 60, seed=1)
    assert sum(map(winnings, hands)) < -60


def test_the_strategies_are_a_fixed_yardstick_though_they_share_code_with_the_opponents():
    players = [STRATEGIES[name](Random(1)) for name in ("random", "greedy", "patient", "shark")]
    moves = [str(action) for hand in played(players, 50, seed=1) for action in hand.actions]
    assert sha256(" ".join(moves).encode()).hexdigest().startswith("0b3c35aa332b")


@pytest.mark.parametrize(
    ("question", "cards", "answer"),
    [
        (Question.TAKE, "9c 3d 5h Js Kd", "exchange 3d"),
        (Question.TAKE, "8c 3d 5h Js Kd", "draw"),
        (Question.DISCARD, "2c 2d 5h Js Kd 8c", "discard 5h"),
        (Question.KNOCK, "Ac Ad Kh Ks 3d", "wait"),
        (Question.KNOCK, "2c 2d 2h Ks 3d", "knock"),
        (Question.STAY, "Ac Ad Kh Qs 3d", "drop"),
        (Question.STAY, "2c 2d 3h Ks 3d", "stay"),
    ],
)
def test_steady_goes_by_the_class_of_his_hand(question, cards, answer):
    assert str(steady(view(question, cards, discards="9h"))) == answer


def test_steady_makes_only_legal_moves():
    for hand in deals(20, seed=2):
        while hand.question:
            action = steady(hand.view())
            assert action in hand.view().legal()
            hand.play(action)
