"""Ranking five cards: the engine against treys, on the same deals."""

from collections.abc import Iterator
from random import Random
from statistics import median

import treys

from bench.figure import Figure, seconds
from pokerref.ranking import strength

DEALS, RUNS = 50_000, 5


def figures() -> Iterator[Figure]:
    random = Random(1)
    deals = [random.sample(range(52), 5) for _ in range(DEALS)]
    deck = [treys.Card.new(rank + suit) for rank in "23456789TJQKA" for suit in "cdhs"]
    their_deals = [[deck[card] for card in deal] for deal in deals]
    evaluate = treys.Evaluator().evaluate
    our_times, their_times = [], []
    for _ in range(RUNS):
        our_times.append(seconds(lambda: [strength(deal) for deal in deals]))
        their_times.append(seconds(lambda: [evaluate(deal, []) for deal in their_deals]))
    ours, theirs = (median(times) / DEALS * 1e6 for times in (our_times, their_times))
    name = "Ranking five cards, with both tables filled"
    yield Figure(name, f"{ours:.2f} µs", f"treys, {theirs:.2f} µs", "as fast", ours <= theirs)
