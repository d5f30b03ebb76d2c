"""The table from events alone."""

from dataclasses import replace

import pytest

from pokerref.cards import DECK
from pokerref.events import HUMAN, Acted, Dealt, Drew, Game, HandEnded, Shown
from pokerref.session import Session
from pyknock.betting import cast
from pyknock.betting.view import TableView
from tests.pyknock.betting.tables import picture


def a_hand_to_the_showdown(game):
    for seed in range(4, 100):
        session = Session(game, seed)
        events = list(session.press("5"))
        while not isinstance(events[-1], HandEnded):
            events += session.type("213" if "0" in session.prompt.keys else "3")
        if session.table.seats[HUMAN].strength and any(seat.won for seat in session.table.seats):
            return session, events
    raise LookupError("no hand reaches a showdown")


def film(game, events):
    view, pictures = TableView(game), []
    view.show(events)
    while view.busy:
        view.advance(0.47)
        pictures.append(picture(view))
    return pictures


@pytest.mark.parametrize("game", Game)
def test_a_hand_is_acted_out_with_sound_and_ends_as_the_rules_left_it(game):
    session, events = a_hand_to_the_showdown(game)
    view, seconds, heard, in_the_air = TableView(game), 0, 0, set()
    view.show(events)
    while view.busy:
        view.advance(0.05)
        seconds += 0.05
        heard += view.sound().any()
        in_the_air |= {type(flight.thing).__name__ for flight in view.stage.flights}
    assert view.stage.table == session.table
    assert in_the_air == {"int", "ChipColour"}
    assert heard > 10
    assert 5 < seconds < 40


@pytest.mark.parametrize("game", Game)
def test_nothing_on_screen_depends_on_an_opponents_hidden_cards(game):
    _, events = a_hand_to_the_showdown(game)
    events = events[: next(n for n, event in enumerate(events) if isinstance(event, Shown))]

    def with_other_cards(seats):
        for event in events:
            if isinstance(event, Dealt) and event.seat in seats and not event.face_up:
                yield replace(event, card=DECK[event.card - 4])
            elif isinstance(event, Drew) and event.seat in seats:
                yield replace(event, cards=tuple(DECK[card - 4] for card in event.cards))
            else:
                yield event

    assert film(game, with_other_cards(cast.CAST)) == film(game, events)
    assert film(game, list(with_other_cards([HUMAN]))[:12]) != film(game, events[:12])


def test_an_event_waits_for_its_cue():
    _, events = a_hand_to_the_showdown(Game.STUD)
    view = TableView(Game.STUD)
    view.cue = lambda event: not isinstance(event, Acted)
    view.show(events)
    view.advance(30)
    assert view.held
    assert [seat.move for seat in view.stage.table.seats] == [None] * 6


def test_every_opponent_has_a_face_of_his_own_for_every_mood():
    faces = {cast.portrait(seat, mood).pixels.tobytes() for seat in cast.CAST for mood in cast.Mood}
    assert len(faces) == 5 * len(cast.Mood)
