"""A game that is only registered gets everything, with no other edit."""

import json

import pytest

from beebpoker.core.request import Side
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.counts import read_counts
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.menu_tour import page_show
from beebpoker.records.preferences import Preferences
from beebpoker.screens.menu.entries import menu_entries
from beebpoker.screens.menu.home import Home
from beebpoker.screens.playback.scene import replay_show
from pyknock.ega import WIDTH
from tests.beebpoker.desk import Desk
from tests.beebpoker.high_card import HighCard
from tests.beebpoker.hosts.kiosk.gallery import Gallery
from tests.beebpoker.hosts.terminal.line import Line
from tests.beebpoker.shell import beebpoker, headless
from tests.beebpoker.starting import chosen_show, game_show, read_record


@pytest.fixture(autouse=True)
def game(monkeypatch):
    monkeypatch.setitem(GAMES, "high", HighCard())
    return GAMES["high"]


def test_it_is_on_the_menu_and_is_played_in_the_window_by_keys_or_buttons(game):
    menu = Home(menu_entries(), Preferences())
    assert all(box.x >= 0 and box.right <= WIDTH for box in menu.boxes)
    with Desk(page_show(menu)) as desk:
        desk.press("4")
    with Desk(chosen_show(menu.chosen)) as desk:
        desk.press("f")
        for _ in range(2):  # the first only lights a button
            desk.post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
            desk.post(pygame.JOYBUTTONUP, instance_id=0, button=0)
        assert (menu.chosen, desk.show.scene.dealt.purse) == (game, 8)


def test_it_is_saved_offered_again_and_forgotten_when_it_ends(user_folder):
    with Desk(game_show("high")) as desk:
        desk.type("fff")
        dealt = desk.show.scene.dealt
    with Desk(offer := game_show("high")) as desk:
        desk.press("return")
    with Desk(offer.sequel()) as desk:
        assert desk.show.scene.dealt == dealt
        desk.type("f" * 7)
        assert desk.show.front.card.headline() == "You are cleaned out"
        assert not desk.player.finished
        desk.press("escape")
        assert desk.player.finished
    assert not (user_folder / "high.json").exists()


def test_it_has_a_command_and_a_match_of_it_is_recorded_checked_and_replayed(tmp_path):
    assert "One card each" in beebpoker("--help").out
    file = tmp_path / "high.jsonl"
    played = headless("high", "--seed", 1, "--match", 2, "--record", file, keys="fff")
    assert (played.status, played.out.splitlines()[-1]) == (0, "You fold, and have 8")
    assert "2 hands checked" in beebpoker("replay", file, "--headless").out
    with Desk(replay_show(read_record(file), Side.NATIVE)) as desk:
        desk.press("right")
        assert desk.show.scene.caption == "You fold, and have 9"
    file.write_text(file.read_text().replace('"purse": 8', '"purse": 11'))
    assert "line 5: the rules give" in beebpoker("replay", file, "--headless").err


def test_it_is_played_in_a_terminal(monkeypatch):
    monkeypatch.setattr("beebpoker.hosts.window.display.has_display", lambda: False)
    with Line() as line:
        line.expect("4 High Card, in sentences(?s:.*)> ")
        line.type("4")
        line.expect(r"You hold the \w+ of \w+ 1 Fold, 2 Bet\?\n> ")
        line.type("1")
        line.expect("You fold, and have 9")


def test_it_is_measured_in_the_arena():
    def arena(*flags):
        return json.loads(beebpoker("arena", "high", "--against", "timid", "--json", *flags).out)

    assert arena("--hands", 10)["mean"] == -1
    assert arena("--games", 1)["median_hands"] == 10
    assert "bold, timid" in beebpoker("arena", "--help").out


def test_the_kiosk_shows_it_playing_offers_it_explains_it_and_counts_it(game, tmp_path):
    with Gallery(tmp_path) as gallery:
        assert game in [each.game for each in gallery.kiosk.settings.menu]
    with Gallery(tmp_path, 'games = "high"\npanels = []') as gallery:
        gallery.wait(6)
        assert gallery.kiosk.attract.demo.scene.number > 1
        gallery.sit_at(game)
        gallery.tap_button("Fold")
        assert gallery.scene.dealt.purse == 9
        table = gallery.picture()
        gallery.tap_button("Help")
        assert (gallery.picture() != table).any(axis=2).mean() > 0.5
        gallery.kiosk.counts.save()
    assert [name for _, name in read_counts(tmp_path).games] == ["high"]
