"""A visitor with no keyboard."""

import os
from itertools import product
from random import Random

import pytest

from beebpoker.games.betting.buttons import offer_for
from beebpoker.hosts.kiosk import visit as visit_module
from beebpoker.hosts.window import pygame
from beebpoker.screens.menu.entries import BASIC
from pokerref import prompts
from pokerref.knock.game import KnockGame
from pokerref.session import Session
from pyknock.knock.state import State
from tests.beebpoker.hosts.kiosk.gallery import post
from tests.beebpoker.starting import ALL_GAMES, DRAW, KNOCK, STUD

ARCADE = "[buttons]\n" + "".join(f'choice_{n} = "key kp{n}"\n' for n in range(1, 7))

long = pytest.mark.skipif("SOAK" not in os.environ, reason="`make soak` plays this one")


def reckless(labels, last):
    """The button that ends a game soonest. At Draw, that is to bet all, stand pat and fold."""
    if last == "None" and "Fold" in labels:
        return "Fold"
    sums = [label for label in labels if label.startswith("£")]
    wanted = ["Leave", "Raise", *sums[-1:], "Knock", "Stay", "None", "Check", "Draw"]
    wanted += [label for label in labels if label.startswith("Call")]
    return next((label for label in wanted if label in labels), labels[0])


def short_game(game, presses):
    for seed in range(1, 1000):
        session, label = Session(game, seed), ""
        session.press("1")
        for _ in range(presses + seed // 10):
            choices = {choice.label: choice for choice in offer_for(session).choices}
            label = reckless(list(choices), label)
            session.type("".join(choices[label].keys))
            if isinstance(session.prompt, prompts.Gone):
                return seed
    raise AssertionError("no short game was found")


def by_touch(gallery, label):
    gallery.tap_button(label)


def by_gamepad(gallery, label):
    keypad = gallery.kiosk.activity.strip.keypad
    while not keypad.lit or keypad.buttons[keypad.focus].label != label:
        gallery.hat(1, 0)
    gallery.button(0)


def by_arcade_buttons(gallery, label):
    gallery.keys(pygame.K_KP1 + gallery.labels().index(label))


QUICKEST = [(STUD, by_gamepad), (STUD, by_arcade_buttons), (KNOCK, by_touch)]


@pytest.mark.parametrize(
    ("entry", "press"),
    [
        pytest.param(*way, marks=() if way in QUICKEST else long)
        for way in product(ALL_GAMES, [by_touch, by_gamepad, by_arcade_buttons])
    ],
)
def test_a_game_is_played_to_its_end_and_gives_way_to_the_menu(
    switch_on, monkeypatch, entry, press
):
    seed = 1 if entry == KNOCK else short_game(entry.name, 220 if entry == DRAW else 12)
    activity = visit_module.Activity
    last_chips = State(game=KnockGame(seed, chips=(6, 94, 50, 50)))
    monkeypatch.setattr("beebpoker.games.knock.play.State", lambda: last_chips)
    monkeypatch.setattr(visit_module, "Activity", lambda e, _, *rest: activity(e, seed, *rest))
    gallery = switch_on(f"skill_level = 1\n{ARCADE}", step=2)
    gallery.sit_at(entry)
    label = ""
    while gallery.kiosk.activity:
        labels = gallery.labels()
        press(gallery, label := reckless(labels, label))
        gallery.wait_for_choices()
    assert labels == ["Play again", "Leave"]
    assert gallery.kiosk.visit


@pytest.mark.parametrize("entry", [DRAW, STUD])
def test_two_touches_and_ten_seconds_bring_a_first_move_at_the_operators_level(switch_on, entry):
    gallery = switch_on("skill_level = 5")
    gallery.tap()
    gallery.tap_entry(entry)
    assert gallery.wait_for_choices() < 9.5
    assert gallery.labels() == ["Fold", "Check", "Raise"]
    assert len(gallery.kiosk.activity.scene.session.table.seats) == 6


@pytest.mark.parametrize("game", ["draw", "stud"])
def test_every_button_offered_is_accepted_by_the_rules(game):
    random, session, seen = Random(1), Session(game, 1), set()
    for _ in range(600):
        choices = [c for c in offer_for(session).choices if c.label != "Leave"]
        assert 1 <= len(choices) <= 6
        seen.add(type(session.prompt))
        for key in random.choice(choices).keys:
            assert key in session.prompt.keys
            session.press(key)
            assert not getattr(session.prompt, "refusal", None)
    assert {prompts.AskLevel, prompts.AskAmount, prompts.AskNextHand} <= seen


def test_a_card_keeps_its_button_when_another_is_chosen(switch_on):
    gallery = switch_on("skill_level = 1", step=1)
    gallery.sit_at(DRAW)
    while "None" not in gallery.labels():
        gallery.tap_button(gallery.labels()[1])
        gallery.wait_for_choices()
    layouts = []
    for label in "2", "Card 1":
        gallery.tap_button(label)
        gallery.wait_for_choices()
        layouts.append({b.label: b.box for b in gallery.kiosk.activity.strip.keypad.buttons})
    del layouts[0]["Card 1"]
    assert layouts[0] == layouts[1]


def test_one_tap_is_one_press_however_the_screen_reports_it(switch_on):
    gallery = switch_on(step=0.05)
    gallery.tap()
    gallery.wait(0.2)
    point = gallery.point_of(gallery.kiosk.visit.menu.boxes[2])
    for report in "twice", "as a mouse that moves first":
        gallery.kiosk.visit = None
        gallery.wait(0.2)
        if report == "twice":
            gallery.tap(point)
        else:
            post(pygame.MOUSEMOTION, pos=(0, 100), touch=False)
            post(pygame.MOUSEMOTION, pos=point, touch=False)
        post(pygame.MOUSEBUTTONDOWN, pos=point, button=1, touch=False)
        gallery.wait(0.2)
        assert gallery.kiosk.visit
        assert not gallery.kiosk.activity, report
    gallery.tap(point)
    assert gallery.kiosk.activity.entry == KNOCK


@pytest.mark.parametrize("entry", [KNOCK, BASIC])
def test_how_to_play_covers_the_game_until_the_next_touch_which_does_nothing_else(switch_on, entry):
    gallery = switch_on("basic_prompt = true")
    gallery.sit_at(entry)
    table = gallery.picture()
    gallery.tap_button("Help")
    assert (gallery.picture() != table).any(axis=2).mean() > 0.5
    gallery.tap_button("Menu")
    assert gallery.kiosk.activity
    assert not gallery.kiosk.visit.helping


def test_the_basic_demo_runs_and_is_stopped_by_touch(switch_on):
    gallery = switch_on("basic_prompt = true", step=0.5)
    gallery.sit_at(BASIC)
    for label in "Demo", "RUN", "Escape":
        gallery.tap_button(label)
        gallery.wait(1)
    assert "Escape at line" in gallery.kiosk.activity.scene.take_transcript()
