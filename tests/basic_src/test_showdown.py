"""Who wins, what it is called, and who is paid."""

import pytest

from pokerref.cards import parse_cards
from tests.basic_src.playing import RETURN, scripted

SEVEN_HIGH = "7c 5d 4c 3d 2c"


def last_round(level):
    """Stud, checked down to the human's last turn."""
    return scripted("stud", level, "222")


@pytest.mark.parametrize(
    ("hand", "shown", "plate", "called"),
    [
        ("Ah 2h 3s 4s 5h", "Ah 5h 4s 3s 2h", "High card", "High card Ace high"),
        ("Ks 6h 9s 6s Ah", "6s 6h Ah Ks 9s", "One pair", "One pair Sixes"),
        ("9c Ac Kc 9d Kd", "Kd Kc 9d 9c Ac", "Two pairs", "Two pairs Kings up"),
        ("Qs 8h Qh As Qd", "Qs Qh Qd As 8h", "3 of a kind", "Three of a kind Queens"),
        ("Ts Ah Qs Kh Js", "Ah Kh Qs Js Ts", "Straight", "Straight Ace high"),
        ("2h 9h 4h Jh 6h", "Jh 9h 6h 4h 2h", "Flush", "Flush Jack high"),
        ("As 8h Ah 8s 8d", "8s 8h 8d As Ah", "Full house", "Full house Eights up"),
        ("Tc Td Ah Th Ts", "Ts Th Td Tc Ah", "4 of a kind", "Four of a kind Tens"),
        ("2s 6s 3s 5s 4s", "6s 5s 4s 3s 2s", "Str. flush", "Straight flush Six high"),
    ],
)
def test_a_shown_hand_is_sorted_and_named(hand, shown, plate, called):
    beeb = last_round(1).hold(SEVEN_HIGH, hand).type("2")
    you, ada = beeb.screen.seats
    assert ada.cards == tuple(parse_cards(shown))
    assert (ada.status, ada.banner, ada.lit) == (plate, "Wins £4", True)
    assert (you.banner, you.lit) == ("", False)
    assert beeb.message == f"Ada won £4 {called}"


def test_equal_hands_split_and_the_odd_pound_goes_to_the_first():
    beeb = last_round(2).hold(SEVEN_HIGH, "As Ks 9h 8h 2d", "Ah Kh 9s 8s 2h").type("41" + RETURN)
    assert beeb.cash == [97, 102, 101]
    assert [seat.banner for seat in beeb.screen.seats] == ["", "Wins £5", "Wins £4"]
    assert beeb.prompt == "Split pot / Press RETURN"


def test_a_player_all_in_wins_only_what_he_covered():
    beeb = scripted("draw", 3).next_hand(1000, 10, 30, 1000).type("450" + RETURN + "0")
    assert [seat.status for seat in beeb.screen.seats][1:3] == ["Drew 5", "Drew 5"]
    beeb.hold("Qs Qh 8d 9d Td", "As Ah 8s 9s Ts", "Ks Kh 8h 9h Th", SEVEN_HIGH).type("2")
    assert beeb.cash == [990, 40, 60, 950]
    assert beeb.prompt == "Side pot / Press RETURN"


def test_a_player_left_alone_wins_without_showing_and_takes_back_the_uncalled_bet():
    beeb = scripted("draw", 1).plan(30).type("410" + RETURN + "1")
    assert beeb.screen.seats[1].cards == (None,) * 5
    assert beeb.message == "Ada won £20 Nobody called"
    assert beeb.cash == [990, 1010]


def test_a_hand_checked_throughout_is_shown_for_an_empty_pot():
    beeb = scripted("draw", 1).type("20").hold("As Ah 8s 9s Ts", SEVEN_HIGH).type("2")
    assert beeb.message == "No pot to win One pair Aces"


def test_a_player_with_one_pound_antes_it_and_is_all_in():
    beeb = scripted("stud", 2).next_hand(150, 1, 149)
    assert beeb.cash == [148, 0, 147]
    assert beeb.screen.seats[1].status == "Ante £1"


def test_the_up_cards_of_a_folded_stud_hand_stay_on_the_table():
    beeb = scripted("stud", 2)
    ada = beeb.screen.seats[1].cards
    beeb.plan(-1).type("41" + RETURN).finish_hand()
    assert ada[0] is None and ada[1] is not None
    assert (beeb.screen.seats[1].cards, beeb.screen.seats[1].banner) == (ada, "Folded")


def test_six_players_drawing_five_exhaust_the_stock_and_no_card_is_held_twice():
    beeb = scripted("draw", 5).type("2")
    dealt = beeb.variables.block("hands%", 30)
    beeb.type("512345")
    assert "Reshuffling" in beeb.machine.take_transcript()
    held = beeb.variables.block("hands%", 30)
    assert len(set(held)) == 30
    # Dot emptied the stock, and may not get back what she threw away.
    assert not set(held[20:25]) & set(dealt[20:25])


def test_an_opponent_who_would_raise_but_cannot_cover_the_bet_goes_all_in():
    beeb = scripted("draw", 2).next_hand(1000, 30, 1000).plan(10, 0).type("450" + RETURN)
    assert beeb.cash == [950, 0, 950]
