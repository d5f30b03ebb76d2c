from pokerref.cards import DECK, parse_cards
from pokerref.knock.actions import DRAW, Action, Move
from pokerref.knock.hand import Hand, from_left_of


def stacked_deck(hands, dealer=0, top="", bottom=""):
    """Deals `hands` by seat ("" for one that is out); `top` is the upcard and the first draws."""
    held = [parse_cards(hands[seat]) for seat in from_left_of(dealer) if hands[seat]]
    deck = [card for round_ in zip(*held, strict=True) for card in round_] + [*parse_cards(top)]
    last = parse_cards(bottom)
    return [*deck, *(card for card in DECK if card not in (*deck, *last)), *last]


def rigged(*hands, chips=(50, 50, 50, 50), dealer=0, top="", bottom=""):
    return Hand(chips, dealer, stacked_deck(hands, dealer, top, bottom))


def keep_hand(hand):
    """A turn that changes nothing: draw, and throw the same card."""
    hand.play(DRAW)
    hand.play(Action(Move.DISCARD, hand.cards[hand.seat][-1]))


def turns(hand, *answers):
    """One such turn for each answer ("knock", "stay", ..., or "" when nothing is asked)."""
    for answer in answers:
        keep_hand(hand)
        if answer:
            hand.play(Action.parse(answer))
    return hand
