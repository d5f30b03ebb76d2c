"""What may be clicked on the BBC table, and the keys that each thing stands for.

It goes by the screen alone, so it serves a game that was loaded by hand, or has been changed.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from beebpoker.games.betting.program.screen import Memory, Screen, constant, font_of, read_row
from pokerref.prompts import DELETE, DIGITS, RETURN
from pyknock.betting.answers import draw_keys, sums
from pyknock.ega import Box

CELL = 8
TOP = 8  # the frame's lines above the table
WHOLE = Box(0, 0, 320, 256)
KEY_STRIP = Box(0, 241, 320, 15)  # in the dark under the table
CARD_SIZE = 48, 71

_WORDS = re.compile(r"(\d) (?:Fold|Check|Call|Raise)|\b([YN0-5])\b(?: for the menu)?|DELETE undoes")


class Target(NamedTuple):
    box: Box
    keys: str = ""
    label: str = ""  # for one that the host draws, as a red key
    place: int | None = None  # of the card that it picks out, or puts back


def prompt_box() -> Box:
    return Box(4, TOP + constant("BAND_ROW") * CELL - 4, 16 * CELL, 4 * CELL - 1)


def card_boxes(seats: int, held: int) -> list[Box]:
    """As much of each of the player's cards as shows."""
    step = 4 * ((80 // (seats // 2) - 13) // 4)
    top, (width, height) = TOP + constant("CARD_LINE"), CARD_SIZE
    return [
        Box(CELL + step * place, top, width if place == held - 1 else min(step, width), height)
        for place in range(held)
    ]


def asks_how_many(screen: Screen) -> bool:
    return screen.prompt[:1] == ("How many cards",)


def targets(screen: Screen, memory: Memory, marked: frozenset[int]) -> list[Target]:
    """The foremost first."""
    asked = " ".join(screen.prompt)
    words = list(_words(screen, memory))
    cards = card_boxes(len(screen.seats), len(screen.seats[0].cards)) if screen.seats[1:] else []
    if "Leave the game" in asked:
        return [*words, *_strip([("Leave", "Y"), ("Play on", "N")])]
    if "Another game" in asked:
        return [*words, *_strip([("Play again", "Y"), ("Leave", "N")])]
    if "Skill level" in asked:
        return [*words, *_strip([(level, level) for level in "12345"])]
    if "RETURN" in asked:
        return [Target(prompt_box(), RETURN), *_strip([("Go on", RETURN)]), Target(WHOLE, RETURN)]
    if "Which?" in asked:
        chosen = [Target(box, str(place + 1)) for place, box in enumerate(cards)]
        return [*words, *chosen, *_strip([("Start again", DELETE)])]
    if asks_how_many(screen):
        picks = [Target(box, place=place) for place, box in enumerate(cards)]
        if not marked:
            return [*words, *picks, *_strip([("Click cards, or this to keep all five", "0")])]
        label = f"Draw {len(marked)} card{'s' * (len(marked) > 1)}"
        return [Target(prompt_box(), draw_keys(marked), label), *picks]
    if amount := re.search(r"£(\d+) to £(\d+).*Total bet £(\d*)", asked):
        return [*words, *_amounts(screen, int(amount[1]), int(amount[2]), amount[3])]
    moves = re.findall(r"(\d) (Fold|Check|Call|Raise)", asked)
    useless = "Call" if "Nothing" in asked else "Check"
    return [*words, *_strip([(move, key) for key, move in moves if move != useless])]


def _words(screen: Screen, memory: Memory) -> Iterator[Target]:
    """The keys that the prompt itself names."""
    right = WHOLE.width if screen.pot is None else prompt_box().right
    for row in range(constant("BAND_ROW"), constant("BAND_ROW") + 3):
        text = read_row(memory, font_of(memory), row)[: right // CELL]
        for word in _WORDS.finditer(text):
            if not re.search(r"[£\d]$|over after $", text[: word.start()]) and "choose" not in text:
                box = Box(word.start() * CELL - 2, TOP + row * CELL, len(word[0]) * CELL + 3, CELL)
                yield Target(box, word[1] or word[2] or DELETE)


def _amounts(screen: Screen, least: int, most: int, typed: str) -> list[Target]:
    totals = sums(least, most, screen.pot or 0)
    rub_out = DELETE * len(typed)
    whole = [(f"£{total}", f"{rub_out}{total}{RETURN}") for total in totals]
    figures = [(digit, digit) for digit in DIGITS[1:] + "0"] + [("Del", DELETE), ("Bet", RETURN)]
    return [
        *_strip([*whole, ("Back", f"{rub_out}0{RETURN}")], KEY_STRIP.moved(0, -KEY_STRIP.height)),
        *_strip(figures),
    ]


def _strip(keys: Sequence[tuple[str, str]], row: Box = KEY_STRIP) -> list[Target]:
    """The room that their labels leave is shared evenly."""
    spare = row.width - CELL * sum(len(label) for label, _ in keys)
    found, used = [], 0
    for place, (label, typed) in enumerate(keys):
        left, right = (spare * edge // len(keys) for edge in (place, place + 1))
        width = CELL * len(label)
        found.append(
            Target(Box(used + left, row.y, width + right - left, row.height), typed, label)
        )
        used += width
    return found
