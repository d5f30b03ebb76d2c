import pytest

from beebpoker.games.knock.saved import read_state, write_state
from pokerref.knock.game import KnockGame
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import shark
from pyknock.ega import wrap
from pyknock.knock import layout, prompts, words
from pyknock.knock.state import Settings, State
from tests.pyknock.knock.tables import FOUR_ACES, JUNK, dealt, keys_offered, seated, tap


def play_to_the_end(table):
    while "Another game" not in table.question:
        tap(table, keys_offered(table)[-1])
    return table


def test_a_match_deals_the_cards_of_the_manuals_game_and_stops_at_its_length():
    players = [shark, *OPPONENTS.values()]
    match = [hand.events for hand, _ in KnockGame(7, match=3).play_out(players)]
    manual = KnockGame(7).play_out(players)
    assert match == [next(manual)[0].events for _ in range(3)]


@pytest.mark.parametrize(
    ("chips", "won", "ending"),
    [
        ((51, 50, 50, 49), True, "You win the match after 5 hands."),
        ((49, 50, 50, 51), False, "Sam wins the match after 5 hands."),
        ((60, 40, 60, 40), True, "You and Freddy share the win after 5 hands."),
        ((20, 60, 60, 60), False, "Lil, Freddy and Sam share the win after 5 hands."),
        ((50, 50, 50, 50), True, "You, Lil, Freddy and Sam share the win after 5 hands."),
        ((0, 100, 50, 50), False, "You are out of chips after 5 hands."),
        ((200, 0, 0, 0), True, "You have won all 200 chips after 5 hands."),
    ],
)
def test_most_chips_wins_and_equal_leaders_share(chips, won, ending):
    game = KnockGame(1, number=6, chips=chips, match=5)
    assert (game.over, game.won, words.ending(game)) == (True, won, ending)
    assert len(wrap(prompts.another_game(game).text, layout.PROMPT_TEXT_WIDTH)) == 2


def test_a_match_ends_early_where_the_manuals_game_would():
    table = tap(seated(dealt(FOUR_ACES, "", "", JUNK[3], chips=(199, 0, 0, 1), match=9)), *" 6y ")
    assert table.question.startswith("You have won all 200 chips after 1 hand.")
    assert (table.state.results.matches_won, table.state.results.games_won) == (1, 0)


def test_a_saved_match_keeps_its_length_and_the_next_one_is_as_long():
    first = seated(State(Settings(delay=0)), match=2)
    assert first.question.startswith("Hand 1 of 2.")
    table = play_to_the_end(seated(read_state(write_state(tap(first, " ").state))))
    results = table.state.results
    assert (results.hands, results.matches_won + results.matches_lost) == (2, 1)
    assert tap(table, "y").question.startswith("Hand 1 of 2.")


def test_the_hands_number_stays_on_the_table_in_a_match():
    def table(match):
        return seated(dealt(*JUNK, match=match)).frame()[0].tobytes()

    assert len({table(None), table(5), table(20)}) == 3
