"""Two copies of the program that share the user's folder."""

from dataclasses import replace

import pytest

from beebpoker.core.request import Request, Side
from beebpoker.games.knock.saved import read_state, write_state
from beebpoker.games.registry import GAMES
from beebpoker.records.file_journal import FileJournal
from pokerref.knock.game import KnockGame
from pyknock.knock.state import Results, State


def draw():
    return FileJournal(GAMES["draw"], Request(side=Side.NATIVE))


def dealt(level, resume=True):
    play = draw().start(resume)
    play.enter(str(level))
    return play


def offered_in_turn():
    """The number at each saved game's table, as one after another is finished."""
    seats = []
    while (journal := draw()).preview:
        seats.append(len(journal.start().session.table.seats))
        journal.forget()
    return seats


def test_each_keeps_its_game_and_both_are_offered():
    first, second = draw().start(), draw().start()
    first.enter("1")
    second.enter("4")
    assert "is kept as" in second.journal.take_notices()[0]
    first.close()
    second.close()
    assert sorted(offered_in_turn()) == [2, 5]


def test_a_new_game_does_not_lose_one_that_is_still_being_played():
    first = dealt(1)
    dealt(4, resume=False).close()
    first.close()
    assert sorted(offered_in_turn()) == [2, 5]


def test_the_end_of_one_game_does_not_remove_the_other():
    first = dealt(1)
    dealt(4, resume=False)
    first.journal.forget()
    assert offered_in_turn() == [5]


@pytest.fixture
def knock(user_folder):
    user_folder.mkdir()
    (user_folder / "knock.json").write_bytes(write_state(State(results=Results(hands=10))))

    def open_copy():
        journal = FileJournal(GAMES["knock"], Request())
        state = journal.start().scene.state
        return state, lambda: journal.save(write_state(state))

    return open_copy


def test_knocks_results_and_settings_add_up(knock, user_folder):
    (first, save_first), (second, save_second) = knock(), knock()
    first.settings.initials, second.settings.sound = "AB", False
    first.results.best_hand, second.results.best_hand = "As Ad Ah 3c 2d", "Ks Kd 5h 3c 2d"
    for _ in range(3):
        first.results.hands += 1
        first.results.chips -= 5
        save_first()
        second.results.hands += 2
        save_second()
    kept = read_state((user_folder / "knock.json").read_bytes())
    assert kept.results == Results(hands=19, chips=-15, best_hand="As Ad Ah 3c 2d")
    assert (kept.settings.initials, kept.settings.sound) == ("AB", False)


def test_knock_offers_the_other_copys_game_when_this_ones_is_over(knock):
    (first, save_first), (second, save_second) = knock(), knock()
    first.game, second.game = KnockGame(1), KnockGame(2)
    for number in 2, 3:
        first.game, second.game = (replace(s.game, number=number) for s in (first, second))
        save_first()
        save_second()
    offered = []
    while (opened := knock())[0].game:
        state, save = opened
        offered.append((state.game.seed, state.game.number))
        state.game = None
        save()
    assert offered == [(2, 3), (1, 3)]
