from random import Random

import pytest

from pokerref.cards import parse_cards
from pokerref.knock import search, styles
from pokerref.knock.actions import DRAW, DROP, KNOCK, STAY, WAIT, Action, Question, Turn, View
from pokerref.knock.arena import play, sitting
from pokerref.knock.game import Game
from pokerref.knock.levels import LEVELS
from pokerref.knock.opponents import FAST_FREDDY, LUCKY_LIL, OPPONENTS, SLY_SAM
from pokerref.knock.strategies import at_random, thresholds
from pokerref.knock.survey import source, survey
from tests.pokerref.knock.rigging import rigged, turns

everyone = pytest.mark.parametrize("opponent", OPPONENTS.values(), ids=["lil", "freddy", "sam"])


def view(question, cards, discards="2c", rounds=1, turns=(), **facts):
    """Seat 1's view, after so many rounds in which everyone drew from the stock."""
    history = (*(Turn(seat, None, 0) for _ in range(rounds) for seat in range(4)), *turns)
    usual = View(1, question, (), (), 20, True, history, (2, 3, 0), None, (), (49,) * 4, 4)
    return usual._replace(cards=parse_cards(cards), discards=parse_cards(discards), **facts)


@everyone
def test_he_takes_an_upcard_that_makes_his_hand_and_passes_one_that_does_not(opponent):
    assert str(opponent(view(Question.TAKE, "3h 7h 9h Kh 4s", "Jh"))) == "exchange 4s"
    assert opponent(view(Question.TAKE, "3h 7h 9h Kh 4s", "Jc")) == DRAW


@everyone
def test_he_throws_a_card_whose_fellows_are_all_in_the_discards(opponent):
    cards = "8c 8d 8h Ks 4d Jc"
    assert str(opponent(view(Question.DISCARD, cards, "Kc Kd Kh"))) == "discard Ks"
    assert str(opponent(view(Question.DISCARD, cards, "Jd Jh Js"))) == "discard Jc"


@everyone
def test_he_does_not_throw_the_next_player_a_rank_that_he_saw_him_take(opponent):
    cards, took_a_four = "8c 8d 8h Ks 4d Jc", [Turn(2, parse_cards("4s")[0], 0)]
    assert str(opponent(view(Question.DISCARD, cards, "Kc Jd 4s"))) == "discard 4d"
    assert str(opponent(view(Question.DISCARD, cards, "Kc Jd", turns=took_a_four))) != "discard 4d"


@everyone
def test_a_hand_worth_a_knock_early_is_not_worth_one_late(opponent):
    assert opponent(view(Question.KNOCK, "Qc Qd Qh 4s 7d", rounds=1)) == KNOCK
    assert opponent(view(Question.KNOCK, "Qc Qd Qh 4s 7d", rounds=5)) == WAIT


@everyone
def test_he_stays_with_nothing_only_while_somebody_else_might_insult_the_knocker(opponent):
    junk = view(Question.STAY, "3c 5d 8h Ts Kd", knocker=0)
    assert opponent(junk) == STAY
    assert opponent(junk._replace(rivals=(0,))) == DROP


def test_freddy_knocks_on_less_than_lil_and_sam_on_more():
    hands = [f"{rank}c {rank}d 2h 2s 3d" for rank in "456789TJQKA"]
    hands += [f"{rank}c {rank}d {rank}h 2s 3d" for rank in "456789TJQKA"]

    def knocks(opponent):
        asked = [view(Question.KNOCK, cards, rounds=rounds) for cards in hands for rounds in (1, 2)]
        return sum(opponent(question) == KNOCK for question in asked)

    assert knocks(FAST_FREDDY) > knocks(LUCKY_LIL) > knocks(SLY_SAM)


def test_lil_breaks_up_two_pairs_for_a_flush_draw_more_often_than_the_others():
    def chases(opponent):
        hands = [f"{rank}h {rank}c 3s 2h 3h 7h" for rank in "45689TJQKA"]
        asked = [
            view(Question.DISCARD, hand, "2c", rounds) for hand in hands for rounds in (0, 2, 4)
        ]
        return sum(opponent(question).card % 4 != 2 for question in asked)

    assert chases(LUCKY_LIL) > max(chases(FAST_FREDDY), chases(SLY_SAM))


def test_the_style_report_reads_habits_from_a_hand():
    hand = rigged(
        "2c 4d 6h 8s Tc", "Ac Ad 9h 4s 2h", "Kh Kd 9d 5d 3d", "2d 4h 6s 8c Qd", top="7c 7d 7h"
    )
    turns(hand, "knock")
    for action in "exchange Kh", "stay":
        hand.play(Action.parse(action))
    turns(hand, "drop", "drop")
    lil, freddy = (styles.habits(hand, seat) for seat in (1, 2))
    assert {habit for habit, value in lil.items() if value > 0} == {
        "% knocking",
        "% knocking on the first turn",
    }
    assert (freddy["% insulting"], freddy["hundredths of a chip won"]) == (100, 600)


def test_random_play_loses_heavily():
    assert sum(play("random", 60, seed=1)) < -60


def test_the_arena_repeats_for_a_seed_and_passes_the_deal_round():
    def hands():
        return [(h.dealer, h.chips) for h in sitting(at_random(Random(1)), 4, seed=9)]

    assert hands() == hands()
    assert [dealer for dealer, _ in hands()] == [0, 1, 2, 3]


def test_the_search_credits_each_threshold_with_what_it_wins_when_played_alone():
    for number in range(5):
        game = Game(2, number, number % 4)
        found = search.winnings(game.deal())
        for knock, stay in ("jacks", "anything"), ("a flush", "three of a kind"):
            hand, player = game.deal(), thresholds(search.KNOCK_WITH[knock], search.STAY_WITH[stay])
            hand.play_out([player, *OPPONENTS.values()])
            assert found[knock, stay] == hand.chips[0] - 50


def test_the_survey_writes_source_that_gives_back_its_tables():
    lore, written = survey(rounds=(20,)), {}
    exec(source(lore), written)
    assert vars(written["LORE"]) == vars(lore)
    assert all(list(row) == sorted(row) and len(row) == len(LEVELS) for row in lore.worth)
