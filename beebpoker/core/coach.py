"""The coach, for any game: his advice on a move, and his verdicts on the moves already made.

All his words are whole sentences or labels, made with `pokerref.phrases`.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, Protocol

from pokerref.phrases import phrase

RESTING = phrase("The coach will price each move when it is your turn.")
MOST_PRICES = 6  # that are told at once
_AT_ONCE = 0.002  # seconds: advice that he need only reword then never blinks


class Price(NamedTuple):
    """What a move gains on average by the end of the hand, counting from the money held now."""

    move: str  # "Call £20"
    gain: float
    written: str  # "+£3.50"
    brief: str  # the move, for a small button
    keys: tuple[str, ...]  # that make it, from the prompt as it stood


class Advice(NamedTuple):
    prices: tuple[Price, ...]  # the best first
    reason: str  # for the best
    chance: str  # of winning, as a sentence

    @property
    def choice(self) -> str:
        return self.prices[0].move

    @property
    def keys(self) -> tuple[str, ...]:
        return self.prices[0].keys

    def sentences(self) -> list[str]:
        prices = "; ".join(f"{price.move}, {price.written}" for price in self.prices[:MOST_PRICES])
        return [f"Coach: {self.choice}. {self.reason}", self.chance, f"On average: {prices}."]


class Decision(Protocol):
    """All that the player knows at a prompt, as a value that the game's going on cannot change."""

    def advice(self) -> Advice:
        """The same every time. It may take a fraction of a second."""


class Verdict(NamedTuple):
    """On one of the player's moves."""

    place: int  # how many of the hand's events have happened once it is made
    holding: str  # "Pair of aces"
    played: str
    advice: Advice
    cost: float  # 0 if the move was the coach's, or too close to it to tell
    written: str  # the cost, as "£3.50"

    @property
    def headline(self) -> str:
        if self.played == self.advice.choice:
            return f"{self.played}: the best move."
        return f"{self.played}: {f'that cost {self.written}' if self.cost else 'nearly the best'}."

    def sentences(self) -> str:
        if self.played == self.advice.choice:
            return self.headline
        best = f"{self.headline} Best: {self.advice.choice}."
        return f"{best} {self.advice.reason}" if self.cost else best


class Coach:
    """Thinks on a thread of his own, so he may be asked at every frame."""

    def __init__(self, decision: Callable[[], Decision | None]) -> None:
        self.on = False  # the player wants to see his advice
        self._decision = decision
        self._thread = ThreadPoolExecutor(1, "coach")
        self._latest: tuple[Decision, Future[Advice]] | None = None

    @property
    def has_a_question(self) -> bool:
        """It is the player's move."""
        return self._decision() is not None

    def toggle(self) -> None:
        self.on = not self.on

    def sentences(self) -> list[str]:
        """It waits for him."""
        advice = self.advice(wait=True)
        return advice.sentences() if advice else [RESTING]

    def advice(self, *, wait: bool = False) -> Advice | None:
        """None if it is not the player's move or, unless one will `wait`, until he has thought."""
        if (decision := self._decision()) is None:
            return None
        if not self._latest or self._latest[0] != decision:
            if self._latest:
                self._latest[1].cancel()
            self._latest = decision, self._thread.submit(decision.advice)
            futures.wait([self._latest[1]], _AT_ONCE)
        thought = self._latest[1]
        return thought.result() if wait or thought.done() else None


class Reviewer:
    """Judges hands on a thread of his own, in the order in which they are added."""

    def __init__(self, review: Callable[[Sequence[Any]], Iterable[Verdict]]) -> None:
        self._review = review
        self._thread = ThreadPoolExecutor(1, "reviewer")
        self._hands: list[Future[list[Verdict]]] = []

    def add(self, hand: Sequence[Any]) -> Future[list[Verdict]]:
        events = tuple(hand)
        self._hands.append(self._thread.submit(lambda: list(self._review(events))))
        return self._hands[-1]

    @property
    def done(self) -> bool:
        return not self._hands or self._hands[-1].done()

    def costliest(self) -> tuple[int, Verdict] | None:
        """The worst mistake, after its hand's place from 0. It waits unless he is `done`."""
        found = [(n, verdict) for n, hand in enumerate(self._hands) for verdict in hand.result()]
        worst = max(found, key=lambda each: each[1].cost, default=None)
        return worst if worst and worst[1].cost else None

    def close(self) -> None:
        """Or else the program would not end until he had judged them all."""
        self._thread.shutdown(wait=False, cancel_futures=True)
