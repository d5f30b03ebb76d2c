"""The arena again, hundreds of times faster: equal stacks, cards ranked beforehand, numba.

The decisions are the opponents' own functions, compiled. A test holds the rest to the engine.
"""

from collections.abc import Callable
from functools import cache
from inspect import getmembers, isfunction

import numpy as np

from beebpoker.arena.tuning import thresholds as family
from beebpoker.arena.tuning.deals import SHOWING, STRENGTH, Deals
from beebpoker.arena.tuning.thresholds import Thresholds
from pokerref.events import HUMAN
from pokerref.opponents import judgement as judge
from pokerref.opponents.weights import STYLES, Weights

DRAW_LIMIT = 100
STUD_ANTE, STUD_CASH = 2, 100
LIVE, STAKE, HEAT, RAISES, TURNS, WILDNESS = range(6)  # the rows of a table; a column is a seat


def luck(hand: int, seat: int, turn: int) -> int:
    """Dice that depend on no earlier decision, so that two runs differ only where they must."""
    mixed = int(hand * 512 + turn * 8 + seat) * 1_103_515_245 & 0x7FFFFFFF
    for _ in range(2):
        mixed = (mixed ^ mixed >> 15) * 739_982_445 & 0x7FFFFFFF
    return mixed ^ mixed >> 15


def _size_up(
    weights: Weights, deal: Deals, table: Deals, seat: int, street: int, snowed: bool
) -> tuple[int, int]:
    """The worth of a seat's hand, and the threat to it."""
    stud = len(weights.rounds) > 2
    strength = deal[seat, street, STRENGTH]
    worth = judge.worth_of(weights, strength)
    if not stud and street == 0 and strength >> 20 == 0 and deal[seat, 0, SHOWING] == 1:
        worth = weights.four_card_draw
    threat = 0
    for rival in range(table.shape[1]):
        if rival != seat and table[LIVE, rival]:
            showing = deal[rival, street, SHOWING]
            if stud:
                threat += judge.board_threat(weights.rounds[street], strength, showing, street + 1)
            elif street:
                threat += weights.drawn[0 if snowed and rival == HUMAN else showing]
    return worth, threat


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
    table = np.zeros((WILDNESS + len(weights.rounds), seats), np.int32)
    won = contested = 0
    for hand in range(first, first + hands):
        deal = deals[hand % len(deals)]
        for seat in range(seats):
            table[LIVE, seat], table[STAKE, seat] = 1, STUD_ANTE * stud
            table[HEAT, seat] = table[RAISES, seat] = table[TURNS, seat] = 0
        floor, rivals, called, snowed = STUD_ANTE * stud, level, False, False
        pot = floor * seats
        for street in range(len(weights.rounds)):
            now, cap = weights.rounds[street], STUD_CASH - floor if stud else DRAW_LIMIT
            if not stud and street and table[LIVE, HUMAN]:
                table[TURNS, HUMAN] += 1
                snowed = luck(hand, HUMAN, table[TURNS, HUMAN]) % family.DICE < human.snow
                snowed &= _size_up(yardstick, deal, table, HUMAN, 0, False)[0] < family.NOTHING
            bet, seat, to_speak = 0, -1, rivals + 1 if cap else 0
            while to_speak and rivals:
                seat = seat + 1 if seat < level else 0
                if not table[LIVE, seat]:
                    continue
                table[TURNS, seat] += 1
                dice = luck(hand, seat, table[TURNS, seat])
                owed, pressure, raises = floor + bet - table[STAKE, seat], 0, 0
                for rival in range(seats):
                    if rival != seat and table[LIVE, rival]:
                        pressure += judge.pressure_from(now, table[HEAT, rival])
                        raises += table[RAISES, rival]
                if seat == HUMAN:
                    worth, threat = _size_up(yardstick, deal, table, seat, street, snowed)
                    worth, dice = family.SNOWING if snowed else worth, dice % family.DICE
                    limits = human.rounds[street]
                    total = family.wanted_total(limits, worth, threat, raises, bet, owed, pot, dice)
                else:
                    style = STYLES[seat - 1]
                    worth, threat = _size_up(weights, deal, table, seat, street, snowed)
                    score = judge.score_of(style, worth, threat, dice % judge.MOODS)
                    dice = dice // judge.MOODS % (judge.DICE * rivals)
                    total = bet if judge.will_call(weights, now, score, pressure, owed, pot) else 0
                    if total == bet and judge.will_raise(now, style, score, pressure, owed, dice):
                        total += judge.raise_by(now, style, pot, dice)
                rise = max(min(total, cap, bet + pot if stud else cap) - bet, 0)
                to_speak = rivals if rise else to_speak - 1
                if total < bet:
                    table[LIVE, seat] = 0
                    rivals -= 1
                else:
                    called |= owed > 0 and not rise
                    table[RAISES, seat] += rise > 0
                    table[STAKE, seat] += owed + rise
                    pot, bet = pot + owed + rise, bet + rise
                force, wildness = judge.force_of(weights, rise, pot), table[WILDNESS + street, seat]
                table[HEAT, seat] = judge.heat_after(weights, table[HEAT, seat], force, wildness)
                table[WILDNESS + street, seat] = judge.wildness_after(wildness, force)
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
    for function in [*decisions, family.wanted_total, luck, _size_up, _winnings]:
        register_jitable(error_model="numpy", forceinline=True)(function)
    return njit(play, error_model="numpy")  # type: ignore[no-any-return]
