"""What the numbers in the opponents' tables mean. Each is one byte in the BASIC games."""

from typing import NamedTuple


class Round(NamedTuple):
    """How to bet in one round. Thresholds are on the scale of a hand's worth, 0 to 255."""

    call: int  # what a hand needs to call the smallest bet
    price: int  # how fast that grows with the price
    lead: int  # what it needs to raise
    crowd: int  # pressure from each rival for being there
    heat: int  # pressure from his raises, in 16ths
    bluff: int  # chances in 256 of betting a poor hand, against one rival
    size: int  # 32nds of the pot in the smallest raise
    behind: int  # Stud: the threat of up cards that are winning already
    pairing: int  # Stud: the threat of each up card that would win if paired


class Style(NamedTuple):
    """How one opponent differs from the rest."""

    hope: int  # 64ths of its worth that he sees in a hand, at least
    patience: int  # added to what he needs to raise
    cheek: int  # 8ths of the round's bluffs
    swagger: int  # added to the round's size


class Weights(NamedTuple):
    rounds: tuple[Round, ...]
    worth: tuple[int, ...]  # of the lowest hand in each category, and of the highest of all
    drawn: tuple[int, ...]  # Draw: the threat of a rival who drew 0 to 5
    four_card_draw: int  # Draw: the worth of four to a flush or a straight
    force: int  # of a raise that is the whole pot
    trust: int  # a raise counts for half if the player makes such in this many moves of 64
    padding: int  # added to the pot when a bet is judged, so that a pound is always cheap


STYLES = (
    Style(hope=56, patience=12, cheek=8, swagger=6),  # Ada, by the book
    Style(hope=66, patience=36, cheek=3, swagger=2),  # Bert calls
    Style(hope=56, patience=14, cheek=20, swagger=6),  # Cleo bluffs
    Style(hope=46, patience=8, cheek=2, swagger=6),  # Dot waits
    Style(hope=58, patience=0, cheek=9, swagger=14),  # Eddie bets big
)
