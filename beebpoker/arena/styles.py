"""How each opponent plays, in figures: `make styles`."""

from collections import Counter
from random import Random

from beebpoker.arena.sitting import sitting
from beebpoker.arena.strategies import Rock
from pokerref.events import Acted, Dealt, Drew, Game, Move, RoundStarted
from pokerref.hand import Hand
from pokerref.ranking import Category, category_of, strength_so_far
from pokerref.table import NAMES, Table

FIGURES = {
    "calls": "Of bets faced, those called",
    "folds": "Of bets faced, those folded to",
    "opens": "Of chances to open, those taken",
    "bluffs": "The same, holding no pair",
    "size": "An opening bet, as a share of the pot",
}
Counts = Counter[tuple[str, int]]


def survey(game: Game, hands: int, seed: int = 1) -> dict[str, dict[str, float]]:
    """By figure and name, at a full table where the human seldom plays."""
    parts: Counts = Counter()
    wholes: Counts = Counter()
    for hand in sitting(game, Rock(Random(seed)), len(NAMES) - 1, hands, seed):
        _count(hand, parts, wholes)
    seats = range(1, len(NAMES))
    return {f: {NAMES[s]: parts[f, s] / max(wholes[f, s], 1) for s in seats} for f in FIGURES}


def _count(hand: Hand, parts: Counts, wholes: Counts) -> None:
    table, opened = Table(), False
    cards: list[list[int]] = [[] for _ in NAMES]
    for event in hand.events:
        found: list[tuple[str, int, int]] = []
        match event:
            case Dealt(seat, card):
                cards[seat].append(card)
            case Drew(seat):
                cards[seat] = hand.cards[seat]
            case RoundStarted():
                opened = False
            case Acted(seat, move) if opened:
                found = [("calls", move is Move.CALL, 1), ("folds", move is Move.FOLD, 1)]
            case Acted(seat, move, total):
                opened = move is Move.RAISE
                unpaired = category_of(strength_so_far(cards[seat])) is Category.HIGH_CARD
                found = [("opens", opened, 1), ("bluffs", opened and unpaired, unpaired)]
                if opened and table.pot:
                    found.append(("size", total, table.pot))
        for figure, part, whole in found:
            parts[figure, seat] += part
            wholes[figure, seat] += whole
        table.apply(event)


if __name__ == "__main__":
    for each in Game:
        print(f"{each.capitalize():40}" + "".join(f"{name:>7}" for name in NAMES[1:]))
        for figure, shares in survey(each, hands=3000).items():
            print(f"{FIGURES[figure]:40}" + "".join(f"{share:7.0%}" for share in shares.values()))
