from dataclasses import replace

import pytest

from pokerref.events import Acted, Dealt, Game, Paid, Shown
from pokerref.referee import FoulError, check_hand
from tests.pokerref.playing import only, play, play_at_random, random_hand, stacked


@pytest.fixture
def events():
    hand = stacked(Game.DRAW, [500, 500], "Ac Ad 7h 4s 2c", "Kc Kd 7s 4h 2d")
    return play(hand, "5 call pat pat check check").events


@pytest.mark.parametrize("game", Game)
def test_a_fair_hand_passes_and_fails_with_any_event_left_out(game):
    for seed in range(1, 150):
        hand, random = random_hand(game, seed)
        while hand.turn is not None:
            play_at_random(hand, random)
        check_hand(game, hand.events)
        del hand.events[random.randrange(len(hand.events))]
        with pytest.raises(FoulError):
            check_hand(game, hand.events)


@pytest.mark.parametrize(
    ("kind", "change", "reason"),
    [
        (Acted, {"total": 101}, "outside the limits"),
        (Acted, {"seat": 1}, "not seat 1's turn"),
        (Dealt, {"card": 52}, "not in the stock"),
        (Shown, {"strength": 0}, "the rules give Shown"),
        (Paid, {"amount": 11}, "amount=10"),
    ],
)
def test_a_foul_is_pinned_on_its_event(events, kind, change, reason):
    index = events.index(only(kind, events)[0])
    events[index] = replace(events[index], **change)
    with pytest.raises(FoulError, match=reason) as foul:
        check_hand(Game.DRAW, events)
    assert foul.value.index == index


def test_a_hand_that_stops_at_a_players_turn_is_not_finished(events):
    with pytest.raises(FoulError, match="not finished"):
        check_hand(Game.DRAW, events[:13])
