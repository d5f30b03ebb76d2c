"""Whole games through real pygame events. KNOCK_GOLDEN=record takes the pictures afresh."""

import os
from pathlib import Path

import numpy as np

from beebpoker.games.knock.saved import write_state
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.screenshot import png_of
from pyknock.knock import layout
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import game_show, table_of
from tests.pyknock.knock.tables import JUNK, dealt, keys_offered, settle

GOLDEN = Path(__file__).parent / "golden"


def assert_looks_like(table, name):
    path = GOLDEN / f"{name}.png"
    if os.environ.get("KNOCK_GOLDEN") == "record":
        path.write_bytes(png_of(table.frame()))
    pixels, palette = table.frame()
    golden = pygame.surfarray.array3d(pygame.image.load(path)).swapaxes(0, 1)
    assert np.array_equal(palette[pixels], golden), f"the screen differs from {path}"


def test_a_reckless_player_loses_a_whole_game_at_the_keyboard():
    show = game_show("knock", seed=3)
    table = table_of(show)
    with Desk(show) as desk:
        assert_looks_like(table, "title")
        desk.press("return")
        assert_looks_like(table, "ante")
        for key in " ", " ", "6", "y":
            desk.press(key)
            settle(table)
        assert_looks_like(table, "insult")
        desk.post(pygame.VIDEORESIZE, size=pygame.display.set_mode((160, 120)).get_size())
        while "Another game" not in table.question:
            key = keys_offered(table)[0]
            desk.down(ord(key), key)
            settle(table)
        assert_looks_like(table, "lost")
        results = table.state.results
        assert (results.games_lost, results.chips) == (1, -50)
        desk.press("n")
        assert table.finished


def test_a_saved_game_is_resumed_set_up_and_won_with_the_mouse_alone(user_folder):
    user_folder.mkdir()
    state = dealt("Ac Ad Ah 2s 3d", "", "", JUNK[3], chips=(198, 0, 0, 2), top="As")
    (user_folder / "knock.json").write_bytes(write_state(state))
    show = game_show("knock")
    table = table_of(show)
    with Desk(show) as desk:

        def click(x, y):
            desk.click_at(x, y)
            settle(table)

        click(50, 335)  # Resume
        click(600, 275)  # Help
        click(370, 335)  # Forward
        assert_looks_like(table, "instructions")
        click(590, 335)  # Leave
        click(600, 290)  # Setup
        for position in (500, 140), (105, 248), (440, 273), (390, 50):  # Deck, A, Z, Gentle
            click(*position)
        assert (table.state.settings.initials, table.state.settings.four_colours) == ("AZ", True)
        assert table.state.settings.gentle
        assert_looks_like(table, "setup")
        click(480, 310)  # Done
        click(*layout.card_box(0, 3).centre)
        click(400, 242)  # Knock
        while "Another game" not in table.question:
            assert table.state.results.hands == 1
            click(320, 150)
        assert table.state.results.games_won == 1
        desk.tick()
        click(245, 335)  # Leave, on the ending
        assert table.finished


def test_the_stock_and_the_cards_answer_clicks():
    show = game_show("knock", seed=3)
    table = table_of(show)
    with Desk(show) as desk:
        for x, y in (50, 335), (320, 150), layout.STOCK.centre:
            desk.click_at(x, y)
            settle(table)
        assert_looks_like(table, "discard")
        sixth = table.state.hand.cards[0][5]
        x, y = layout.card_box(0, 5).centre
        desk.click_at(x, y)
        assert table.state.hand.discards[-1] == sixth
