"""The panel gives away no hidden card unless it is asked to."""

import re

from bbc import Machine
from bbc.cruncher import Variables
from beebpoker.games.betting.known_programs import PUBLIC, shipped_programs
from beebpoker.games.betting.program.files import shipped_game, shipped_games
from beebpoker.micro.inspector.listing import listing_of, statement_pointer
from beebpoker.micro.inspector.panel import Inspector
from pokerref.cards import card_text
from pokerref.session import Session
from tests.beebpoker.micro.inspector.conftest import Bench

MAP = shipped_game("draw").map


def faces(seat):
    session = Session("draw", 1983)
    session.press("2")
    text = " ".join(map(card_text, session.hand.cards[seat]))
    return text.translate(str.maketrans("cdhs", "♣♦♥♠"))


def run_to_the_sorting(machine):
    """Stop within the line that picks up each card of the next hand to be ranked."""
    source = listing_of(machine.memory, shipped_programs())
    for _ in range(20_000):
        if "sort_key% = cards%?place%" in source.place(statement_pointer(machine.memory)).text:
            return
        machine.advance(0.0005)
    raise AssertionError("no hand was ranked")


def test_the_opponents_cards_are_shown_only_when_asked_for(draw):
    assert faces(0) in draw.text
    assert "Ada   •• •• •• •• ••" in draw.text
    draw.shortcut("x")
    assert f"Ada   {faces(1)}" in draw.text
    draw.shortcut("i")
    draw.shortcut("i")
    assert faces(1) not in draw.text


def test_the_seed_is_a_secret_too(draw):
    def every_page():
        return "".join(draw.shortcut("d") or draw.text for _ in range(8))

    assert "seed% ••" in every_page()
    draw.shortcut("x")
    assert "seed% 1983" in every_page()


def test_other_hidden_cards_give_the_same_panel_while_they_are_ranked(first_bet):
    """Ada's spades and clubs change places, as do her red suits: BASIC takes the same path."""

    def panels(swap, reveal):
        machine = Machine.restore(first_bet)
        hand = Variables(machine.memory, MAP).integer("hands%") + 5
        machine.memory[hand : hand + 5] = bytes(c ^ swap for c in machine.memory[hand : hand + 5])
        machine.type("2")
        inspector = Inspector(machine, lambda: machine, shipped_programs())
        act = {shortcut.letter: shortcut.action for shortcut in inspector.shortcuts}
        if reveal:
            act["x"]()
        run_to_the_sorting(machine)
        seen = []
        for _ in range(5):
            act["n"]()
            inspector.advance(0.1)
            inspector.frame(560, 900)
            lines = inspector.sheet.lines
            processor = next(n for n, line in enumerate(lines) if line.startswith(" 6502"))
            seen.append(lines[:processor] + [line[:16] for line in lines[processor + 2 :]])
        return seen

    assert panels(0, reveal=False) == panels(3, reveal=False)
    assert panels(0, reveal=True) != panels(3, reveal=True)


def test_registers_are_masked_while_a_card_may_be_in_them(draw):
    assert re.search(r"\n A  &", draw.text)
    draw.press("2")
    draw.shortcut("g")
    run_to_the_sorting(draw.machine)
    assert all(f"\n {register}  ••" in draw.text for register in "AXYP")
    assert "sort_key% ••" in draw.text
    draw.shortcut("x")
    assert f"A  &{draw.machine.registers.a:02X}" in draw.text


def test_no_public_variable_shares_its_place_with_a_secret():
    for names in (game.map.names for game in shipped_games()):
        secrets = {short for name, short in names.items() if name not in PUBLIC}
        assert not secrets & {names[name] for name in PUBLIC & names.keys()}


def test_a_changed_game_is_listed_from_memory_with_its_variables_masked(first_bet):
    machine = Machine.restore(first_bet)
    at = machine.memory.index(b"Eddie", 0xE00)
    machine.memory[at : at + 5] = b"Ethel"
    with Bench(machine) as bench:
        bench.shortcut("i")
        assert "Draw Poker, but not as shipped" in bench.text
        assert "human.bas" not in bench.text
        assert bench.marked[0] in {origin.number for origin in MAP.statements}
        assert "1000 1000" not in bench.text
        bench.shortcut("x")
        assert "1000 1000" in "".join(bench.shortcut("d") or bench.text for _ in range(8))
