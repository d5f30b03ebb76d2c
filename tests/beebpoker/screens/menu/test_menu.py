import pytest

from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.menu_tour import page_show
from beebpoker.hosts.window.player import Player
from beebpoker.records.preferences import Preferences
from beebpoker.screens.menu import entries
from beebpoker.screens.menu.home import Home
from pyknock.ega import HEIGHT, WIDTH
from tests.beebpoker.desk import Desk
from tests.beebpoker.shell import beebpoker


@pytest.fixture
def menu():
    return Home(entries.menu_entries(), Preferences())


@pytest.fixture
def desk(menu):
    with Desk(page_show(menu)) as desk:
        yield desk


def middle_of(desk, box):
    width, height = desk.window.display.size
    return box.centre[0] * width // WIDTH, box.centre[1] * height // HEIGHT


def pad(kind, **fields):
    return pygame.event.Event(kind, instance_id=0, **fields)


def key(host_key, text="", mod=0):
    return pygame.event.Event(pygame.KEYDOWN, key=host_key, unicode=text, mod=mod)


@pytest.mark.parametrize(
    ("keys", "entry"),
    [
        (["return"], GAMES["draw"]),
        (["right", " "], GAMES["stud"]),
        (["3"], GAMES["knock"]),
        (["down", "return"], entries.BASIC),
        (["escape"], None),
    ],
)
def test_the_keyboard_chooses(desk, menu, keys, entry):
    for name in keys:
        desk.press(name)
    assert (menu.finished, menu.chosen) == (True, entry)


def test_the_highlight_follows_the_mouse(desk, menu):
    desk.post(pygame.MOUSEMOTION, pos=middle_of(desk, menu.boxes[2]))
    desk.press("return")
    assert menu.chosen == GAMES["knock"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_click_or_a_tap_chooses_and_a_tap_asks_for_buttons(desk, menu, touch):
    desk.post(pygame.MOUSEBUTTONDOWN, pos=middle_of(desk, menu.boxes[1]), button=1, touch=touch)
    assert (menu.chosen, desk.player.keyless) == (GAMES["stud"], touch)


def test_a_stick_that_trembles_moves_the_highlight_once(desk, menu):
    for push in 0.3, 0.7, 0.55, 0.65, 0.5, 1, 0:
        desk.post(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=push)
    desk.post(pygame.JOYBUTTONDOWN, instance_id=0, button=0)
    assert menu.chosen == GAMES["stud"]


def titles_seen(monkeypatch, events):
    """Run plain `beebpoker`, with one event a frame."""
    seen, events, tick = [], iter(events), Player.tick

    def ticking(player, seconds):
        if seen[-1:] != [title := pygame.display.get_caption()[0]]:
            seen.append(title)
        pygame.event.post(next(events))
        tick(player, seconds)

    monkeypatch.setattr(Player, "tick", ticking)
    assert beebpoker().status == 0
    return seen


@pytest.mark.parametrize("place", range(len(entries.menu_entries())))
def test_each_entry_opens_and_leaving_it_returns_to_the_menu(monkeypatch, place):
    choose = key(pygame.K_1 + place, str(place + 1))
    leave = key(pygame.K_l, "l", pygame.KMOD_LALT | pygame.KMOD_GUI)
    which_game = [key(pygame.K_1, "1")] * (entries.menu_entries()[place] == entries.SIDE_BY_SIDE)
    first, _, last = titles_seen(monkeypatch, [choose, *which_game, leave, key(pygame.K_ESCAPE)])
    assert first == last == "beebpoker"


def test_a_gamepad_opens_a_game_and_comes_back(monkeypatch):
    def hat(x, y):
        return [pad(pygame.JOYHATMOTION, value=(x, y)), pad(pygame.JOYHATMOTION, value=(0, 0))]

    fire = [pad(pygame.JOYBUTTONDOWN, button=0), pad(pygame.JOYBUTTONUP, button=0)]
    to_knock, to_menu_button = hat(1, 0) * 2, hat(0, 1) * 2 + hat(1, 0)
    events = [*to_knock, *fire, *to_menu_button, *fire, pygame.event.Event(pygame.QUIT)]
    assert titles_seen(monkeypatch, events) == ["beebpoker", "Knock Poker", "beebpoker"]


def test_with_no_display_it_does_what_draw_does(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none such")
    monkeypatch.chdir(tmp_path)
    assert "no display" in beebpoker().out
