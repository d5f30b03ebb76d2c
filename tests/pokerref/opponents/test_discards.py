import pytest

from pokerref.cards import cards_text, parse_cards
from pokerref.opponents.discards import discards


@pytest.mark.parametrize(
    ("cards", "thrown"),
    [
        ("8h 9d Tc Js Qs", ""),
        ("Kh 9h 4h 2h Qh", ""),
        ("4h 4d 4c 8s 8d", ""),
        ("4h 8s 4d Ks 4c", "8s Ks"),
        ("4h 4d Ac 8s 8d", "Ac"),
        ("Kc 2h 9s 2d 5s", "Kc 9s 5s"),
        ("Qc Kh 9h 4h 2h", "Qc"),
        ("5d 8h 6c Ks 7s", "Ks"),
        ("9d Qh 2c Js Ts", "2c"),
        ("5d 8h 6h Kh 7h", "5d"),
        ("5d 9h 6c Ks 7s", "5d 9h 6c 7s"),
        ("Ad 9h 3c Ks 7s", "9h 3c 7s"),
        ("Ad 2h 3c 4s 9s", "2h 3c 4s 9s"),
    ],
)
def test_an_opponent_throws_what_does_not_help(cards, thrown):
    hand = parse_cards(cards)
    assert cards_text(hand[place] for place in discards(hand)) == thrown
