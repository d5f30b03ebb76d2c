"""The keys are the BBC game's, and everything that they do can be done with a finger."""

import pytest

from beebpoker.games.betting.cross_check.script import Script
from pokerref import prompts
from pokerref.events import Game
from pokerref.session import Session
from pyknock.betting import layout, words
from pyknock.betting.table import BettingTable
from tests.pyknock.betting.tables import picture, table_after, table_at

KINDS = [
    prompts.AskLevel,
    prompts.AskMove,
    prompts.AskAmount,
    prompts.AskHowMany,
    prompts.AskWhich,
    prompts.AskNextHand,
    prompts.AskAnotherGame,
    prompts.AskLeave,
]


def table_for(kind):
    return table_at(Game.STUD if kind is prompts.AskAnotherGame else Game.DRAW, kind)


@pytest.mark.parametrize("game", Game)
def test_keys_typed_ahead_of_the_animation_all_count(game):
    table, session, script = BettingTable(Session(game, 8)), Session(game, 8), Script(8, None)
    told, expected = [], []
    table.on_events = told.extend
    for _ in range(400):
        key = script.key_for(session.prompt)
        expected += session.press(key)
        table.press(key)
        table.advance(0.1)
    assert told == expected
    assert table.session.prompt == session.prompt


@pytest.mark.parametrize("kind", KINDS)
def test_every_key_that_a_prompt_takes_has_a_button(kind):
    table = table_for(kind)
    clicked = {table.keys_for_click(*button.box.centre) for button in table.buttons()}
    assert set(table.session.prompt.keys) <= clicked


@pytest.mark.parametrize("kind", KINDS)
def test_a_session_under_way_is_taken_up_at_its_prompt(kind):
    played = table_for(kind)
    session = Session(played.session.game, 1)
    session.type(played.session.keys)
    resumed = BettingTable(session)
    assert resumed.waiting
    assert picture(resumed) == picture(played)


def test_cards_picked_with_the_mouse_are_the_ones_changed():
    table = table_at(Game.DRAW, prompts.AskHowMany)
    before = list(table.session.hand.cards[0])
    for place in 0, 4, 2, 4:
        table.click(*layout.own_card(place).centre)
    (change,) = (button for button in table.buttons() if button.label == "Change 2 cards")
    table.click(*change.box.centre)
    after = table.session.hand.cards[0]
    assert [old != new for old, new in zip(before, after, strict=True)] == [1, 0, 1, 0, 0]


def test_a_click_during_the_deal_only_hurries_it():
    table = table_after(Game.DRAW, 1, "")
    table.press("3")
    assert not table.waiting
    table.click(190, 243)  # where Fold is about to be
    assert table.waiting
    assert table.session.keys == "3"


def test_a_refusal_gives_its_reason_and_a_sound():
    table = table_after(Game.DRAW, 1, "34101\r")
    table.advance(0.05)
    assert table.question.startswith("Keep within £1 to £100")
    assert table.sound().any()


def test_leaving_shows_the_standings_for_a_while():
    table = table_after(Game.STUD, 1, ["2", "escape", "y", "shift"])
    table.advance(1)
    assert not table.finished
    table.advance(3)
    assert table.finished


def test_the_standings_give_back_the_antes_of_an_unfinished_hand():
    table = table_after(Game.STUD, 1, ["2", "escape", "y"])
    assert words.worths(table.session) == {"You": 100, "Ada": 100, "Bert": 100}


def test_a_table_at_rest_is_not_drawn_again():
    table = table_after(Game.STUD, 1, "1")
    frame = table.frame()
    table.advance(0.01)
    assert table.frame() is frame
