"""The side panel, the last hand and the ending, by the mouse alone, in every game."""

import pytest

from beebpoker.records.past_games import past_games
from beebpoker.records.results_file import ResultsFile
from beebpoker.screens.ending import Ending
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import GAMES, game_show

TABLES = {"draw": {}, "stud": {"native": True}, "knock": {}}


class Seat:
    def __init__(self, desk):
        self.desk, self.companion = desk, desk.show.companion
        self.play = self.companion._play

    def rest(self):
        for _ in range(2000):
            self.desk.show.front.advance(0.1)
            if self.play.offer().choices and self.play.scene.waiting:
                break
        self.desk.tick()

    def move(self):
        offer = self.play.offer()
        self.play.enter(offer.choices[self.play.suggestion(offer)].keys)
        self.rest()

    def play_until(self, done):
        self.rest()
        for _ in range(200):
            if done():
                return
            self.move()
        raise AssertionError("it never came")

    def click(self, label):
        [action] = [each for each in self.companion.panel.actions if each.label == label]
        self.desk.click_at(*action.box.centre, pane=1)

    def panel(self):
        return self.companion.panel.frame()[0].tobytes()


@pytest.fixture(params=TABLES)
def name(request):
    return request.param


@pytest.fixture
def seat(name):
    with Desk(game_show(name, match=2, **TABLES[name])) as desk:
        yield Seat(desk)


def test_each_tab_shows_a_page_of_its_own_and_a_right_click_brings_the_panel_back(seat):
    seat.play_until(lambda: seat.play.journal.scorekeeper.last_hand)
    pages = []
    for label in "Help", "Log", "Score", "Help":
        seat.click(label)
        pages.append(seat.panel())
    assert len(set(pages[:3])) == 3
    assert pages[3] == pages[0]
    seat.click("Hide")
    assert seat.companion.panel is None
    seat.desk.click((5, 5), button=3)
    assert seat.panel() == pages[0]


def test_the_last_hand_is_replayed_face_up_and_the_table_is_left_as_it_was(seat):
    seat.rest()
    seat.click("Last hand")
    assert seat.companion.cover is None
    seat.play_until(lambda: seat.play.journal.scorekeeper.last_hand)
    events = list(seat.play.journal.hand)
    seat.click("Last hand")
    assert seat.companion.cover.driver.face_up
    seat.desk.wait(1)
    seat.click("Last hand")
    assert (seat.companion.cover, list(seat.play.journal.hand)) == (None, events)


def test_a_match_ends_on_its_standings_and_is_kept_unasked(seat, name):
    seat.play_until(lambda: isinstance(seat.companion.cover, Ending))
    ending, card = seat.companion.cover, seat.play.journal.scorekeeper.card
    assert sum(card.money[-1]) == sum(card.money[0])
    [table] = [each for each in ending.actions() if each.label == "The table"]
    seat.desk.click_at(*table.box.centre)
    assert seat.companion.cover is None
    seat.click("Score")
    assert isinstance(seat.companion.cover, Ending)
    assert sum(tally.hands for tally in ResultsFile().of(GAMES[name]).values()) == card.hands
    assert len(past_games()) == 1


def test_a_seeded_game_is_not_kept(name):
    with Desk(game_show(name, match=1, seed=5, **TABLES[name])) as desk:
        seat = Seat(desk)
        seat.play_until(lambda: isinstance(seat.companion.cover, Ending))
    assert (past_games(), ResultsFile().of(GAMES[name])) == ([], {})
