"""A visitor with no keyboard."""

import os
from itertools import product
from random import Random

import pytest

from beebpoker.games.betting.buttons import offer_for
from beebpoker.games.betting.program.screen import font_of, read_screen
from beebpoker.hosts.kiosk.counts import read_counts
from beebpoker.hosts.window import pygame
from beebpoker.screens.menu.entries import BASIC
from pokerref import prompts
from pokerref.events import HUMAN, Drew
from pokerref.knock.events import Decided, Showed
from pokerref.knock.game import KnockGame
from pokerref.ranking import describe, strength
from pokerref.session import Session
from pyknock.knock.state import State
from tests.beebpoker.hosts.kiosk.gallery import post
from tests.beebpoker.starting import ALL_GAMES, DRAW, KNOCK, STUD

ARCADE = "[buttons]\n" + "".join(f'choice_{n} = "key kp{n}"\n' for n in range(1, 7))

long = pytest.mark.skipif("SOAK" not in os.environ, reason="`make soak` plays this one")


def by_touch(gallery, label):
    gallery.tap_button(label)


def by_gamepad(gallery, label):
    while [box.centre for box in gallery.kiosk.highlights] != [gallery.point_of(label)]:
        gallery.hat(1, 0)
    gallery.button(0)


def by_arcade_buttons(gallery, label):
    labels = gallery.labels() if gallery.kiosk.activity else gallery.buttons()
    gallery.keys(pygame.K_KP1 + labels.index(label))


def play_to_the_end(gallery, press=by_touch):
    """Gives all that was written at each question."""
    read = []
    while activity := gallery.kiosk.activity:
        read.append(gallery.words())
        press(gallery, gallery.labels()[activity.play.suggestion(activity.offer)])
        gallery.wait_for_choices()
    return read


QUICKEST = [(STUD, by_gamepad), (DRAW, by_arcade_buttons), (KNOCK, by_touch)]


@pytest.mark.parametrize(
    ("entry", "press"),
    [
        pytest.param(*way, marks=() if way in QUICKEST else long)
        for way in product(ALL_GAMES, [by_touch, by_gamepad, by_arcade_buttons])
    ],
)
def test_a_match_ends_in_its_result_and_a_thank_you(switch_on, user_folder, entry, press):
    hands = 5 if "SOAK" in os.environ else 2
    gallery = switch_on(f"skill_level = 1\nmatch_hands = {hands}\n{ARCADE}", step=1)
    gallery.sit_at(entry)
    read = play_to_the_end(gallery, press)
    card = gallery.kiosk.page.card
    assert f"Hand {card.hands} of {hands}" in read[-1]
    assert card.hands == hands or 0 in card.money[-1]
    assert "Thank you for playing!" in gallery.words()
    assert card.currency.written(card.money[-1][0]) in gallery.words()
    press(gallery, "Finish")
    assert not gallery.kiosk.visit
    gallery.kiosk.counts.save()
    [plays] = read_counts(user_folder).games.values()
    assert (plays.started, plays.finished) == (1, 1)


def test_with_no_match_it_is_the_manuals_game_to_the_last_chip(switch_on, monkeypatch):
    last_chips = State(game=KnockGame(1, chips=(2, 98, 50, 50)))
    monkeypatch.setattr("beebpoker.games.knock.play.State", lambda: last_chips)
    gallery = switch_on("match_hands = 0", step=2)
    gallery.sit_at(KNOCK)
    assert gallery.kiosk.activity.play.request.match is None
    assert "win all that the others have" in play_to_the_end(gallery)[0]
    assert "You are cleaned out" in gallery.words()


def test_only_the_first_hand_of_a_visit_is_taught(switch_on):
    gallery = switch_on("match_hands = 2", step=2)
    gallery.sit_at(KNOCK)
    for expected in {1}, set():
        taught = set()
        while activity := gallery.kiosk.activity:
            if activity.offer.lesson in gallery.words():
                taught.add(activity.hand_number)
            else:
                assert activity.hand_number not in expected
            gallery.play_on()
        assert taught == expected
        gallery.tap_button("Play again")


def test_the_caption_says_who_has_knocked_and_who_won_with_what(switch_on):
    gallery = switch_on("match_hands = 4", step=2)
    gallery.sit_at(KNOCK)
    knocks = showdowns = 0
    while gallery.kiosk.activity:
        table, words = gallery.scene, gallery.words()
        if table.view and table.view.knocker:
            knocks += 1
            name = ["Lil", "Freddy", "Sam"][table.view.knocker - 1]
            assert f"{name} has knocked" in words or len(table.view.cards) == 6
        elif gallery.labels() == ["Go on"]:
            events = table.state.hand.events
            [winner, *_] = next(event.winners for event in events if isinstance(event, Decided))
            verb = ["You win", "Lil wins", "Freddy wins", "Sam wins"][winner]
            shown = any(isinstance(event, Showed) for event in events)
            showdowns += shown
            hand = describe(strength(table.state.hand.cards[winner]))
            assert (f"{verb}. {hand}." if shown else f"{verb} without showing.") in words
        assert " hold " not in words
        gallery.play_on()
    assert knocks and showdowns


