"""The scripted strategies' odds, by Monte Carlo: trial hands played alone, from a fixed seed."""

from collections import defaultdict
from functools import cache
from random import Random

from pokerref.cards import HAND_SIZE
from pokerref.knock.actions import Action, Question, Turn, View
from pokerref.knock.drawing import Outlook, play_cards
from pokerref.knock.events import HUMAN
from pokerref.knock.game import shuffled
from pokerref.knock.levels import LEVELS, beating, level_of
from pokerref.knock.memory import Memory

_TRIALS = 1500
_LONGEST = 8  # turns; later ones are reckoned as this
LOOKS = 3
_RISING = [8 * (level / len(LEVELS)) ** 2 for level in LEVELS]


def _solitaire(random: Random) -> list[tuple[int, int]]:
    """One player's upcards held and level after each turn, with random cards for upcards."""
    deck = shuffled(random)
    cards, turns, history = [deck.pop() for _ in range(HAND_SIZE)], list[Turn](), []

    def choose(question: Question, upcard: int) -> tuple[Action, int]:
        view = View(
            HUMAN, question, tuple(cards), (upcard,), 1, True, (*turns,), (), None, (), (), 0
        )
        memory = Memory(view)
        return play_cards(view, memory, Outlook(_RISING, LOOKS)), len(memory.held[HUMAN])

    for _ in range(_LONGEST):
        upcard = deck.pop()
        (_, threw), held = choose(Question.TAKE, upcard)
        took = None if threw is None else upcard
        cards.append(deck.pop() if took is None else took)
        if threw is None:
            (_, threw), _ = choose(Question.DISCARD, upcard)
        cards = [card for card in cards if card != threw]
        turns.append(Turn(HUMAN, took, threw))
        history.append((held + (took is not None), level_of(cards)))
    return history


@cache
def _trials() -> list[list[tuple[int, int]]]:
    random = Random(1992)
    return [_solitaire(random) for _ in range(_TRIALS)]


@cache
def _chances(turns: int, held: int, later: int) -> list[float]:
    """The chance of each level, `later` turns after a player was seen holding so many upcards."""
    seen, then = min(turns, _LONGEST - later) - 1, min(turns + later, _LONGEST) - 1
    counts: dict[int, float] = defaultdict(float)
    for trial in _trials():
        matches = seen < 0 or min(trial[seen][0], 2) == min(held, 2)
        counts[trial[then][1]] += 1 if matches else 0.001
    total = sum(counts.values())
    return [counts[level] / total for level in LEVELS]


@cache
def beaten(turns: int, held: int, later: int) -> list[float]:
    """The chance that each level beats such a player."""
    return beating(_chances(turns, held, later))


@cache
def knocks(turns: int, held: int) -> list[float]:
    """A knocker's levels, supposing that he knocks when he is likely to beat three others."""
    field = beaten(0, 0, min(turns + 1, _LONGEST))
    weights = [
        chance * (1 if beats**3 > 0.5 else 0.02)
        for chance, beats in zip(_chances(turns, held, 0), field, strict=True)
    ]
    return [weight / sum(weights) for weight in weights]


@cache
def worth(turns: int) -> list[float]:
    """Of each level, in chips: mostly its chance of beating three others a few turns from now."""
    field = beaten(0, 0, min(turns + 3, _LONGEST))
    return [8 * beats**3 + rising / 4 for beats, rising in zip(field, _RISING, strict=True)]
