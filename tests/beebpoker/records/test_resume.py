import json
import shutil
from functools import cache
from pathlib import Path

import click
import pytest

from beebpoker.core.buttons import NOTHING
from beebpoker.games.betting.program.screen import read_screen
from beebpoker.games.betting.saved import State, read_saved
from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.window import Window
from beebpoker.screens.resume_offer import ResumeOffer
from pokerref.cards import cards_text
from pokerref.events import Acted, Game, Move
from pokerref.prompts import AskNextHand
from pokerref.session import Session
from tests.beebpoker import samples
from tests.beebpoker.desk import Desk
from tests.beebpoker.records.playing import (
    answer,
    keys_for,
    keys_to_the_end,
    make_the_engines_opponents_fold,
)
from tests.beebpoker.shell import headless
from tests.beebpoker.starting import chosen_show, game_show, read_record, table_of

either_side = pytest.mark.parametrize("native", [False, True], ids=["emulated", "native"])


@pytest.fixture(autouse=True)
def known_cards(monkeypatch):
    monkeypatch.setattr("beebpoker.core.play.fresh_seed", lambda: 1983)


@pytest.fixture
def plant(user_folder):
    def copy(name):
        user_folder.mkdir(exist_ok=True)
        sample = samples.sample(f"{name}-version-1.json")
        return Path(shutil.copy(sample, user_folder / f"{name}.json"))

    return copy


def after_offer(show, key="\n"):
    assert isinstance(table_of(show), ResumeOffer)
    with Desk(show) as desk:
        desk.press(key)
        assert desk.player.finished
    return show.sequel()


def is_offered(game, native, **flags):
    return isinstance(table_of(game_show(game, native=native, **flags)), ResumeOffer)


@either_side
def test_a_resumed_game_goes_on_as_if_the_window_had_never_closed(native, tmp_path):
    with Desk(game_show(Game.STUD, native=native)) as desk:
        answer(desk, "21\n41")
    record = tmp_path / "rest.jsonl"
    with Desk(after_offer(game_show(Game.STUD, native=native, record=record))) as desk:
        answer(desk, "\n1\n")
        scene = table_of(desk.show)
    unbroken = Session(Game.STUD, 1983)
    unbroken.type("21\r41\r1\r")
    assert scene.session.position == unbroken.position
    assert native or scene.playing
    assert read_record(record).hands[-1] == unbroken.hand.events


@pytest.mark.parametrize("game", list(Game))
def test_a_session_can_be_resumed_after_any_key(game):
    unbroken, resumed = Session(game, 9), Session(game, 9)
    for key in keys_for(game, 9, hands=12, level=5).replace("\n", "\r"):
        if resumed.position:
            resumed = read_saved(State(resumed).to_json(game), game=game, cpu=None).state.session
        assert resumed.press(key) == unbroken.press(key)
        assert resumed.table == unbroken.table


def test_closing_while_the_opponents_play_keeps_their_moves():
    with Desk(game_show(Game.DRAW)) as desk:
        answer(desk, "5")
        desk.press("1")
    scene = table_of(after_offer(game_show(Game.DRAW)))
    assert "Press RETURN" in read_screen(scene.machine.memory).prompt[-1]


@either_side
def test_a_crash_keeps_the_last_finished_hand(native):
    with Desk(game_show(Game.STUD, native=native)) as desk:
        answer(desk, "11")
        assert is_offered(Game.STUD, native)


@either_side
def test_a_game_that_the_player_leaves_is_kept_as_it_was_before_he_asked(native):
    with Desk(game_show(Game.STUD, native=native)) as desk:
        answer(desk, "11\n")
        position = table_of(desk.show).session.position
        answer(desk, ["escape", "n", "escape"])
        desk.press("y")
        desk.wait(3.2 if native else 0.5)
        assert desk.player.finished
    assert table_of(after_offer(game_show(Game.STUD, native=native))).session.position == position


