from random import Random

import numpy as np
import pytest

from beebpoker.games.knock.saved import read_state, write_state
from pokerref.cards import cards_text
from pyknock.art import cards
from pyknock.knock import layout
from pyknock.knock.card_order import CardOrder
from pyknock.knock.state import Settings, State
from pyknock.knock.table import KnockTable
from tests.pyknock.knock.tables import JUNK, dealt, keys_offered, seated, settle, tap

MIXED = "4d Kh 3s Ad 9h"


def assert_shows_its_view(table):
    pixels = table.frame()[0]
    for place, card in enumerate(table.view.cards):
        x, y, _, _ = layout.card_box(0, place)
        index = cards.face(card, False).pixels[3:30, 3:14]
        assert np.array_equal(pixels[y + 3 : y + 30, x + 3 : x + 14], index)


@pytest.mark.parametrize(
    ("presses", "shown"), [(1, "Ad Kh 9h 4d 3s"), (2, "3s Kh 9h Ad 4d"), (3, MIXED)]
)
@pytest.mark.parametrize("place", [0, 3])
def test_f5_goes_round_the_orders_and_the_keys_follow_what_is_shown(presses, shown, place):
    table = tap(seated(dealt(MIXED, *JUNK[1:])), *["f5"] * presses)
    assert cards_text(table.view.cards) == shown
    assert_shows_its_view(table)
    table.press(str(place + 1))
    assert str(table.state.hand.actions[0]) == f"exchange {shown.split()[place]}"


def test_the_mouse_sorts_and_then_throws_the_card_that_it_is_on_and_a_drawn_card_stays_sixth():
    table = tap(seated(dealt(MIXED, *JUNK[1:], top="Js Qs")), " ")
    table.click(600, 323)
    assert cards_text(table.view.cards) == "Ad Kh 9h 4d 3s Qs"
    table.click(*layout.card_box(0, 0).centre)
    assert str(table.state.hand.actions[1]) == "discard Ad"


def test_the_order_is_kept_from_one_run_to_the_next():
    saved = []
    tap(seated(dealt(MIXED, *JUNK[1:]), save=lambda state: saved.append(write_state(state))), "f5")
    table = seated(read_state(saved[-1]))
    assert table.state.settings.order is CardOrder.BY_RANK
    assert_shows_its_view(table)


def test_sorting_at_any_moment_changes_no_event_and_the_picture_keeps_up():
    def events(sorting):
        seen, choices, fidgets = [], Random(1), Random(2)
        table = KnockTable(5, State(Settings(delay=0)), match=4, observe=seen.append)
        while "Another game" not in table.question:
            while not table.waiting or fidgets.random() < 0.3:
                table.advance(0.13)
                if sorting and fidgets.random() < 0.2:
                    table.press("f5")
            if table.question and table.view:
                assert_shows_its_view(table)
                table.press(choices.choice(sorted(table.choices())).key)
            elif "Another game" not in table.question:
                table.press(keys_offered(table)[0])
        return seen, settle(table).state.results

    assert events(sorting=True) == events(sorting=False)
