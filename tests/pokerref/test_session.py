from random import Random

import pytest

from pokerref.betting import Refusal
from pokerref.events import Acted, Drew, Game, GameEnded, HandStarted, Move
from pokerref.prompts import (
    AskAmount,
    AskAnotherGame,
    AskHowMany,
    AskLeave,
    AskLevel,
    AskMove,
    AskNextHand,
    AskWhich,
    Gone,
)
from pokerref.session import Session
from tests.pokerref.playing import only


def after(keys, game="draw", seed=1):
    session = Session(game, seed)
    session.type(keys)
    return session


def calling_until(wanted, game="draw"):
    session = after("3", game)
    while not wanted(session.prompt):
        session.type({AskMove: "3", AskHowMany: "0", AskNextHand: "\r"}[type(session.prompt)])
    return session


def at(kind):
    return calling_until(lambda prompt: isinstance(prompt, kind))


def mash(session, presses, seed=0):
    random, events = Random(seed), []
    for _ in range(presses):
        keys = "N" if isinstance(session.prompt, AskLeave) else "01233344459\r\r\r\x7f\x1bYx"
        events += session.press(random.choice(keys))
        yield events


def test_the_level_is_the_number_of_opponents_and_other_keys_are_ignored():
    session = after("06x\r")
    assert (session.prompt, session.keys) == (AskLevel(), "")
    assert only(HandStarted, session.press("3")) == [HandStarted((1000,) * 4)]
    assert [seat.cash for seat in after("1", "stud").table.seats] == [98, 98]


def test_an_amount_takes_three_digits_and_can_be_corrected():
    session = after("14\r1234")
    assert session.prompt.typed == "123"
    session.press("backspace")
    assert session.press("return")[0] == Acted(0, Move.RAISE, 12, 12)


def test_an_amount_outside_the_limits_is_asked_again_and_zero_goes_back():
    session = after("14101\r")
    assert session.prompt == AskAmount(session.hand.options, "", Refusal.OUTSIDE_LIMITS)
    assert session.type("00\r") == []
    assert session.prompt == AskMove(session.hand.options)


def test_a_refused_check_gives_its_reason_and_stays_at_the_menu():
    session = calling_until(lambda prompt: isinstance(prompt, AskMove) and prompt.options.to_call)
    assert session.press("2") == []
    assert (session.prompt.refusal, session.prompt.keys) == (Refusal.BET_TO_CALL, "134")


def test_a_card_cannot_be_chosen_twice_and_delete_starts_the_draw_again():
    session = at(AskHowMany)
    session.type("255")
    assert session.prompt == AskWhich(2, (4,), Refusal.ALREADY_CHOSEN)
    session.press("delete")
    assert session.prompt == AskHowMany()
    assert session.type("55432") == []
    assert only(Drew, session.press("1"))[0].places == (0, 1, 2, 3, 4)


def test_escape_asks_and_no_resumes_with_what_was_typed():
    session = after("1442\x1b\x1b7n")
    assert session.prompt.typed == "42"
    session.type("\x1by")
    assert session.prompt == Gone()
    assert session.type("\x1b1\r") == []
    assert session.prompt == Gone()


def test_another_game_starts_afresh_with_new_cards():
    session = calling_until(lambda prompt: isinstance(prompt, AskAnotherGame), "stud")
    assert session.table.seats[0].cash == (400 if session.prompt.won else 0)
    session.type("y3")
    assert [seat.cash for seat in session.table.seats] == [98] * 4
    assert session.hand.cards != after("3", "stud").hand.cards


@pytest.mark.parametrize("game", Game)
def test_the_seed_and_the_keys_that_counted_make_the_same_sitting(game):
    session = Session(game, 7)
    first_game = next(e for e in mash(session, 200_000) if e and isinstance(e[-1], GameEnded))
    *_, more = mash(session, 2000, seed=1)
    events = first_game + more
    again = Session(game, 7)
    assert again.type(session.keys) == events
    assert (again.prompt, again.table) == (session.prompt, session.table)
    assert only(HandStarted, more)


@pytest.mark.parametrize("game", Game)
def test_the_table_follows_the_hand_and_shows_no_hidden_card(game):
    session = after("5", game)
    for _ in mash(session, 3000):
        table, hand = session.table, session.hand
        assert [seat.cash for seat in table.seats] == hand.betting.cash
        assert [seat.live for seat in table.seats] == hand.betting.live
        assert table.pot == hand.betting.pot
        if hand.turn is not None:
            assert table.seats[0].cards == hand.cards[0]
            for seat, up_cards in list(zip(table.seats, hand.view(0).up_cards, strict=False))[1:]:
                assert tuple(card for card in seat.cards if card is not None) == up_cards
