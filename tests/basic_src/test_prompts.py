"""Every question that Draw and Stud ask, and every refusal."""

import pytest

from tests.basic_src.playing import DELETE, ESCAPE, RETURN, BbcTable, scripted

MENU = "1 Fold  2 Check / 3 Call  4 Raise"
NONSENSE = "x 9?\t\x00\x0c\x87\xff"
ANOTHER = "Another game (Y or N)?"


@pytest.mark.parametrize(("game", "cash"), [("draw", 1000), ("stud", 98)])
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_the_level_is_the_number_of_opponents(game, cash, level):
    beeb = BbcTable(game, 1, f"06{RETURN}{NONSENSE}{level}")
    names = ["You", "Ada", "Bert", "Cleo", "Dot", "Eddie"]
    assert [seat.name for seat in beeb.screen.seats] == names[: level + 1]
    assert beeb.cash == [cash] * (level + 1)
    assert beeb.prompt == f"Nothing to call / {MENU}"
    assert [seat.lit for seat in beeb.screen.seats] == [True] + [False] * level


def test_the_menu_gives_the_price_of_a_call():
    beeb = scripted("draw", 2).plan(15, 5).type("410" + RETURN)
    assert beeb.prompt == f"£20 to call / {MENU}"
    assert [seat.status for seat in beeb.screen.seats] == [
        "£10 so far",
        "Raise to £25",
        "Raise to £30",
    ]
    assert beeb.screen.pot == 65


def test_a_check_is_refused_when_there_is_a_bet():
    beeb = scripted("draw", 1).plan(5).type("22")
    assert beeb.message == "You can't check as there is a bet to call"
    assert beeb.screen.refusal
    assert beeb.prompt == f"£5 to call / {MENU}"
    assert not beeb.type("3").screen.refusal


def test_a_call_with_nothing_to_call_is_a_check():
    assert scripted("draw", 1).type("3").picture == scripted("draw", 1).type("2").picture


@pytest.mark.parametrize(
    ("cash", "rise", "reason"),
    [
        ((1000, 1000), 100, "the bet is at the limit"),
        ((30, 1970), 30, "you have too little cash"),
        ((1970, 30), 30, "nobody else could call it"),
    ],
)
def test_a_raise_is_refused_with_the_reason(cash, rise, reason):
    beeb = scripted("draw", 1).next_hand(*cash).plan(rise).type("24")
    assert beeb.message == f"You can't raise as {reason}"
    assert beeb.prompt == f"£{rise} to call / {MENU}"


@pytest.mark.parametrize(
    ("keys", "typed"),
    [("1234", "123"), (f"12{DELETE}5", "15"), (DELETE + RETURN, ""), ("-1.e2", "12")],
)
def test_an_amount_is_up_to_three_figures(keys, typed):
    beeb = scripted("draw", 1).type("4" + keys)
    assert beeb.prompt == f"£1 to £100 / 0 for the menu / Total bet £{typed}_"


@pytest.mark.parametrize("amount", ["101", "5", "999"])
def test_an_amount_outside_the_limits_is_asked_for_again(amount):
    beeb = scripted("draw", 1).plan(5).type("24" + amount + RETURN)
    assert beeb.message == f"£{amount} is not in the limits"
    assert beeb.prompt == "£6 to £100 / 0 for the menu / Total bet £_"
    assert beeb.cash == [1000, 995]


@pytest.mark.parametrize("zero", ["0", "000"])
def test_a_bet_of_zero_returns_to_the_menu(zero):
    assert scripted("draw", 1).type("4" + zero + RETURN).prompt == f"Nothing to call / {MENU}"


def test_a_stud_raise_adds_at_most_the_pot():
    beeb = scripted("stud", 2).type("4")
    assert beeb.prompt.startswith("£1 to £6 /")
    # Ada calls £6, and Bert's £99 is held to £6 + £18.
    beeb.plan(0, 99).type("6" + RETURN + "4")
    assert beeb.prompt.startswith("£25 to £66 /")


def test_a_raise_is_capped_by_cash():
    assert scripted("draw", 1).next_hand(40, 1960).type("4").prompt.startswith("£1 to £40 /")


def test_the_chosen_cards_turn_over_and_are_replaced_in_their_places():
    beeb = scripted("draw", 1).type("2")
    before = beeb.screen.seats[0].cards
    assert beeb.prompt == "How many cards / will you draw? / 0 to 5"
    beeb.type(f"6{NONSENSE}2064")
    assert beeb.screen.seats[0].cards == (*before[:3], None, before[4])
    assert beeb.type("4").message == "That card is already chosen"
    assert "1 to choose" in beeb.prompt
    you, ada = beeb.type("1").screen.seats
    assert [card in before for card in you.cards] == [False, True, True, False, True]
    assert ada.banner == "Drew 5"


def test_delete_takes_back_the_whole_choice():
    beeb = scripted("draw", 1).type("2")
    asked = beeb.picture
    assert beeb.type("312" + DELETE).picture == asked


PROMPTS = {
    "level": "",
    "menu": "1",
    "refusal": "14999" + RETURN,
    "amount": "1412",
    "how many": "12",
    "which": "1231",
    "end of hand": "11",
}


@pytest.mark.parametrize("keys", PROMPTS.values(), ids=PROMPTS)
def test_escape_asks_and_no_resumes_the_same_prompt(keys):
    beeb = BbcTable("draw", 1983, keys, scripted=True)
    before = beeb.picture
    assert beeb.type(ESCAPE + "1" + ESCAPE + RETURN).prompt == "Leave the game? / Y or N"
    assert beeb.type("n").picture == before


def test_leaving_shows_the_standings_with_stakes_returned():
    beeb = scripted("stud", 2).type("46" + RETURN)
    beeb.machine.take_transcript()
    said = beeb.type(ESCAPE + "Y").machine.take_transcript()
    assert said.endswith("STUD POKER\n\nYou    £100\nAda    £100\nBert   £100\n\n>")


ACES, KINGS = "As Ah 2c 3c 4d", "Ks Kh 2d 3d 4h"


def all_in_at_stud(*hands):
    beeb = scripted("stud", 1)
    for bet in ("4", "12", "36"):
        beeb.type("4" + bet + RETURN)
    return beeb.hold(*hands).type("446" + RETURN + RETURN + NONSENSE)


def test_a_winner_is_offered_another_game():
    beeb = all_in_at_stud(ACES, KINGS).type(ESCAPE + "N")
    assert beeb.prompt == f"Game over after 1 hand / You have won it all / {ANOTHER}"
    assert beeb.type("y").prompt.startswith("Skill level")
    assert beeb.type("3").cash == [98] * 4


def test_a_loser_may_decline_another_game():
    beeb = all_in_at_stud(KINGS, ACES)
    assert beeb.prompt == f"Game over after 1 hand / You are cleaned out / {ANOTHER}"
    assert beeb.type("n").machine.take_transcript().endswith("You      £0\nAda    £200\n\n>")
