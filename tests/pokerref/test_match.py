import pytest

from pokerref.events import HUMAN, Anted, GameEnded, HandStarted
from pokerref.match import is_over, leaders
from pokerref.prompts import RETURN, AskAnotherGame, AskHowMany, AskMove
from pokerref.session import Session
from pokerref.stakes import Stakes


def play(session, move="1", until=lambda session: isinstance(session.prompt, AskAnotherGame)):
    told = []
    while not until(session):
        told += session.press({AskMove: move, AskHowMany: "0"}.get(type(session.prompt), RETURN))
    return told


@pytest.mark.parametrize("game", ["draw", "stud"])
@pytest.mark.parametrize("match", [1, 7])
def test_a_match_lasts_its_hands_and_the_next_is_as_long(game, match):
    session = Session(game, 5, match)
    for keys in ("3", "Y1"):
        told = session.type(keys) + play(session)
        assert sum(isinstance(event, HandStarted) for event in told) == match
        assert told[-1] == GameEnded(won=False)
        assert session.table.seats[HUMAN].cash == 100 - 2 * match


def test_a_match_ends_early_where_the_manuals_game_would():
    session = Session("stud", 5, 99)
    session.press("1")
    play(session)
    assert session.table.seats[HUMAN].cash == 0
    assert session.table.hands < 99
    assert is_over([200, 0], 3, 20) and is_over([0, 150, 150], 3, 20)
    assert not is_over([1, 199], 19, 20) and not is_over([1, 199], 500, None)


def test_whoever_has_most_wins_and_equals_share():
    assert leaders([90, 120, 90]) == (1,)
    assert leaders([110, 80, 110]) == (0, 2)
    verdicts = set()
    for seed in range(1, 20):
        session = Session("draw", seed, 2)
        session.press("2")
        play(session, move="3")
        mine, *theirs = (seat.cash for seat in session.table.seats)
        assert session.prompt.won == (mine >= max(theirs))
        verdicts.add(session.prompt.won)
    assert verdicts == {True, False}


def test_a_draw_match_has_a_hundred_each_an_ante_of_two_and_a_limit_of_twenty():
    session = Session("draw", 1, 20)
    told = session.press("1")
    assert told[1:4] == [HandStarted((100, 100)), Anted(0, 2), Anted(1, 2)]
    assert session.prompt.options.most == 20


def test_other_stakes_can_be_given():
    session = Session("draw", 1, stakes=Stakes(cash=50, ante=3, limit=7))
    session.press("1")
    assert (session.table.seats[HUMAN].cash, session.prompt.options.most) == (47, 7)


def test_a_resumed_match_ends_as_it_would_have():
    session = Session("draw", 9, 6)
    session.press("2")
    play(session, until=lambda session: session.table.hands == 4)
    resumed = Session.resume(session.position)
    assert play(resumed) == play(session)
    assert resumed.table == session.table


@pytest.mark.parametrize("match", [0, 100])
def test_a_match_is_from_one_to_ninety_nine_hands(match):
    with pytest.raises(ValueError, match="1 to 99"):
        Session("stud", 1, match)
