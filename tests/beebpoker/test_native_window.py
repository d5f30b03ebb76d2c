"""The native tables in a window, through real pygame events."""

import pytest

from beebpoker.core.show import Show
from beebpoker.hosts.window import pygame
from pokerref.events import HUMAN, Acted, Drew, Game, Move
from pokerref.prompts import AskHowMany, AskNextHand, AskWhich
from pokerref.session import Session
from pyknock.betting import layout
from pyknock.betting.table import BettingTable
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import game_show, table_of
from tests.pyknock.betting.tables import seed_where

FIRE, RIGHT = 0, 14  # a gamepad's buttons


def tap(desk, box):
    area, (x, y) = desk.window.display.panes[0].area, box.centre
    spot = area.x + x * area.width // 640, area.y + y * area.height // 350
    desk.post(pygame.MOUSEBUTTONDOWN, pos=spot, button=pygame.BUTTON_LEFT, touch=True)


def tap_on(desk, words):
    table = table_of(desk.show)
    table.advance(30)
    tap(desk, next(b.box for b in table.buttons() if f"{b.cap} {b.label}".strip() == words))


@pytest.mark.parametrize("game", Game)
def test_the_keyboard_plays_the_game_that_the_seed_and_keys_define(game):
    table, expected = BettingTable(Session(game, 6)), Session(game, 6)
    with Desk(Show(table, "native")) as desk:
        for key in ["2", "4", "9", "backspace", "2", "return", "3", "1", "5", "escape", "n"]:
            desk.press(key)
            expected.press(key)
        assert (table.session.hand.events, table.session.prompt) == (
            expected.hand.events,
            expected.prompt,
        )
        desk.press("escape")
        desk.type("y ")
        assert desk.player.finished


def test_a_finger_alone_plays_a_hand_of_draw_and_leaves():
    table = BettingTable(Session(Game.DRAW, seed_where(Game.DRAW, "2412\r", AskHowMany)))
    with Desk(Show(table, "native")) as desk:
        for words in "2 opponents", "4 Raise", "7", "Del", "1", "2", "Enter":
            tap_on(desk, words)
        while not isinstance(table.session.prompt, AskNextHand):
            if "0" in table.session.prompt.keys:
                tap_on(desk, "1")
                tap(desk, layout.own_card(1))
            else:
                table.advance(30)
                tap(desk, next(button.box for button in table.buttons() if button.keys == "3"))
        own = [e for e in table.session.hand.events if getattr(e, "seat", None) == HUMAN]
        assert Acted(HUMAN, Move.RAISE, 12, 12) in own
        assert [event.places for event in own if isinstance(event, Drew)] == [(1,)]
        for words in "Esc Leave", "Y Leave":
            tap_on(desk, words)
        tap(desk, layout.PROMPT)
        assert desk.player.finished


def test_a_gamepad_alone_raises_draws_and_quits():
    show = game_show("draw", native=True, seed=seed_where(Game.DRAW, "245\r", AskHowMany))
    table = table_of(show)
    keypad = show.strip.keypad

    def push(button):
        desk.post(pygame.JOYBUTTONDOWN, instance_id=0, button=button)
        desk.post(pygame.JOYBUTTONUP, instance_id=0, button=button)

    def choose(label):
        table.advance(30)
        desk.wait(0.3)
        assert label in [button.label for button in keypad.buttons]
        while not keypad.lit or keypad.buttons[keypad.focus].label != label:
            push(RIGHT)
        push(FIRE)

    with Desk(show) as desk:
        for label in "2", "Raise", "£5", "2", "Card 4":
            choose(label)
        assert Acted(HUMAN, Move.RAISE, 5, 5) in table.session.hand.events
        assert table.session.prompt == AskWhich(2, (3,))
        choose("Quit")
        assert desk.player.finished
