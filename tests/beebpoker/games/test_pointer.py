"""The mouse on the BBC table. Each place is found on the screen, as a player would find it."""

import numpy as np
import pytest

from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.games.betting.program.screen import font_of, read_row, read_screen
from beebpoker.screens.menu.entries import BASIC
from pokerref.events import HUMAN, Acted, Drew, Game, Move
from pokerref.prompts import AskHowMany, AskMove, AskNextHand, AskWhich
from tests.beebpoker.starting import game_play
from tests.pyknock.betting.tables import seed_where

RED, WHITE = 1, 7


def settle(play):
    assert play.machine.run_until_input(120)
    play.scene.advance(0)


def started(keys, level="2", name="draw"):
    """At the draw, if the keys check through to it."""
    play = game_play(name, seed=seed_where(Game.DRAW, f"{level}2", AskHowMany))
    play.type(keys)
    settle(play)
    return play


def place_of(machine, words):
    font = font_of(machine.memory)
    for row in range(13, 16):
        if (column := read_row(machine.memory, font, row).find(words)) >= 0:
            return 8 * column + 4 * len(words), 8 * row + 12
    raise AssertionError(f"{words} is not on the screen")


def click(play, *place):
    play.scene.click(*place)
    settle(play)


def click_on(play, words):
    click(play, *place_of(play.machine, words))


def red_keys(play, y=243):
    """The middle of each, from the left."""
    edges = np.flatnonzero(np.diff(play.scene.frame()[0][y] != 0, prepend=False, append=False))
    return [(int(left + right) // 2, y + 4) for left, right in edges.reshape(-1, 2)]


def own(play, kind):
    return [e for e in play.session.hand.events if isinstance(e, kind) and e.seat == HUMAN]


def test_a_hand_is_played_by_the_words_on_the_table_and_the_keys_under_it():
    play = started("")
    play.show().point(100, 100)
    assert len(red_keys(play)) == 5
    click(play, *red_keys(play)[1])
    assert len(play.session.table.seats) == 3
    click_on(play, "2 Check")
    click_on(play, "0")
    assert (own(play, Acted)[0].move, own(play, Drew)[0].places) == (Move.CHECK, ())
    click_on(play, "1 Fold")
    assert isinstance(play.session.prompt, AskNextHand)
    click_on(play, "Press RETURN")
    assert play.session.table.hands == 2


@pytest.mark.parametrize("level", "135")
def test_cards_are_picked_and_put_back_and_one_button_draws_them(level):
    play = started(f"{level}2", level)
    memory, picture = bytes(play.machine.memory), play.scene.frame()[0].copy()
    # A card's left edge is where black gives way to white, along its second line of blank.
    lefts = np.flatnonzero(np.diff((picture[15] == WHITE).astype(int)) > 0)
    lefts = [x for x in lefts if (picture[16:70, x] == 0).all()][:5]
    assert len(lefts) == 5
    for place in 4, 1, 0, 1:
        play.scene.click(lefts[place] + 6, 50)
    assert bytes(play.machine.memory) == memory
    assert (play.scene.frame()[0] != picture).any()
    assert [choice.label for choice in play.offer().choices] == ["Draw 2 cards"]
    click_on(play, "will you draw")
    assert [drew.places for drew in own(play, Drew)] == [(0, 4)]


@pytest.mark.parametrize(
    ("keys", "places"), [(["return"], (0, 2)), ("2", (0, 2)), ("012", (0, 2)), ("35", (0, 2, 4))]
)
def test_the_keyboard_finishes_a_draw_that_the_mouse_began(keys, places):
    play = started("22")
    for place in 0, 2:
        play.scene.click(*play.card_boxes()[place].centre)
    for key in keys:
        play.scene.press(key)
        play.scene.release(key)
        play.scene.advance(0.1)
        settle(play)
    assert [drew.places for drew in own(play, Drew)] == [places]


def test_a_card_answers_which_once_a_count_has_been_typed():
    play = started("222")
    click(play, *play.card_boxes()[3].centre)
    assert play.session.prompt == AskWhich(2, (3,))
    click_on(play, "DELETE")
    assert play.session.prompt == AskHowMany()


def test_a_raise_is_one_of_the_offered_sums_or_any_other():
    play = started("2")
    click_on(play, "4 Raise")
    click(play, *red_keys(play, 228)[-1])
    assert isinstance(play.session.prompt, AskMove)
    click_on(play, "4 Raise")
    for key in 2, 8, 10, 6, 11:  # 3, 9, Del, 7 and Bet
        click(play, *red_keys(play)[key])
    assert own(play, Acted)[0].total == 37
    play = started("24")
    play.show().point(0, 0)
    click(play, *red_keys(play, 228)[1])
    assert own(play, Acted)[0].total == 10


def test_a_click_while_the_others_play_answers_nothing():
    play = started("2")
    fold = place_of(play.machine, "1 Fold")
    play.scene.click(*place_of(play.machine, "2 Check"))
    for _ in range(3):
        play.scene.advance(0.02)
        play.scene.click(*fold)
    settle(play)
    assert (len(own(play, Acted)), play.session.prompt) == (1, AskHowMany())


def test_the_picture_is_the_machines_own_for_a_player_at_the_keyboard():
    play = started("2")
    assert play.scene.frame() is play.machine.frame()
    play.show().point(5, 5)
    assert (play.scene.frame()[0][240:] == RED).any()
    assert play.scene.frame() is play.scene.frame()
    assert not play.machine.frame()[0][240:].any()
    play.scene.press("x")
    assert play.scene.frame() is play.machine.frame()


def test_a_game_that_was_loaded_by_hand_takes_the_mouse_too():
    play = BASIC.start(Request(), Journal())
    scene, machine = play.show().scene, play.machine
    play.type('S%=3\n*LOAD "STUD-POKER"\nOLD\nRUN\n1')
    settle(play)
    scene.click(*place_of(machine, "1 Fold"))
    settle(play)
    assert read_screen(machine.memory).seats[0].status == "Folded"