def test_a_game_run_again_at_the_prompt_does_not_replace_the_one_that_was_left(user_folder):
    with Desk(game_show(Game.STUD, ends_with_game=False)) as desk:
        answer(desk, ["1", "escape", "y"])
        left = (user_folder / "stud.json").read_bytes()
        answer(desk, "RUN\n2")
    assert (user_folder / "stud.json").read_bytes() == left
    assert (user_folder / "stud-2.json").exists()


@either_side
def test_a_game_that_is_over_is_not_offered_again(native):
    *all_but_last, last = keys_to_the_end(Game.STUD, 1983)
    with Desk(game_show(Game.STUD, native=native)) as desk:
        answer(desk, all_but_last)
        assert is_offered(Game.STUD, native)
        answer(desk, last)
        assert not is_offered(Game.STUD, native)


@either_side
def test_a_crash_keeps_a_hand_that_was_hurried_past(native):
    with Desk(game_show(Game.STUD, native=native)) as desk:
        answer(desk, "1")
        desk.type("1\n")
        answer(desk, "")
        after_the_crash = game_show(Game.STUD, native=native)
    resumed = table_of(after_offer(after_the_crash)).session
    assert resumed.position == table_of(desk.show).session.position
    assert native or resumed.table.hands == 2


def test_break_does_not_lose_the_saved_game(plant):
    saved = plant("stud")
    before = saved.read_bytes()
    with Desk(after_offer(game_show(Game.STUD))) as desk:
        desk.press("f12")
        answer(desk, "OLD\n")
    assert saved.read_bytes() == before


def test_the_saved_game_stays_until_a_new_one_is_dealt(plant):
    saved = plant("draw-native")
    before = saved.read_bytes()
    assert after_offer(game_show(Game.DRAW, native=True), "escape") is None
    with Desk(after_offer(game_show(Game.DRAW, native=True), "n")) as desk:
        assert not table_of(desk.show).session.table.seats
    assert saved.read_bytes() == before


def test_a_click_on_resume_leads_the_window_on_to_the_game(plant):
    plant("stud")
    show = chosen_show(GAMES["stud"])
    with Window() as window:
        width, height = window.display.size
        place = width // 3, height * 8 // 10
        window.display.show(table_of(show).frame(), table_of(show).aspect, None, None)
        sequel, games = show.sequel, []

        def close_the_game():
            games.append(sequel())
            pygame.event.post(pygame.event.Event(pygame.QUIT))
            return games[0]

        show.sequel = close_the_game
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
        assert not window.play(show)
    assert games[0].strip
    assert read_screen(table_of(games[0]).machine.memory).pot == 6


def test_native_version_1_goes_on_against_other_opponents(plant, monkeypatch):
    plant("draw-native")
    make_the_engines_opponents_fold(monkeypatch)
    with Desk(after_offer(game_show(Game.DRAW, native=True))) as desk:
        answer(desk, "5\n")
        hand = table_of(desk.show).session.hand
    assert cards_text(hand.cards[0]) == "Kd 8h 7c 4c 7s"
    assert Acted(0, Move.RAISE, 15, 15) in hand.events
    assert hand.betting.live == [True, False, False]


@pytest.mark.parametrize("memory", [None, {}, {"heat": [9], "grudges": [-1, 2]}])
def test_version_1_is_whole_in_mid_game_whatever_its_opponents_had_noticed(plant, memory):
    document = json.loads(plant("stud-native").read_text())
    if memory is not None:
        document["position"]["memory"] = memory
    saved = read_saved(json.dumps(document).encode(), game=Game.STUD, cpu=None)
    session = saved.state.session
    assert saved.preview.summary == (
        "Hand 8: You £102, Ada £18, Bert £6, Cleo £82, Dot £96, Eddie £184; £112 in the pot."
    )
    assert cards_text(session.hand.cards[0]) == "2s Jd 5s Th"
    session.type("3" * 50)
    assert session.prompt == AskNextHand()
    assert sum(seat.cash for seat in session.table.seats) == 600


