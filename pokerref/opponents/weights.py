"""What the numbers in the opponents' tables mean. Each is one byte in the BASIC games."""

from typing import NamedTuple


class Round(NamedTuple):
    """How to bet in one round. Thresholds are on the scale of a hand's worth, 0 to 255."""

    call: int  # what a hand needs to call the smallest bet
    price: int  # how fast that grows with the price
    lead: int  # what it needs to open the betting
    reraise: int  # and to raise a bet
    crowd: int  # pressure from each rival for being there
    heat: int  # pressure from his raises, in 16ths
    bluff: int  # chances in 256 of betting a poor hand, against one rival
    rebluff: int  # and of raising with one that would only call
    trap: int  # and of holding back a strong one
    size: int  # 32nds of the pot in the smallest raise
    behind: int  # Stud: the threat of up cards that are winning already
    pairing: int  # Stud: the threat of each up card that would win if paired
    front: int  # Stud: 16ths of its worth that a hand has when its up cards are the best


class Style(NamedTuple):
    """How one opponent differs from the rest."""

    hope: int  # 64ths of its worth that he sees in a hand, at least
    caution: int  # added to the round's price
    patience: int  # added to what he needs to raise
    cheek: int  # 16ths of the round's bluffs
    swagger: int  # added to the round's size


class Weights(NamedTuple):
    rounds: tuple[Round, ...]
    worth: tuple[int, ...]  # of the lowest hand in each category, and of the highest of all
    drawn: tuple[int, ...]  # Draw: the force of drawing 0 to 5, which is a threat if believed
    four_card_draw: int  # Draw: the worth of four to a flush or a straight
    force: int  # of a raise that is the whole pot
    trust: int  # a move counts for half if the player makes such in this many moves of 64
    padding: int  # added to the pot when a bet is judged, so that a pound is always cheap
    small_pot: int  # added to the pot when a bet is sized, since Draw's starts empty


STYLES = (
    Style(hope=56, caution=0, patience=12, cheek=16, swagger=6),  # Ada, by the book
    Style(hope=68, caution=0, patience=96, cheek=3, swagger=0),  # Bert calls
    Style(hope=57, caution=0, patience=8, cheek=48, swagger=5),  # Cleo bluffs
    Style(hope=54, caution=48, patience=6, cheek=4, swagger=6),  # Dot waits
    Style(hope=56, caution=0, patience=10, cheek=16, swagger=20),  # Eddie bets big
)
