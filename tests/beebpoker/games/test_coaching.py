"""The coach in every game, through the play that a host has."""

from copy import deepcopy
from random import Random

import pytest

from beebpoker.core.journal import Journal
from beebpoker.core.record import Header
from beebpoker.core.request import Request, Side
from beebpoker.games.registry import GAMES
from beebpoker.screens import coach_band
from pyknock.ega import HEIGHT, WIDTH, text_width

COACHED = ["knock"]


def start(name, seed=1, **request):
    play = GAMES[name].start(Request(seed=seed, side=Side.NATIVE, level=3, **request), Journal())
    play.events = []
    play.journal.listeners.append(play.events.extend)
    return play


def to_a_decision(play):
    for _ in range(1000):
        if play.coach.has_a_question:
            return play
        play.enter(play.offer().choices[0].keys) if play.scene.waiting else play.scene.advance(5)
    raise AssertionError("the player was never asked")


def decisions(play, count):
    """He follows the advice."""
    for _ in range(count):
        advice = to_a_decision(play).coach.advice(wait=True)
        yield advice
        play.enter(advice.keys)


def knock_hand(play):
    return play.scene.state.hand


def shuffle_what_is_hidden(play, random):
    hand = knock_hand(play)
    shown = {turn.took for turn in hand.view().turns}
    piles = [hand.stock, *hand.cards[1:]]
    hidden = [card for pile in piles for card in pile if card not in shown]
    random.shuffle(hidden)
    for pile in piles:
        pile[:] = [card if card in shown else hidden.pop() for card in pile]


@pytest.mark.parametrize("name", COACHED)
def test_hidden_cards_never_change_his_advice(name):
    play, random = start(name), Random(1)
    for advice in decisions(play, 8):
        before = deepcopy(knock_hand(play).cards)
        shuffle_what_is_hidden(play, random)
        assert knock_hand(play).cards != before
        assert play.decision().advice() == advice


@pytest.mark.parametrize("name", COACHED)
def test_asking_him_changes_nothing_in_the_game(name):
    asked, alone = start(name), start(name)
    for keys in [advice.keys for advice in decisions(asked, 8)]:
        to_a_decision(alone).enter(keys)
    assert asked.events == alone.events != []


@pytest.mark.parametrize("name", COACHED)
def test_his_words_fit_the_band_and_the_best_price_is_first(name):
    for advice in decisions(start(name, seed=2), 12):
        gains = [price.gain for price in advice.prices]
        assert gains == sorted(gains, reverse=True)
        assert max(map(text_width, (advice.reason, advice.chance))) < WIDTH - 8
        room = coach_band.price_box(0, len(gains)).width
        assert all(text_width(price.brief) < room for price in advice.prices)


@pytest.mark.parametrize("name", COACHED)
def test_a_review_agrees_with_the_advice_that_was_followed_and_prices_what_was_not(name):
    play = start(name)

    def verdict_on(price):
        play.enter(price.keys)
        return list(GAMES[name].review(Header(name, Side.NATIVE), hand_events(play)))[-1]

    loss = 0
    while loss < 2:
        advice = to_a_decision(play).coach.advice(wait=True)
        best, *_, worst = advice.prices
        loss = best.gain - worst.gain
        chosen = worst if loss >= 2 else best
        verdict = verdict_on(chosen)
        assert (verdict.played, verdict.advice.reason) == (chosen.move, advice.reason)
        assert verdict.cost == pytest.approx(best.gain - chosen.gain)


def hand_events(play):
    return knock_hand(play).events


@pytest.mark.parametrize("name", COACHED)
def test_his_key_shows_the_band_and_a_click_on_a_price_makes_the_move(name):
    play, by_keys = to_a_decision(start(name)), to_a_decision(start(name))
    scene, dealt = coach_band.with_coach(play, play.show()).scene, list(play.events)
    scene.press(play.coach_key.upper())
    advice = play.coach.advice(wait=True)
    assert play.events == dealt
    assert len(scene.frame()[0]) == HEIGHT + coach_band.HEIGHT
    assert scene.frame() is scene.frame()
    x, y = coach_band.price_box(1, len(advice.prices)).centre
    scene.click(x, HEIGHT + y)
    by_keys.enter(advice.prices[1].keys)
    assert play.events == by_keys.events != dealt
    scene.press("f6")
    assert len(scene.frame()[0]) == HEIGHT
