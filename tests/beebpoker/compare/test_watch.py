"""Side by side, through real pygame events."""

from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.show import Show
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.comparison import BettingCrossCheck
from beebpoker.games.betting.program.screen import read_screen
from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import host, pygame
from beebpoker.hosts.window.player import Player
from beebpoker.screens.menu import entries
from beebpoker.screens.side_by_side import picture as watch_picture
from beebpoker.screens.side_by_side.play import SideBySidePlay
from pokerref.events import Game
from pokerref.prompts import AskAmount, AskHowMany
from pyknock.ega.palette import PALETTE, Colour
from tests.beebpoker.desk import Desk
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.starting import chosen_show, table_of
from tests.pyknock.betting.tables import seed_where


@pytest.fixture(autouse=True)
def large_desktop(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])


def watch_show(game, seed, level=None, script_hands=0):
    request = Request(seed=seed, level=level)
    return SideBySidePlay(GAMES[game], request, Journal(), script_hands).show()


def run(scene, seconds, until=lambda: False):
    """Time passes without the cost of drawing."""
    for _ in range(seconds * 10):
        if until():
            return
        scene.advance(0.1)


def cash_on_both(pair):
    bbc, native = read_screen(pair.machine.memory).seats, pair.table.view.stage.table.seats
    return [seat.cash for seat in bbc], [seat.cash for seat in native]


def test_one_keyboard_and_mouse_play_both_and_the_bbcs_pixels_are_whole():
    with Desk(watch_show(Game.DRAW, seed_where(Game.DRAW, "2412\r", AskHowMany))) as desk:
        scene, pair = table_of(desk.show), table_of(desk.show).pair
        desk.type("2é")
        run(scene, 20, until=lambda: pair.ready)
        desk.click((640 + 570, 382))  # the native table's Raise
        assert isinstance(pair.session.prompt, AskAmount)
        desk.type("12\n")
        run(scene, 20, until=lambda: pair.ready)
        desk.tick()
        bbc, native = cash_on_both(pair)
        assert bbc == native
        assert bbc[0] == 988
        assert pair.checker.events_checked == 1 + len(pair.session.hand.events)
        pixels, palette = pair.machine.frame()
        assert np.array_equal(
            desk.picture()[36:548, :640], palette[pixels].repeat(2, 0).repeat(2, 1)
        )

        idle = pair.cycles
        run(scene, 2)
        assert pair.cycles == idle > 1_000_000
        desk.type("\x1by")
        run(scene, 4)
        assert desk.player.finished
        assert not pair.difference


def test_pause_stops_both_and_a_step_is_one_move_on_each():
    with Desk(watch_show(Game.STUD, 4)) as desk:
        scene, pair = table_of(desk.show), table_of(desk.show).pair
        desk.type(" 3")
        for antes in 1, 2, 3:
            run(scene, 3)
            assert [seat.cash for seat in pair.table.view.stage.table.seats].count(98) == antes
            assert pair.moves_printed == antes
            stopped = pair.machine.cycles
            run(scene, 1)
            assert pair.machine.cycles == stopped
            if antes == 1:
                desk.press("right")
            else:
                desk.click((980, 576))  # the Step button
        desk.press(" ")
        run(scene, 20, until=lambda: pair.ready)
        assert pair.ready


def test_the_script_plays_the_hands_that_compare_plays():
    scene = watch_show(Game.STUD, 4, level=2, script_hands=1).scene
    pair = scene.pair
    while scene.scripted and not pair.difference:
        scene.advance(0.1)
    assert (pair.hands, pair.difference) == (1, None)
    assert (
        pair.checker.events_checked
        == BettingCrossCheck(Game.STUD, Request()).run(Trial(1, 4, 2)).met["events"]
    )


def test_s_hands_over_to_the_script_and_a_key_of_the_game_takes_it_back():
    with Desk(watch_show(Game.STUD, 4, level=2)) as desk:
        scene = table_of(desk.show)
        desk.press("s")
        run(scene, 3)
        assert len(scene.pair.session.table.seats) == 3
        desk.press("4")
        keys = scene.pair.session.keys
        run(scene, 5)
        assert scene.pair.session.keys == keys


def test_a_planted_fault_stops_both_and_is_status_1(plant, monkeypatch):
    build = plant("stud", "stud/main.bas", "bet% + pot%", "bet% + pot% + 1")

    def play(show):
        with Desk(show) as desk:
            desk.type("14")
            run(table_of(show), 5)
            stopped = table_of(show).pair.machine.cycles, table_of(show).pair.session.keys
            desk.type("3s.")
            assert (table_of(show).pair.machine.cycles, table_of(show).pair.session.keys) == stopped
            assert (desk.picture()[700, 1200] == PALETTE[Colour.RED]).all()
            desk.press("escape")
            assert desk.player.finished

    monkeypatch.setattr(host, "Window", lambda: nullcontext(SimpleNamespace(play=play)))
    outcome = beebpoker("compare", "stud", "--watch", "--from", build.source)
    assert outcome.status == 1
    assert "engine: £1 to £4" in outcome.out
    assert "£1 to £5" in outcome.out


def test_the_window_goes_back_to_its_own_size_for_the_next_show():
    with Desk(watch_show(Game.STUD, 4)) as desk:
        window = desk.window
        assert window.display.size == watch_picture.WINDOW_SIZE
        Player(
            Show(table_of(desk.show).pair.table, ""),
            window.display,
            window.speaker,
            window.gamepads,
        )
        assert window.display.size == (1024, 768)


def test_json_and_watch_are_refused_together():
    outcome = beebpoker("compare", "draw", "--watch", "--json")
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)


def test_stepping_the_6502_from_the_look_inside_keeps_the_two_in_agreement():
    with Desk(watch_show(Game.STUD, 4)) as desk:
        scene, pair = table_of(desk.show), table_of(desk.show).pair
        desk.shortcut("i")
        desk.shortcut("g")
        desk.type("1")
        stopped_at, counted = pair.machine.cycles, pair.cycles
        desk.shortcut("n")
        assert 0 < pair.machine.cycles - stopped_at == pair.cycles - counted < 100_000
        desk.shortcut("i")
        run(scene, 20, until=lambda: pair.ready)
        assert pair.ready


def test_a_gamepad_takes_over_from_the_script_plays_both_and_hands_back():
    with Desk(chosen_show(entries.SIDE_BY_SIDE)) as desk:
        scene, strip = table_of(desk.show), desk.show.strip

        def push():
            for kind in pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP:
                desk.post(kind, instance_id=0, button=0)

        def choose(label):
            run(scene, 20, until=lambda: scene.pair.ready)
            strip.advance(1)
            strip.keypad.focus = [button.label for button in strip.keypad.buttons].index(label)
            push()

        push()  # the first only lights a button
        for label in "Take over", "1", "Raise", "£2":
            choose(label)
        assert scene.pair.session.keys == "142\r"
        run(scene, 20, until=lambda: scene.pair.ready)
        choose("Script")
        assert scene.scripted
        assert not scene.pair.difference
