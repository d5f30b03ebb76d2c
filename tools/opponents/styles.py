"""How each opponent plays, in figures: `make styles`."""

from collections import Counter
from random import Random

from pokerref.arena import single_hands
from pokerref.events import Acted, Dealt, Drew, Game, Move, RoundStarted
from pokerref.hand import Hand
from pokerref.ranking import Category, category_of, strength_so_far
from pokerref.strategies import Rock
from pokerref.table import NAMES

FIGURES = {
    "calls": "Of bets met, those only called",
    "folds": "Of bets faced, those folded to",
    "opens": "Of chances to open, those taken",
    "bluffs": "The same, holding no pair",
    "size": "An opening bet in round one, in pounds",
}
Counts = Counter[tuple[str, int]]


def survey(game: Game, hands: int, seed: int = 1) -> dict[str, dict[str, float]]:
    """By figure and name, at a full table where the human seldom plays."""
    parts: Counts = Counter()
    wholes: Counts = Counter()
    for hand in single_hands(game, Rock(Random(seed)), len(NAMES) - 1, hands, seed):
        _count(hand, parts, wholes)
    seats = range(1, len(NAMES))
    return {f: {NAMES[s]: parts[f, s] / max(wholes[f, s], 1) for s in seats} for f in FIGURES}


def _count(hand: Hand, parts: Counts, wholes: Counts) -> None:
    opened = first_round = False
    cards: list[list[int]] = [[] for _ in NAMES]
    for event in hand.events:
        found: list[tuple[str, int, int]] = []
        match event:
            case Dealt(seat, card):
                cards[seat].append(card)
            case Drew(seat):
                cards[seat] = hand.cards[seat]
            case RoundStarted(number):
                opened, first_round = False, number == 0
            case Acted(seat, move) if opened:
                folded = move is Move.FOLD
                found = [("calls", move is Move.CALL, not folded), ("folds", folded, 1)]
            case Acted(seat, move, total):
                opened = move is Move.RAISE
                unpaired = category_of(strength_so_far(cards[seat])) is Category.HIGH_CARD
                found = [("opens", opened, 1), ("bluffs", opened and unpaired, unpaired)]
                if opened and first_round:
                    found.append(("size", total, 1))
        for figure, part, whole in found:
            parts[figure, seat] += part
            wholes[figure, seat] += whole


if __name__ == "__main__":
    for each in Game:
        print(f"{each.capitalize():40}" + "".join(f"{name:>7}" for name in NAMES[1:]))
        for figure, shares in survey(each, hands=2000).items():
            print(f"{FIGURES[figure]:40}" + "".join(f"{share:7.2f}" for share in shares.values()))
