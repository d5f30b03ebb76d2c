"""The solver and the attacker, for Draw and Stud."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from pokerref.events import Game
from pokerref.hand import MAX_SEATS
from pokerref.opponents.facts import Fact
from pokerref.opponents.playbook import ODDS, Choice, Playbook
from pokerref.stakes import Stakes
from tools.opponents import seats
from tools.opponents.hands import random_hands
from tools.opponents.learner import STEPS, Learner, best_response, solve
from tools.opponents.seats import ATTACKER, ATTACKER_ROWS, POKER, Setting
from tools.opponents.simulator import House

STOCK = 100_000  # ready-ranked hands
MOST_POINTS = 127
RATE = 1.0  # the largest step, in points
DOUBT = 0.1  # of a stack: see `Learner.doubt`
_SHIPPED_ODDS = np.append(np.repeat(ODDS, STEPS), 0) / ODDS[0]

_H, _PRICE, _POT, _HEAT, _CROWD = Fact.HOLDING, Fact.PRICE, Fact.POT, Fact.HEAT, Fact.CROWD
_ATTACKER_TABLES = (
    (seats.ROUND, _H, _PRICE),
    (seats.ROUND, _H, seats.RECENT),
    (seats.ROUND, _H, seats.FINE_PRICE, Fact.DEPTH),
    (seats.ROUND, _H, seats.RAISER, _PRICE),
    (seats.ROUND, _H, seats.LIVE),
    (Fact.STAGE, _H, Fact.LOOKS, seats.RECENT, _CROWD),
    (Fact.STAGE, _H, Fact.LOOKS, _PRICE, _POT, _HEAT),
    (Fact.STAGE, _H, Fact.OVERCARDS, Fact.LEAD, _HEAT, _PRICE),
    (Fact.STAGE, _H, seats.HISTORY),
    (Fact.STAGE, Fact.LOOKS, seats.HISTORY),
    (seats.ROUND, seats.CLASS, seats.RIVAL, Fact.LEAD),
    (seats.ROUND, seats.CLASS, seats.RECENT),
    (seats.ROUND, seats.OWN, seats.RIVAL, _PRICE),
    (seats.ROUND, seats.HOLE, _H, Fact.LOOKS),
)


class Recipe(NamedTuple):
    game: Game
    stakes: Stakes
    outline: Playbook  # with no points yet
    call_bonus: float  # imagined, in pounds, for a hand with a bet and a call
    showdown_bonus: float
    guests: tuple[int, ...]  # in the shares in which they take seat 0
    levels: tuple[int, ...]  # likewise
    # At level 1, and above it. 1 plays the beginner as hard as anyone; below 0 goes easy on him.
    beginner_greed: tuple[float, float]
    caution: float
    variety: float
    hands: int


class Attack(NamedTuple):
    """In pounds a hand."""

    won: float
    margin: float  # of the 95% interval
    pot: float


def first_rows(playbook: Playbook) -> list[int]:
    """Of each pair's table, and lastly of the attacker's."""
    grades = [len(edges) + 1 for edges in playbook.edges]
    return list(accumulate((grades[a] * grades[b] for a, b in playbook.pairs), initial=MAX_SEATS))


def setting_for(recipe: Recipe, playbook: Playbook, levels: Sequence[int], seed: int) -> Setting:
    """For an attack: the real game, from fresh stacks."""
    cash, ante, limit = recipe.stakes
    hands = random_hands(recipe.game, STOCK, seed)
    edges = [*playbook.edges, (), ()][: len(Fact)]
    *starts, attacker_start = first_rows(playbook)
    pairs = zip(playbook.pairs, starts, strict=True)
    swaggers = [0, *(style.swagger for style in playbook.styles)]
    widest = max(map(len, _ATTACKER_TABLES))
    return Setting(
        House(recipe.game is Game.STUD, ante, limit or 0, playbook.imagined_pot, 0.0, 0.0, hands),
        cash,
        levels=np.array(levels),
        guests=np.array([ATTACKER]),
        uneven=0.0,
        beginner_greed=recipe.beginner_greed,
        caution=recipe.caution,
        solving=False,
        grades=np.array([[bisect_right(e, value) for value in range(256)] for e in edges], np.int8),
        pairs=np.array([(a, b, len(edges[b]) + 1, start) for (a, b), start in pairs]),
        sizes=np.add.outer(swaggers, playbook.sizes),
        attacker_tables=np.array(
            [[*t, *[seats.NONE] * (widest - len(t))] for t in _ATTACKER_TABLES]
        ),
        attacker_start=attacker_start,
    )


def learner_for(recipe: Recipe, playbook: Playbook, seed: int) -> Learner:
    """With the playbook's styles and whatever points it has. Only the attacker's rows can move."""
    start = first_rows(playbook)[-1]
    rates = np.zeros(start + ATTACKER_ROWS, np.float32)
    rates[start:] = RATE
    learner = Learner(POKER, rates, doubt=recipe.stakes.cash * DOUBT, seed=seed)
    rows = [style.lean for style in playbook.styles] + [row for t in playbook.points for row in t]
    learner.points[1 : 1 + len(rows), Choice.CALL : len(Choice)] = rows
    return learner


def solved(recipe: Recipe, seed: int) -> Playbook:
    """The playbook learns against itself, the attacker and stubborn players, at every level."""
    outline, starts = recipe.outline, first_rows(recipe.outline)
    setting = setting_for(recipe, outline, recipe.levels, seed)
    house = setting.house._replace(
        call_bonus=recipe.call_bonus, showdown_bonus=recipe.showdown_bonus
    )
    setting = setting._replace(
        house=house, guests=np.array(recipe.guests), uneven=0.6, solving=True
    )
    learner = learner_for(recipe, outline, seed)
    learner.rates[starts[0] : starts[-1]] = RATE
    points = solve(learner, setting, recipe.hands, (0.1, recipe.variety), slice(starts[-1]))
    over_a_fold = points[:, Choice.CALL : len(Choice)] - points[:, :1]
    rows = over_a_fold.round().clip(-MOST_POINTS, MOST_POINTS).astype(int).tolist()
    return outline._replace(points=tuple(tuple(map(tuple, rows[a:b])) for a, b in pairwise(starts)))


def attack(recipe: Recipe, playbook: Playbook, level: int, hands: int, seed: int) -> Attack:
    """A new attacker learns for so many hands, and is then measured on other cards."""
    learner = learner_for(recipe, playbook, seed)
    setting = setting_for(recipe, playbook, [level], seed)
    best_response(learner, setting, hands, slice(setting.attacker_start, None))
    fresh = setting_for(recipe, playbook, [level], seed + 1)
    won, pots = learner.play(fresh, hands // 2, _SHIPPED_ODDS).astype(float).T
    return Attack(won.mean(), 1.96 * won.std() / len(won) ** 0.5, pots.mean())
