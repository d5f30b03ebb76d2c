"""Counts the scripted strategies' odds in trial hands played alone, for `make knock-tables`."""

from collections import Counter
from random import Random

from pokerref.cards import HAND_SIZE
from pokerref.knock.actions import Action, Question, Turn, View
from pokerref.knock.card_choice import Outlook, play_cards
from pokerref.knock.events import HUMAN
from pokerref.knock.game import shuffled
from pokerref.knock.grades import GRADES, grade_of
from pokerref.knock.memory import Memory
from pokerref.knock.solo_odds import LONGEST, LOOKS, MOST_HELD, RISING_WORTH, SoloOdds
from tools.knock.python_source import python_source

_SEED = 1992
_TRIALS = 1500


def _solitaire(random: Random) -> list[tuple[int, int]]:
    """One player's upcards held and grade after each turn, with random cards for upcards."""
    deck = shuffled(random)
    cards, turns, history = [deck.pop() for _ in range(HAND_SIZE)], list[Turn](), []

    def choose(question: Question, upcard: int) -> tuple[Action, int]:
        view = View(
            HUMAN, question, tuple(cards), (upcard,), 1, True, (*turns,), (), None, (), (), 0
        )
        memory = Memory(view)
        return play_cards(view, memory, Outlook(RISING_WORTH, LOOKS)), len(memory.held[HUMAN])

    for _ in range(LONGEST):
        upcard = deck.pop()
        (_, threw), held = choose(Question.TAKE, upcard)
        took = None if threw is None else upcard
        cards.append(deck.pop() if took is None else took)
        if threw is None:
            (_, threw), _ = choose(Question.DISCARD, upcard)
        cards = [card for card in cards if card != threw]
        turns.append(Turn(HUMAN, took, threw))
        history.append((held + (took is not None), grade_of(cards)))
    return history


def trials() -> SoloOdds:
    random = Random(_SEED)
    histories = [_solitaire(random) for _ in range(_TRIALS)]

    def grades(turn: int, later: int) -> tuple[tuple[int, ...], ...]:
        counts = Counter((min(one[turn][0], MOST_HELD), one[turn + later][1]) for one in histories)
        return tuple(
            tuple(counts[held, grade] for grade in GRADES) for held in range(MOST_HELD + 1)
        )

    return SoloOdds(
        now=tuple(grades(turn, 0) for turn in range(LONGEST)),
        a_turn_later=tuple(grades(turn, 1) for turn in range(LONGEST - 1)),
    )


if __name__ == "__main__":
    print(python_source("solo_odds", "SOLO_ODDS", trials()))
