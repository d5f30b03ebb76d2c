"""A record in sentences, with the coach's verdict after each of the player's moves."""

from collections.abc import Iterator
from typing import Any

from beebpoker.core.coach import Verdict
from beebpoker.records.reader import Record


def reviewed_histories(record: Record) -> Iterator[str]:
    referee = record.game.referee(record.header)
    found: list[tuple[int, Verdict]] = []

    def tell(number: int, hand: list[Any]) -> Iterator[str]:
        lines, told = list(referee.history(hand)), 0
        for verdict in record.game.review(record.header, hand):
            due = len(list(referee.history(hand[: verdict.place])))
            yield from lines[told:due]
            yield f"  Coach: {verdict.sentences()}"
            found.append((number, verdict))
            told = due
        yield from lines[told:]

    yield from record.histories(tell)
    mistakes = [(number, verdict) for number, verdict in found if verdict.cost]
    yield f"Your moves: {len(found)}. Mistakes, by the coach's prices: {len(mistakes)}."
    if mistakes:
        number, worst = max(mistakes, key=lambda each: each[1].cost)
        yield f"The costliest is in hand {number}: {worst.sentences()}"
