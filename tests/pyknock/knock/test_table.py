from random import Random

import numpy as np
import pytest

from beebpoker.games.knock.saved import read_state, write_state
from pokerref.cards import parse_cards
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.opponents import OPPONENTS
from pyknock.ega import wrap
from pyknock.knock import cast, layout
from pyknock.knock.cast import CAST, Mood
from pyknock.knock.instructions import instructions
from pyknock.knock.state import Results, Settings, State
from pyknock.knock.table import KnockTable
from tests.pyknock.knock.tables import FOUR_ACES, JUNK, dealt, keys_offered, seated, settle, tap


def moves(table):
    return [str(action) for action in table.state.hand.actions]


@pytest.mark.parametrize("place", range(5))
def test_keys_1_to_5_exchange_that_card_for_the_upcard(place):
    table = seated(dealt(*JUNK))
    table.press(str(place + 1))
    assert moves(table) == [f"exchange {JUNK[0].split()[place]}"]


@pytest.mark.parametrize("key", [" ", "return", "6", "0", "y", "é", "up", "tab", "backspace"])
def test_any_other_key_draws_and_then_1_to_6_discards(key):
    table = tap(seated(dealt(*JUNK, top="Js Jh")), key)
    assert keys_offered(table) == list("123456")
    tap(table, "7", " ").press("6")
    assert moves(table) == ["draw", "discard Jh"]


@pytest.mark.parametrize("key", ["escape", "shift", "ctrl", "alt", "capslock", "f1", "f5", "f12"])
def test_escape_modifiers_and_function_keys_never_draw(key):
    assert moves(tap(seated(dealt(*JUNK)), key)) == []


def test_a_quick_discard_is_not_lost_while_the_drawn_card_is_still_in_the_air():
    table = seated(dealt(*JUNK))
    table.press(" ")
    table.press("1")
    assert moves(table) == ["draw", "discard 2c"]


def test_the_knock_is_offered_only_with_jacks_or_better_and_takes_only_y_or_n():
    assert "y" not in keys_offered(tap(seated(dealt(*JUNK, top="Js Jh")), " ", "6"))
    table = tap(seated(dealt(FOUR_ACES, *JUNK[1:])), " ", "6", " ", "1")
    assert keys_offered(table) == ["y", "n"]
    assert tap(table, "Y").state.hand.knocker == 0


@pytest.mark.parametrize(("delay", "least", "most"), [(None, 1, 2), (4, 4, 4), (0.25, 0.25, 0.25)])
def test_each_opponent_takes_the_chosen_time(delay, least, most):
    table = KnockTable(1, dealt(*JUNK, dealer=0, top="3h 3s 4c 4s", delay=delay), skip_title=True)
    seconds = 0
    while not table.waiting:
        table.advance(0.01)
        seconds += 0.01
    assert len({action.card for action in table.state.hand.actions} - {None}) == 3
    assert 3 * least - 0.02 <= seconds <= 3 * most + 0.02


def test_nothing_seen_or_heard_depends_on_an_opponents_hidden_cards():
    def watch(lils_cards):
        state = dealt(JUNK[0], lils_cards, *JUNK[2:], dealer=0, top="4c 3h Jc")
        table = KnockTable(1, state, skip_title=True)
        film = []
        while state.hand.seat in (1, 2) and not table.waiting:
            table.advance(0.15)
            film.append((table.frame()[0].tobytes(), table.sound().tobytes()))
        return film, moves(table)

    (weak, weak_moves), (strong, strong_moves) = watch("9d 9h Td Kh 8c"), watch("Jd Jh Td Kh 8c")
    assert "wait" in strong_moves
    assert "wait" not in weak_moves
    assert weak == strong


def test_the_frame_is_the_same_object_until_something_changes():
    table = seated(dealt(*JUNK))
    before = table.frame()
    table.advance(0.01)
    assert table.frame() is before
    assert tap(table, " ").frame() is not before


def test_a_refused_key_is_both_heard_and_seen_and_f3_mutes_it():
    table = tap(seated(dealt(*JUNK)), " ")
    before = table.frame()[0]
    table.press("9")
    table.advance(0.05)
    assert table.sound().any()
    assert not np.array_equal(table.frame()[0], before)
    tap(table, "f3", "9").advance(0.05)
    assert not table.sound().size


