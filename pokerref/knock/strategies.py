"""Scripted players for the human's seat. They use none of the opponents' tables."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from math import prod
from random import Random

from pokerref.cards import HAND_SIZE, rank_of
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Player, Question, Turn, View
from pokerref.knock.drawing import Outlook, play_cards
from pokerref.knock.events import HUMAN
from pokerref.knock.game import shuffled
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LEAST_TO_KNOCK, LOSING_PRICE
from pokerref.knock.levels import LEVELS, level_of
from pokerref.knock.memory import Memory
from pokerref.ranking import Category, Strength, at_least, strength

_TRIALS = 1500
_LONGEST = 8  # turns; later ones are reckoned as this
_LOOKS = 3
_SURE_ENOUGH = 0.45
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
        return play_cards(view, memory, Outlook(_RISING, _LOOKS, {})), len(memory.held[HUMAN])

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
def _beaten(turns: int, held: int, later: int) -> list[float]:
    """The chance that each level beats such a player."""
    chances = _chances(turns, held, later)
    return [total - own / 2 for total, own in zip(accumulate(chances), chances, strict=True)]


@cache
def _knocks(turns: int, held: int) -> list[float]:
    """A knocker's levels, supposing that he knocks when he is likely to beat three others."""
    field = _beaten(0, 0, min(turns + 1, _LONGEST))
    weights = [
        chance * (1 if beats**3 > 0.5 else 0.02)
        for chance, beats in zip(_chances(turns, held, 0), field, strict=True)
    ]
    return [weight / sum(weights) for weight in weights]


@cache
def _worth(turns: int) -> list[float]:
    field = _beaten(0, 0, min(turns + 3, _LONGEST))
    return [8 * beats**3 + rising / 4 for beats, rising in zip(field, _RISING, strict=True)]


def _draw_well(view: View, memory: Memory) -> Action:
    if view.knocker is None:
        worth = _worth(memory.turns[view.seat])
        gifts = {rank_of(card): 0.5 for card in memory.held[view.rivals[0]]}
        return play_cards(view, memory, Outlook(worth, _LOOKS, gifts))
    knocks = _knocks(memory.turns[view.knocker], len(memory.held[view.knocker]))
    return play_cards(view, memory, Outlook([10 * sum_ for sum_ in accumulate(knocks)], 0, {}))


def shark(view: View) -> Action:
    """Knocks and stays on Monte Carlo odds, from trial hands played as each rival has played."""
    memory = Memory(view)
    if view.question in (Question.TAKE, Question.DISCARD):
        return _draw_well(view, memory)
    mine = level_of(view.cards)
    rivals = [
        _beaten(memory.turns[seat], len(memory.held[seat]), seat not in view.stayed)
        for seat in view.rivals
        if seat != view.knocker
    ]
    if view.knocker is None:
        return KNOCK if prod(rival[mine] for rival in rivals) > _SURE_ENOUGH else WAIT
    insult = best = 0.0
    knocks = _knocks(memory.turns[view.knocker], len(memory.held[view.knocker]))
    for level, chance in enumerate(knocks):
        insult += chance * (1 if mine > level else 1 - prod(rival[level] for rival in rivals))
        best += chance * (mine > level) * prod(rival[mine] for rival in rivals)
    staying = insult * INSULT_PRICE - (1 - insult) * LOSING_PRICE + best * view.pot
    return STAY if staying > -DROP_PRICE else DROP


def thresholds(knock_with: Strength, stay_with: Strength) -> Player:
    """Draws as the shark does, but knocks and stays on its own hand alone."""

    def player(view: View) -> Action:
        if view.question is Question.KNOCK:
            return KNOCK if strength(view.cards) >= knock_with else WAIT
        if view.question is Question.STAY:
            return STAY if strength(view.cards) >= stay_with else DROP
        return _draw_well(view, Memory(view))

    return player


def at_random(random: Random) -> Player:
    def player(view: View) -> Action:
        legal = view.legal()
        if view.question is Question.TAKE and random.random() < 0.5:
            return legal[-1]
        return legal[int(random.random() * len(legal))]

    return player


STRATEGIES: dict[str, Callable[[Random], Player]] = {
    "random": at_random,
    "greedy": lambda _: thresholds(LEAST_TO_KNOCK, at_least(Category.HIGH_CARD)),
    "patient": lambda _: thresholds(at_least(Category.THREE_OF_A_KIND), LEAST_TO_KNOCK),
    "shark": lambda _: shark,
}
