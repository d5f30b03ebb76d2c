"""The cards as the drawing code paints them, judged from the pixels."""

import numpy as np
import pytest

from beebpoker.games.betting.program.screen import card_at
from tests.basic_src.playing import ESCAPE, BbcTable

BLACK, RED, GREEN, WHITE = range(4)
WIDTH, HEIGHT = 47, 71
BETWEEN_THE_INDEXES = slice(10, 37)
ODD_STRIP, ODD_LINE = 31, 45  # so that the card crosses pages and rows


def pixels(screen):
    lines = np.frombuffer(screen, np.uint8).reshape(-1, 80, 8).transpose(0, 2, 1).reshape(-1, 80)
    colours = [(lines >> (7 - n) & 1) * 2 + (lines >> (3 - n) & 1) for n in range(4)]
    return np.stack(colours, axis=-1).reshape(-1, 320)


@pytest.fixture(scope="module")
def deck():
    """Each card's pixels, and what the screen reader takes it for."""
    beeb = BbcTable("draw", 1, ESCAPE + "y")
    beeb.type("CALL {OPEN_DISPLAY}:HIMEM={SCREEN}\r".format_map(beeb.map.constants))
    draw_card = beeb.map.constants["DRAW_CARD"]
    beeb.type(f"X%={ODD_STRIP}:Y%={ODD_LINE}:REPEAT A%=GET-65:CALL {draw_card}:UNTIL 0\r")
    cards = []
    for card in range(52):
        face = pixels(beeb.type(chr(65 + card)).picture)[ODD_LINE:, ODD_STRIP * 4 :]
        cards.append((face[:HEIGHT, :WIDTH], card_at(beeb.machine.memory, ODD_STRIP, ODD_LINE)))
    return cards


def blots(picture):
    inked = set(map(tuple, np.argwhere(picture != WHITE)))
    count = 0
    while inked:
        count += 1
        edge = [inked.pop()]
        for y, x in edge:
            touching = inked & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            inked -= touching
            edge += touching
    return count


def test_every_card_can_be_told_from_its_corner(deck):
    assert [read for _, read in deck] == list(range(52))


def test_a_two_to_a_ten_has_that_many_pips(deck):
    counts = [blots(face[2:-2, BETWEEN_THE_INDEXES]) for face, _ in deck[:36]]
    assert counts == [pips for pips in range(2, 11) for _ in range(4)]


def test_diamonds_and_hearts_are_red(deck):
    inks = [set(face[2:-2, 2:9].flat) - {WHITE} for face, _ in deck]
    assert inks == [{BLACK}, {RED}, {RED}, {BLACK}] * 13


def test_a_court_card_is_the_same_upside_down(deck):
    for face, _ in deck[36:48]:
        assert (face == face[::-1, ::-1]).all()
        assert set(face[:, BETWEEN_THE_INDEXES].flat) == {BLACK, RED, GREEN, WHITE}