def test_the_game_stands_still_behind_a_dialog():
    table = KnockTable(1, dealt(*JUNK, dealer=0), skip_title=True)
    table.press("f1")
    table.advance(60)
    assert moves(table) == []


def test_escape_asks_before_leaving():
    table = tap(seated(dealt(*JUNK)), "escape", "n")
    assert (table.finished, moves(table)) == (False, [])
    assert tap(table, "escape", "y").finished


def test_setup_changes_the_delay_the_deck_and_the_initials_and_saves_them():
    saved = []
    table = KnockTable(1, save=lambda state: saved.append(write_state(state)))
    tap(table, "f2", "right", "right", "tab", *"jrx", "backspace", *"s!z", "escape")
    assert read_state(saved[-1]).settings == Settings(3, "JRS", four_colours=True)


def test_the_viewer_scrolls_by_line_and_by_page_and_stops_at_the_ends():
    def page(*keys):
        return tap(KnockTable(1), "f1", *keys).frame()[0].tobytes()

    assert page() == page("up") == page("pagedown", "pageup") != page("down")
    assert page("pagedown") == page(*["down"] * 20)
    assert page("end") == page(*["pagedown"] * 9)


def test_t_writes_the_instructions_only_where_the_host_allows_it():
    written = []
    tap(KnockTable(1, write_text=lambda text: written.append(text) or "Done"), "f1", "T")
    assert written == [instructions()]
    assert "t" not in keys_offered(tap(KnockTable(1), "f1", "t"))


def test_all_the_words_fit_their_places():
    assert max(map(len, instructions().splitlines())) <= 76
    for seat in CAST:
        assert cast.lines(seat).keys() == cast.lines(1).keys()
        for line in (line for lines in cast.lines(seat).values() for line in lines):
            assert len(wrap(line, layout.speech(seat).width - 8)) <= 3, line


def test_each_opponent_has_a_different_face_for_every_mood():
    assert len({cast.portrait(seat, mood).pixels.tobytes() for seat in CAST for mood in Mood}) == 24


def test_winning_the_last_chip_ends_the_game_and_counts_once_even_across_a_restart():
    state = dealt(FOUR_ACES, "", "", JUNK[3], chips=(199, 0, 0, 1))
    tap(seated(state), " ", "6", "y")
    table = tap(seated(read_state(write_state(state))), " ")
    assert "won all 200" in table.question
    assert table.state.game is None
    best = table.state.results.best_hand
    assert parse_cards(best) == parse_cards(FOUR_ACES)
    assert table.state.results == Results(
        games_won=1, hands=1, hands_won=1, knocks=1, chips=1, best_hand=best
    )
    assert tap(table, "y", " ").state.game.chips == (50, 50, 50, 50)


def test_a_new_game_replaces_a_saved_one_only_after_a_question():
    table = tap(KnockTable(1, dealt(*JUNK)), "n", "n")
    assert table.state.hand is not None
    assert tap(table, "n", "y").state.hand is None


def test_mashing_keys_and_clicking_anywhere_never_breaks_the_game():
    random, table = Random(4), KnockTable(4, State(Settings(delay=0)))
    keys = [*"123456 nY", "return", "f1", "f2", "f3", "f4", "f5", "left", "down", "shift", "\x00"]
    for step in range(900):
        table.click(random.randrange(640), random.randrange(350))
        table.press("escape" if random.random() < 0.4 else random.choice(keys))
        table.advance(random.random() * 3)
        if step % 30 == 0:
            assert table.frame()[0].max() < 16
            read_state(write_state(table.state))
        if table.finished:
            table = settle(KnockTable(step, table.state))
    assert table.state.results.hands > 3


def test_the_gentle_setting_is_saved_and_changes_who_plays():
    def play(*setup):
        saved = []
        table = KnockTable(8, save=lambda state: saved.append(write_state(state)))
        tap(table, "f2", *setup, "escape", "return", " ")
        return read_state(saved[-1]).settings.gentle, table

    for setup, opponents in (["down"], GENTLE_OPPONENTS), (["down", "up"], OPPONENTS):
        gentle, table = play(*setup)
        assert gentle == (opponents is GENTLE_OPPONENTS)
        for _ in range(40):
            tap(table, keys_offered(table)[-1])
            if hand := table.state.hand:
                again = table.state.game.deal()
                for action in hand.actions:
                    assert again.seat == 0 or action == opponents[again.seat](again.view())
                    again.play(action)