def test_one_button_asks_the_coach_and_then_takes_his_advice(switch_on):
    gallery = switch_on(step=1)
    gallery.sit_at(KNOCK)
    gallery.play_on()
    play, entered = gallery.kiosk.activity.play, []
    advice = play.coach.advice(wait=True)
    assert advice.reason not in gallery.words()
    gallery.tap_button("Hint")
    assert advice.reason in gallery.words()
    play.enter = entered.append
    gallery.tap_button("Do that")
    assert entered == [advice.keys]


@pytest.mark.parametrize("entry", [DRAW, STUD])
def test_two_touches_and_ten_seconds_bring_a_first_move_at_the_operators_level(switch_on, entry):
    gallery = switch_on("skill_level = 5")
    gallery.tap()
    gallery.tap_entry(entry)
    assert gallery.wait_for_choices() < 9.5
    assert gallery.labels() == ["Fold", "Check", "Raise"]
    assert len(gallery.scene.session.table.seats) == 6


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


@pytest.mark.parametrize("name", ["draw", "draw-ega"])
def test_cards_are_picked_for_the_draw_by_touching_them_on_the_table(switch_on, name):
    gallery = switch_on(f'skill_level = 1\ngames = "{name}"', step=1)
    gallery.sit_at(DRAW)
    while "Keep all five" not in gallery.labels():
        gallery.tap_button(gallery.labels()[1])
        gallery.wait_for_choices()
    cards, sheet = gallery.labels()[:5], gallery.kiosk.sheet
    assert all(sheet.live.contains(*b.box.centre) for b in sheet.buttons if b.card is not None)
    gallery.tap_button(cards[0], cards[3], cards[4], cards[0], "Draw 2 cards")
    gallery.wait_for_choices()
    events = gallery.kiosk.activity.play.session.hand.events
    assert [e.places for e in events if isinstance(e, Drew) and e.seat == HUMAN] == [(3, 4)]


@pytest.mark.parametrize("name", ["knock", "stud-ega"])
def test_a_native_table_has_no_menu_of_its_own_to_open(switch_on, name):
    gallery = switch_on(f'games = "{name}"', step=1)
    gallery.sit_at(KNOCK if name == "knock" else STUD)
    gallery.play_on()
    offer = gallery.kiosk.activity.offer
    for x, y in product(range(575, 640, 16), range(205, 350, 8)):
        gallery.kiosk.page.click_picture(x, y)
    for key in "f1", "f2", "f4":
        gallery.press(key)
    assert gallery.kiosk.activity.play.offer() == offer


def test_the_bbc_tables_talk_of_keys_is_covered(switch_on):
    gallery = switch_on("skill_level = 1", step=1, size=(1024, 768))
    gallery.sit_at(STUD)
    gallery.tap_button("Fold")
    gallery.wait_for_choices()
    machine, live = gallery.scene.machine, gallery.kiosk.sheet.live
    assert "Press RETURN" in read_screen(machine.memory, font_of(machine.memory)).prompt
    before = gallery.picture()
    pixels, palette = machine.frame()
    text = gallery.kiosk.activity.play.keys_box().inset(4, 4)
    scribbled = pixels.copy()
    scribbled[text.y : text.bottom, text.x : text.right] ^= 7
    gallery.scene.frame = lambda: (scribbled, palette)
    assert live and (gallery.picture() == before).all()


def test_a_double_tap_on_raise_does_not_bet(switch_on):
    gallery = switch_on("skill_level = 1", step=1)
    gallery.sit_at(STUD)
    point, gallery.step = gallery.point_of("Raise"), 0.16
    gallery.tap(point)
    gallery.tap(point)
    gallery.wait(2)
    assert isinstance(gallery.scene.session.prompt, prompts.AskAmount)


def test_one_tap_is_one_press_however_the_screen_reports_it(switch_on):
    gallery = switch_on(step=0.05)
    gallery.tap()
    gallery.wait(0.2)
    point = gallery.point_of("Knock Poker")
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
    assert gallery.kiosk.activity.attraction.game == KNOCK


@pytest.mark.parametrize(("entry", "words"), [(KNOCK, "knock"), (BASIC, "PRINT 6*7")])
def test_help_covers_the_game_until_it_is_closed(switch_on, entry, words):
    gallery = switch_on("basic_prompt = true")
    gallery.sit_at(entry)
    table = gallery.kiosk.page
    gallery.tap_button("Help")
    assert words in gallery.words()
    gallery.tap_button("Close")
    assert gallery.kiosk.page is table


def test_about_and_the_panels_say_that_these_are_rewrites_and_whose_the_originals_were(switch_on):
    gallery = switch_on('[[panels]]\ntitle = "Ours"\npicture = "knock"')
    assert "A new rewrite of the game by Charles A. Morano" in gallery.words()
    gallery.tap()
    gallery.tap_button("About")
    for words in "new rewrites", "Margaret Stanger", "Charles A. Morano":
        assert words in gallery.words()
    gallery.tap_button("Next")
    assert "Ours" in gallery.words()