def test_emulated_version_1_runs_its_own_program_unshadowed(plant, tmp_path):
    saved = plant("stud")
    record = tmp_path / "rest.jsonl"
    show = after_offer(game_show(Game.STUD, record=record, ends_with_game=True))
    assert "another version of the BASIC program" in show.notices()[0]
    with Desk(show) as desk:
        assert "£1_" in read_screen(table_of(show).machine.memory).prompt[-1]
        before = saved.read_bytes()
        answer(desk, ["backspace", *"0\n1"])
        assert saved.read_bytes() != before, "a crash would lose all since it was resumed"
        assert show.strip.play.offer() == NOTHING
        assert not desk.player.finished
    assert read_record(record).hands == []
    with Desk(after_offer(game_show(Game.STUD))) as desk:
        assert read_screen(table_of(desk.show).machine.memory).seats[0].status == "Folded"
        answer(desk, ["escape", "y"])
        assert desk.player.finished
    scene = table_of(after_offer(game_show(Game.STUD)))
    assert "Press RETURN" in read_screen(scene.machine.memory).prompt[-1]


def test_seeded_and_headless_runs_leave_saved_games_alone(plant, user_folder):
    saved = plant("draw-native")
    before = saved.read_bytes()
    headless("draw", "--native", keys="11\n")
    with Desk(game_show(Game.DRAW, seed=4, native=True)) as desk:
        answer(desk, "11\n")
    assert [file.read_bytes() for file in user_folder.iterdir()] == [before]


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("draw-native", '"machine": null}', ""),
        ("draw-native", '"stock": "Qc', '"stock": "Kd'),
        ("draw-native", '"hands": 1', '"hands": "one"'),
        ("draw-native", ', {"event": "round", "round": 0}', ""),
        ("stud", '"machine": "', '"machine": "AAAA'),
    ],
)
def test_a_damaged_game_is_set_aside_and_a_new_one_starts(plant, name, right, wrong):
    saved = plant(name)
    damaged = saved.read_text().replace(right, wrong)
    saved.write_text(damaged)
    show = game_show(Game(name[:4]), native="native" in name)
    assert "is damaged" in show.notices()[0]
    assert saved.with_stem(f"{name}-damaged-1").read_text() == damaged


def test_a_game_from_a_later_release_is_left_as_it_is(plant):
    saved = plant("draw-native")
    saved.write_text(later := json.dumps(json.loads(saved.read_text()) | {"version": 3}))
    show = game_show(Game.DRAW, native=True)
    assert "newer beebpoker" in show.notices()[0]
    with Desk(show) as desk:
        answer(desk, "1")
    assert saved.read_text() == later


def test_so_is_one_whose_machine_alone_is_of_a_later_version(plant, monkeypatch):
    saved = plant("stud")
    before = saved.read_bytes()
    monkeypatch.setattr("bbc.snapshot.VERSION", 0)
    assert "newer beebpoker" in game_show(Game.STUD).notices()[0]
    assert saved.read_bytes() == before


def test_asking_for_a_core_that_is_not_installed_loses_nothing(plant, monkeypatch):
    saved = plant("stud")
    monkeypatch.setattr("bbc.cpu.choice._fast_core_fault", cache(lambda aide: "it needs numba"))
    monkeypatch.setattr("bbc.cpu.choice.find_spec", lambda name: None)
    with pytest.raises(click.UsageError, match="needs numba"):
        game_show(Game.STUD, cpu="fast")
    assert list(saved.parent.iterdir()) == [saved]


def test_a_game_saved_on_the_fast_core_goes_on_with_py65():
    with Desk(game_show(Game.STUD)) as desk:
        answer(desk, "14")
    with Desk(after_offer(game_show(Game.STUD, cpu="py65"))) as desk:
        answer(desk, "3")
        scene = table_of(desk.show)
        assert (scene.machine.core, scene.playing) == ("py65", True)
        assert "£3_" in read_screen(scene.machine.memory).prompt[-1]
