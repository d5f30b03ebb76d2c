"""Matches of Draw and Stud, and what both tables say has happened."""

import pytest

from bbc import Machine
from beebpoker.games.betting.program.media import poker_cassette, poker_disc
from beebpoker.games.betting.program.screen import read_screen
from pokerref import events
from pokerref.events import Move
from pokerref.history import history
from pokerref.table import Table
from pyknock.betting import words
from tests.beebpoker.desk import Desk
from tests.beebpoker.records.playing import answer
from tests.beebpoker.records.test_resume import after_offer, either_side
from tests.beebpoker.shell import beebpoker, headless
from tests.beebpoker.starting import game_show, read_record, table_of

FOLD_TWICE = "11\n1\n"  # against one opponent, who takes the antes


@either_side
@pytest.mark.parametrize("game", ["draw", "stud"])
def test_a_match_ends_on_its_last_hand_and_replays(game, native, tmp_path):
    record = tmp_path / "match.jsonl"
    flags = ["--match", 2, "--record", record, *["--native"] * native]
    run = headless(game, *flags, keys=FOLD_TWICE)
    assert (run.status, run.err) == (0, "")
    assert "Ada won the match" in run.out
    assert [hand[0].cash for hand in read_record(record).hands] == [(100, 100), (98, 102)]
    replayed = beebpoker("replay", record, "--headless", "--native" if native else "--emulated")
    assert replayed.status == 0
    assert "Ada won the match" in replayed.out


@either_side
def test_a_resumed_match_keeps_its_place_and_its_length(native):
    with Desk(game_show("draw", native=native, match=2)) as desk:
        answer(desk, FOLD_TWICE[:3])
    with Desk(after_offer(game_show("draw", native=native, match=9))) as desk:
        answer(desk, FOLD_TWICE[3:])
        scene = table_of(desk.show)
    if native:
        assert words.game_over(scene.view.stage.table) == "Match over after 2 hands"
        assert scene.view.stage.banner == "Ada won the match!"
    else:
        assert read_screen(scene.machine.memory).prompt[0] == "Match over after 2 hands"
        assert scene.playing


@pytest.mark.parametrize(
    ("media", "keys", "hand"),
    [
        ({"tape": poker_cassette}, '*LOAD "STUD-MATCH"\nOLD\nRUN\n', "1/20"),
        ({"disc": poker_disc}, "*EXEC !BOOT\n307\n", "1/7"),
        ({"disc": poker_disc}, 'PAGE=&2100\nN%=3\nCHAIN "STUDM"\n', "1/3"),
    ],
)
def test_a_match_is_on_the_cassette_and_in_the_discs_menu(media, keys, hand):
    machine = Machine(**{kind: make() for kind, make in media.items()})
    machine.type(keys + "1")
    assert machine.run_until_input(60)
    screen = read_screen(machine.memory)
    assert (screen.hand, screen.pot) == (hand, 4)


def test_a_main_part_run_alone_says_what_to_load():
    assert headless("bbc", keys='CHAIN "DRAW-MAIN"\n').out.endswith("DRAW-POKER (disc: DRAW)\n>")


def test_the_native_table_tells_a_bet_from_a_raise_and_says_when_nobody_called():
    table, captions = Table(), []
    hand = [
        events.HandStarted((100, 100)),
        events.Acted(0, Move.RAISE, 8, 8),
        events.Acted(1, Move.RAISE, 49, 49),
        events.Acted(0, Move.FOLD, 8, 0),
        events.Refunded(1, 41),
        events.Paid(1, 16, 0),
    ]
    for event in hand:
        if isinstance(event, events.Acted):
            captions.append(words.caption(event, table))
        table.apply(event)
    assert captions == ["Bet £8", "Raise to £49", "Folded"]
    assert history(hand)[1:3] == ["You bet £8", "Ada raises to £49"]
    assert words.result(table) == "Nobody called. Ada wins £16."

    unanswered = [*hand[:2], events.Acted(1, Move.FOLD, 0, 0), events.Refunded(0, 8)]
    for event in (*unanswered, events.Paid(0, 0, 0)):
        table.apply(event)
    assert words.result(table) == history([*unanswered, events.Paid(0, 0, 0)])[-1]
    assert words.result(table) == "Nobody called"
