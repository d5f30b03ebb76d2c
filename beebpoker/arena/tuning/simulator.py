"""The arena again, hundreds of times faster: equal stacks, cards ranked beforehand, numba.

The decisions are the opponents' own functions, compiled. A test holds the rest to the engine.
"""

from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction
from typing import TypeAlias

import numpy as np

from beebpoker.arena.tuning import thresholds as family
from beebpoker.arena.tuning.deals import SHOWING, STRENGTH, Deals
from beebpoker.arena.tuning.thresholds import Thresholds
from pokerref.events import HUMAN
from pokerref.opponents import judgement as judge
from pokerref.opponents.weights import STYLES, Weights

DRAW_LIMIT = 100
STUD_ANTE, STUD_CASH = 2, 100
# The rows of a table, whose columns are seats. The last three are repeated for each round.
LIVE, STAKE, RAISED, TURNS, HEAT, DRAW_THREAT, DRAWS, BETS, RAISES, FOLDS = range(10)
ROUND_ROWS = 3

Spot: TypeAlias = tuple[int, int, int]  # the bet, what a call would cost, and the pot


def luck(hand: int, seat: int, turn: int) -> int:
    """Dice that depend on no earlier decision, so that two runs differ only where they must."""
    mixed = int(hand * 512 + turn * 8 + seat) * 1_103_515_245 & 0x7FFFFFFF
    for _ in range(2):
        mixed = (mixed ^ mixed >> 15) * 739_982_445 & 0x7FFFFFFF
    return mixed ^ mixed >> 15


def _size_up(
    weights: Weights, deal: Deals, table: Deals, seat: int, street: int
) -> tuple[int, int]:
    """The worth of a seat's hand, and the threat to it."""
    now, strength = weights.rounds[street], deal[seat, street, STRENGTH]
    worth, stud = judge.worth_of(weights, strength), len(weights.rounds) > 2
    if not stud and street == 0 and strength >> 20 == 0 and deal[seat, 0, SHOWING] == 1:
        worth = weights.four_card_draw
    threat, in_front = 0, True
    for rival in range(table.shape[1]):
        if rival != seat and table[LIVE, rival]:
            showing = deal[rival, street, SHOWING]
            if stud:
                threat += judge.board_threat(now, strength, showing, street + 1)
                in_front &= showing <= deal[seat, street, SHOWING]
            elif street:
                threat += weights.drawn[showing] if seat == HUMAN else table[DRAW_THREAT, rival]
    if stud and seat != HUMAN:
        worth = judge.stud_worth(now, worth, threat, in_front)
    return worth, threat


def _opponents_total(
    weights: Weights, deal: Deals, table: Deals, seat: int, street: int, spot: Spot, roll: int
) -> int:
    now, style, (bet, owed, pot) = weights.rounds[street], STYLES[seat - 1], spot
    rivals = pressure = meekness = 0
    for rival in range(table.shape[1]):
        if rival != seat and table[LIVE, rival]:
            rivals += 1
            pressure += judge.pressure_from(now, table[HEAT, rival])
            meekness += judge.meekness_of(table[FOLDS + ROUND_ROWS * street, rival])
    worth, threat = _size_up(weights, deal, table, seat, street)
    score = judge.score_of(style, worth, threat, roll % judge.MOODS)
    dice = roll // judge.MOODS % judge.dice_sides(rivals, meekness)
    if not judge.will_call(weights, now, style, score, pressure, owed, pot):
        return 0
    if judge.will_raise(now, style, score, pressure, owed, dice):
        return bet + judge.raise_by(weights, now, style, pot, dice)
    return bet


def _note_move(
    weights: Weights, table: Deals, seat: int, street: int, met_a_bet: bool, force: int
) -> None:
    if met_a_bet:
        row = FOLDS + ROUND_ROWS * street
        folded = judge.FOLDING * (1 - table[LIVE, seat])
        table[row, seat] = judge.habit_after(table[row, seat], folded)
    row = (RAISES if met_a_bet else BETS) + ROUND_ROWS * street
    table[HEAT, seat] = judge.heat_after(weights, table[HEAT, seat], force, table[row, seat])
    table[row, seat] = judge.habit_after(table[row, seat], force)


