"""The native games, in sentences."""

import re

import pytest

from pokerref.cards import card_name
from pokerref.session import Session
from tests.beebpoker.hosts.terminal.line import Line
from tests.beebpoker.shell import beebpoker

WIDE = 400, 24
QUESTION = r"(?m)^(.*)\n> "


def names(cards):
    return ", ".join(map(card_name, cards))


def test_a_hand_of_draw_is_told_without_a_hidden_card_or_a_control_sequence(tmp_path):
    session, record = Session("draw", 1983), tmp_path / "draw.jsonl"
    session.type("2")
    arguments = "draw", "--native", "--terminal", "--seed", 1983, "--record", record
    with Line(*arguments, size=WIDE) as line:
        line.expect("Skill level")
        line.type("2")
        line.expect(f"You hold {names(session.hand.cards[0])}")
        line.type("?\x1b[15~4999\r")
        line.expect(r"Ada: £1000(?s:.*)> 999\nThat is outside the limits")
        line.type("0\r")
        keys = ""
        while "0" not in session.prompt.keys:
            session.press("3")
            keys += "3"
        line.type(keys + "2114")
        session.type("214")
        line.expect(f"already chosen(?s:.*)You draw 2 cards(?s:.*){names(session.hand.cards[0])}")
        hidden = [card for hand in session.hand.cards[1:] for card in hand]
        assert not any(card_name(card) in line.text for card in hidden)
        line.type("\x1by")
        assert line.outcome() == 0
        assert line.text.endswith("You £1000, Ada £1000, Bert £1000.\n")
        assert b"\x1b" not in line.sent
    assert "You change 1 4" in beebpoker("replay", record, "--headless").out


def test_stud_tells_the_up_cards_and_money_in_ascii():
    session = Session("stud", 7)
    session.type("1")
    arguments = "stud", "--native", "--terminal", "--seed", 7
    with Line(*arguments, size=WIDE, PYTHONIOENCODING="ascii") as line:
        line.expect("Skill level")
        line.type("1a")
        down, up = session.hand.cards[1]
        line.expect(rf"Ada shows {card_name(up)}\.\nThe pot is 4 pounds(?s:.*)Coach: ")
        assert card_name(down) not in line.text


def test_knock_is_played_to_the_end_of_a_hand_and_recorded(tmp_path):
    record = tmp_path / "knock.jsonl"
    with Line("knock", "--terminal", "--seed", 1992, "--record", record, size=WIDE) as line:
        asked = line.expect(QUESTION)
        while "go on" not in asked[1]:
            line.type("y" if "Y or N" in asked[1] else "1" if "discard" in asked[1] else " ")
            asked = line.expect(QUESTION, asked.end())
        assert re.search(r"Your cards: 1, \w+ of \w+; 2, ", line.text)
        chips = line.expect(r"Chips: You (\d+), Lil (\d+), Freddy (\d+), Sam (\d+)")
        assert sum(map(int, chips.groups())) == 200
        line.type("\x1b")
        line.expect("Leave the game")
        line.type("y")
        assert line.outcome() == 0
    assert chips[0] in beebpoker("replay", record, "--headless").out


def test_f5_sorts_a_hand_of_knock_and_the_numbers_follow():
    with Line("knock", "--terminal", "--seed", 3, size=WIDE) as line:
        line.expect("ante")
        line.type(" ")
        line.expect("Your cards: 1, ace of clubs; 2, nine of hearts")
        line.type("\x1b[15~")
        line.expect("shown by rank(?s:.*)Your cards: 1, ace of clubs; 2, ten of spades")
        line.type("2")
        line.expect("You take the .* for the ten of spades")


@pytest.mark.parametrize(("answers", "kept"), [("y", True), ("nn", True), ("ny", False)])
def test_a_saved_game_of_knock_is_given_up_only_when_asked_twice(answers, kept):
    with Line("knock", "--terminal", size=WIDE) as line:
        line.expect("ante")
        line.type(" ")
        cards = line.expect("Your cards: .*\n")[0]
    with Line("knock", "--terminal", size=WIDE) as line:
        line.expect("saved game")
        line.type(answers)
        assert (line.expect("Your cards: .*\n|any key to ante")[0] == cards) == kept


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.setattr("beebpoker.hosts.window.display.has_display", lambda: False)


def test_with_no_display_the_games_are_offered_here(no_display):
    with Line() as line:
        line.expect("1 Draw Poker(?s:.*)2 Stud Poker(?s:.*)3 Knock Poker(?s:.*)> ")
        line.type("5")
        line.expect("Stud Poker. Question(?s:.*)Skill level")
        line.type("\x1byq")
        assert line.outcome() == 0
        assert line.as_found


@pytest.mark.parametrize(
    ("command", "sign"), [("knock", "ante"), ("bbc", "BASIC"), ("draw --native", "Skill")]
)
def test_with_no_display_a_game_falls_back_on_the_terminal(no_display, command, sign):
    with Line(*command.split()) as line:
        line.expect(sign)
        line.type("\x03")
        assert line.outcome() == 130


@pytest.mark.parametrize(
    ("flags", "cause"), [((), "needs a terminal"), (("--headless",), "choose one of")]
)
def test_terminal_is_refused_where_it_cannot_work(flags, cause):
    outcome = beebpoker("knock", "--terminal", *flags)
    assert outcome.status == 2
    assert cause in outcome.err
