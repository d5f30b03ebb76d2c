"""The BBC Micro in a terminal."""

import re

import pytest

from pokerref.cards import card_text
from pokerref.session import Session
from tests.beebpoker.hosts.terminal.line import Line
from tests.beebpoker.shell import beebpoker

QUICK = "--terminal", "--speed", "max", "--seed", 1983
RED_ON_WHITE, BLACK_ON_WHITE = "38;5;160;48;5;231", "38;5;16;48;5;231"


def hands(game, keys, suits="♣♦♥♠"):
    """What the reference engine deals, as the terminal writes cards."""
    session = Session(game, 1983)
    session.type(keys)
    symbols = str.maketrans(dict(zip("cdhsT", [*suits, "10"], strict=True)))
    return [[card_text(card).translate(symbols) for card in hand] for hand in session.hand.cards]


def test_stud_is_played_in_colour_and_recorded(tmp_path):
    record = tmp_path / "stud.jsonl"
    with Line("stud", *QUICK, "--record", record) as line:
        line.expect("S T U D   P O K E R(?s:.*)Skill level")
        line.type("5")
        line.expect(r">You +£98(?s:.*)1 Fold  2 Check(?s:.*)Eddie +£98(?s:.*)(?:\n *▒{4}.*){4}")
        ranks, suits = [row.split() for row in line.text.splitlines() if row.strip()][:2]
        you, ada, bert = hands("stud", "5")[:3]
        shown = [rank + suit for rank, suit in zip(ranks, suits, strict=True)]
        assert shown == [*you, "▒" * 8, ada[1], "▒" * 8, bert[1]]
        face_up = [you[0], *(hand[1] for hand in hands("stud", "5"))]
        for suit, style in zip("♣♠♦♥", [BLACK_ON_WHITE] * 2 + [RED_ON_WHITE] * 2, strict=True):
            assert line.glass.styles_of(suit) == {style for card in face_up if suit in card}
        line.type("4999\r")
        line.expect("£999 is not")
        line.type("15\x7f0")
        line.expect("Total bet £10_")
        line.type("\r\x1b")
        line.expect("Leave the game")
        line.type("y")
        assert line.outcome() == 0
        assert line.as_found
        assert re.search(r"STUD POKER\s+You +£\d+", line.text)
    assert "You bet £10" in beebpoker("replay", record, "--headless").out


def test_the_table_follows_the_terminals_size_and_takes_no_key_while_hidden():
    with Line("draw", *QUICK, size=(64, 12)) as line:
        line.type("2")
        line.expect(rf">You +£1000 {' '.join(hands('draw', '2')[0])} +Your turn")
        line.resize(20, 6)
        line.expect(r"Too small: the table\s+needs 34 by 10")
        line.type("1")
        line.resize(12, 6)
        line.expect(r"Too small: +\nthe table")
        line.resize(100, 30)
        line.expect(r"1 +2 +3 +4 +5(?s:.*)Your turn(?s:.*)1 Fold")
        assert max(row for row, _ in line.glass.cells) < 30


def test_without_colour_or_unicode_the_cards_are_outlined_in_ascii():
    with Line("draw", *QUICK, NO_COLOR="1", PYTHONIOENCODING="ascii") as line:
        line.type("1")
        suits = " ".join(f"| {card[-1]}|" for card in hands("draw", "1", "cdhs")[0])
        line.expect(re.escape(suits) + r"(?s:.*)>You +L1000")
        assert line.sent.isascii()
        assert {style for _, style in line.glass.cells.values()} == {""}


def test_a_dumb_terminal_gets_plain_lines():
    with Line("draw", *QUICK, TERM="dumb") as line:
        line.type("1")
        line.expect(rf">You +£1000 {' '.join(hands('draw', '1')[0])}(?s:.*)1 Fold")
        assert b"\x1b" not in line.sent


@pytest.fixture
def prompt():
    with Line("bbc", "--terminal") as line:
        line.expect(">")
        yield line


def test_basic_takes_a_paste_escape_break_and_caps_lock(prompt):
    prompt.type(
        "".join(f"{n} t%=t%+{n}\r" for n in range(1, 31)) + "40 vdu 64\r50 goto 50\rprint 6*7\r"
    )
    prompt.expect(r"42 *\n *>")
    assert max(row for row, _ in prompt.glass.cells) < 24
    prompt.type("run\r")
    prompt.expect("@")
    prompt.type("\x1b")
    prompt.expect("Escape at line [45]0")
    prompt.type("\x1b[24~")
    prompt.expect("BASIC")
    prompt.type('print t%;"\x0bab"\r')
    prompt.expect("465ab")


def test_basics_colours_are_kept(prompt):
    prompt.type("mode 1:colour 1:print chr$(64)\r")
    prompt.expect("@")
    assert prompt.glass.styles_of("@") == {"38;5;160;48;5;16"}