def _note_draws(weights: Weights, deal: Deals, table: Deals, snowed: bool) -> None:
    for seat in range(table.shape[1]):
        if table[LIVE, seat]:
            force = weights.drawn[0 if snowed and seat == HUMAN else deal[seat, 0, SHOWING]]
            table[DRAW_THREAT, seat] = judge.believed(weights, force, table[DRAWS, seat])
            table[DRAWS, seat] = judge.habit_after(table[DRAWS, seat], force)


def _winnings(deal: Deals, table: Deals, pot: int, snowed: bool) -> int:
    mine, winners = deal[HUMAN, 0 if snowed else -1, STRENGTH], table[LIVE, HUMAN]
    for rival in range(1, table.shape[1]):
        if winners and table[LIVE, rival] and deal[rival, -1, STRENGTH] >= mine:
            winners = winners + 1 if deal[rival, -1, STRENGTH] == mine else 0
    return int((-(-pot // winners) if winners else 0) - table[STAKE, HUMAN])


def play(
    weights: Weights,
    yardstick: Weights,
    human: Thresholds,
    deals: Deals,
    level: int,
    first: int,
    hands: int,
) -> tuple[int, int]:
    """The human's winnings in all, and the number of hands with a bet and a call."""
    stud, seats = len(weights.rounds) > 2, level + 1
    table = np.full((BETS + ROUND_ROWS * len(weights.rounds), seats), judge.UNKNOWN, np.int32)
    won = contested = 0
    for hand in range(first, first + hands):
        deal = deals[hand % len(deals)]
        for seat in range(seats):
            table[LIVE, seat], table[STAKE, seat] = 1, STUD_ANTE * stud
            table[HEAT, seat] = table[RAISED, seat] = table[TURNS, seat] = 0
        floor, rivals, called, snowed = STUD_ANTE * stud, level, False, False
        pot = floor * seats
        for street in range(len(weights.rounds)):
            if not stud and street and rivals:
                table[TURNS, HUMAN] += 1
                snowed = luck(hand, HUMAN, table[TURNS, HUMAN]) % family.DICE < human.snow
                snowed &= _size_up(yardstick, deal, table, HUMAN, 0)[0] < family.NOTHING
                _note_draws(weights, deal, table, snowed)
            cap = STUD_CASH - floor if stud else DRAW_LIMIT
            bet, seat, to_speak = 0, -1, rivals + 1 if cap else 0
            while to_speak and rivals:
                seat = seat + 1 if seat < level else 0
                if not table[LIVE, seat]:
                    continue
                table[TURNS, seat] += 1
                roll, owed = luck(hand, seat, table[TURNS, seat]), floor + bet - table[STAKE, seat]
                if seat == HUMAN:
                    worth, threat = _size_up(yardstick, deal, table, seat, street)
                    worth, dice = family.SNOWING if snowed else worth, roll % family.DICE
                    limits, raises = human.rounds[street], 0
                    for rival in range(1, seats):
                        raises += table[RAISED, rival] * table[LIVE, rival]
                    total = family.wanted_total(limits, worth, threat, raises, bet, owed, pot, dice)
                else:
                    spot = (bet, owed, pot)
                    total = _opponents_total(weights, deal, table, seat, street, spot, roll)
                rise = max(min(total, cap, bet + pot if stud else cap) - bet, 0)
                to_speak = rivals if rise else to_speak - 1
                if total < bet:
                    table[LIVE, seat] = 0
                    rivals -= 1
                else:
                    called |= owed > 0 and not rise
                    table[RAISED, seat] += rise > 0
                    table[STAKE, seat] += owed + rise
                    pot += owed + rise
                _note_move(
                    weights, table, seat, street, bet > 0, judge.force_of(weights, rise, pot)
                )
                bet += rise
            floor += bet
        won += _winnings(deal, table, pot, snowed)
        contested += called
    return won, contested


@cache
def compiled() -> Callable[[Weights, Weights, Thresholds, Deals, int, int, int], tuple[int, int]]:
    """`play`, as machine code."""
    from numba import njit
    from numba.extending import register_jitable

    decisions = [function for _, function in getmembers(judge, isfunction)]
    parts = [luck, _size_up, _opponents_total, _note_move, _note_draws, _winnings]
    for function in [*decisions, *parts, family.wanted_total]:
        register_jitable(error_model="numpy", forceinline=True)(function)
    return njit(play, error_model="numpy")  # type: ignore[no-any-return]
