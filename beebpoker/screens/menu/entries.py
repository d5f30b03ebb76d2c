"""What the menu can offer."""

from typing import NamedTuple


class Entry(NamedTuple):
    name: str
    title: str
    line: str
    origin: str = ""  # only games have one


DRAW = Entry(
    "draw", "Draw Poker", "Five hidden cards, and one chance to change them.", "BBC Micro, 1983"
)
STUD = Entry(
    "stud", "Stud Poker", "One card down, four on show, and a bet after each.", "BBC Micro, 1983"
)
KNOCK = Entry(
    "knock", "Knock Poker", "Build a hand card by card, then dare to knock.", "IBM PC, 1992"
)
BASIC = Entry("basic", "BBC BASIC", "The > prompt: write a program of your own.")
SIDE_BY_SIDE = Entry("watch", "Side by side", "Watch the 6502 and Python play the same hands.")

GAMES = (DRAW, STUD, KNOCK)
