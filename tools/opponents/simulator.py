"""A hand of Draw or Stud, compiled for speed. A test holds it to the engine."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerref.hand import MAX_SEATS
from pokerref.opponents.playbook import Choice
from tools.opponents.learner import OVER, STATE, State, compiled

FOLD = -1
MOST_FACTS = 24
TABLE = np.dtype(
    STATE
    + [(name, "i4", MAX_SEATS) for name in ("hand", "way", "cash", "bets", "staked", "raised")]
    + [(name, "i8") for name in ("live_count", "round", "bet", "to_speak", "contested")]
    + [(name, "i8") for name in ("to_call", "most", "drawing", "raiser", "recent", "history")]
    + [("guest", "i8"), ("habit", "i8"), ("habit_chance", "f8"), ("facts", "i4", MOST_FACTS)],
    align=True,
)
_CALL, _RAISE = int(Choice.CALL), int(Choice.SMALL_RAISE)


class House(NamedTuple):
    """What is played, and for what."""

    stud: bool
    ante: int
    limit: int  # 0 for pot limit
    imagined_pot: int  # here the winner really takes it
    call_bonus: float  # imagined too, by each opponent who sees a bet called
    showdown_bonus: float  # and by each who shows his cards
    hands: NDArray[np.void]


@compiled
def is_live(table: State, seat: int) -> bool:
    return bool(table.live >> seat & 1)


@compiled
def strength_of(table: State, house: House, seat: int) -> int:
    """In Draw, after the draw."""
    hand: Any = house.hands[table.hand[seat]]
    return int(hand.strength[table.round if house.stud else table.way[seat]])


@compiled
def begin(table: State, house: House) -> None:
    """Once each seat has its cash and its hand."""
    table.live = table.live_count = table.pot = table.contested = table.drawing = 0
    table.raiser = table.history = 0
    for seat in range(MAX_SEATS):
        table.way[seat] = table.staked[seat] = table.raised[seat] = 0
        if table.cash[seat]:
            table.live |= 1 << seat
            table.live_count += 1
            _stake(table, seat, min(house.ante, table.cash[seat]))
    table.round = -1
    _start_round(table)
    _ask_next(table, house)


@compiled
def act(table: State, house: House, total: int) -> None:
    """FOLD, or the total for the round. It must be within the limits."""
    seat, rise = table.turn, total - table.bet
    move = 0 if total == FOLD else _CALL
    if total == FOLD:
        table.live ^= 1 << seat
        table.live_count -= 1
        table.won[seat] = _bonus(table, house, seat, False) - table.staked[seat]
    else:
        if rise:
            move = _RAISE + min(3 * rise // (table.pot + house.imagined_pot), 2)
            table.raised[seat] += rise
            table.bet, table.to_speak, table.raiser = total, MAX_SEATS - 1, seat
        elif table.to_call:
            table.contested = 1
        paid = min(total - table.bets[seat], table.cash[seat])
        table.bets[seat] += paid
        _stake(table, seat, paid)
    if seat == 0 or rise > 0:
        # For the attacker: his own moves and everyone's raises, in this round and in the hand.
        move = 2 * move + (seat == 0)
        table.recent = (table.recent * 11 + move) % 1000003
        table.history = (table.history * 11 + move) % 1000003
    _ask_next(table, house)


@compiled
def draw(table: State, house: House, way: int) -> None:
    """For seat 0. The others always draw in the usual way."""
    table.way[0], table.drawing = way, 0
    _start_round(table)
    _ask_next(table, house)


@compiled
def _stake(table: State, seat: int, amount: int) -> None:
    table.cash[seat] -= amount
    table.staked[seat] += amount
    table.pot += amount


@compiled
def _start_round(table: State) -> None:
    table.round += 1
    table.turn, table.to_speak, table.bet, table.recent = MAX_SEATS - 1, MAX_SEATS, 0, 0
    table.history = table.history * 11 % 1000003
    for seat in range(MAX_SEATS):
        table.bets[seat] = 0


@compiled
def rivals_reach(table: State, seat: int) -> int:
    """The most that another live player could bet in this round."""
    reach = 0
    for other in range(MAX_SEATS):
        if other != seat and is_live(table, other):
            reach = max(reach, table.cash[other] + table.bets[other])
    return reach


@compiled
def _ask_next(table: State, house: House) -> None:
    while True:
        while table.to_speak and table.live_count > 1:
            table.to_speak -= 1
            seat = table.turn = (table.turn + 1) % MAX_SEATS
            if is_live(table, seat) and table.cash[seat] and _is_asked(table, house, seat):
                return
        _refund(table)
        if table.live_count == 1 or table.round == (3 if house.stud else 1):
            _settle(table, house)
            return
        if not house.stud and is_live(table, 0):
            table.turn, table.drawing = 0, 1
            return
        _start_round(table)


@compiled
def _is_asked(table: State, house: House, seat: int) -> bool:
    """Leaves what a call costs, and the most that he may raise to: the bet, if he may not."""
    reach, others = table.cash[seat] + table.bets[seat], rivals_reach(table, seat)
    table.to_call = min(table.bet, reach) - table.bets[seat]
    table.most = min(reach, house.limit if house.limit else table.bet + table.pot)
    if min(table.most, others) <= table.bet:
        table.most = table.bet
    return bool(table.bet + others)


@compiled
def _refund(table: State) -> None:
    top, called = 0, 0
    for seat in range(1, MAX_SEATS):
        called = max(called, min(table.staked[seat], table.staked[top]))
        if table.staked[seat] > table.staked[top]:
            top = seat
    _stake(table, top, called - table.staked[top])


@compiled
def _bonus(table: State, house: House, seat: int, shown: bool) -> float:
    return float((seat > 0) * (house.call_bonus * table.contested + house.showdown_bonus * shown))


@compiled
def _settle(table: State, house: House) -> None:
    """Split pots are shared exactly, with no odd pounds."""
    table.turn = OVER
    for seat in range(MAX_SEATS):
        if is_live(table, seat):
            table.won[seat] = _bonus(table, house, seat, table.live_count > 1) - table.staked[seat]
    floor = -1
    while True:
        level, best, winners = 1 << 30, -1, 0
        for seat in range(MAX_SEATS):
            if is_live(table, seat) and table.staked[seat] > floor:
                level, strength = min(level, table.staked[seat]), strength_of(table, house, seat)
                if strength > best:
                    best, winners = strength, 0
                winners += strength == best
        if not winners:
            return
        amount = house.imagined_pot if floor < 0 else 0
        for seat in range(MAX_SEATS):
            amount += max(min(table.staked[seat], level) - max(floor, 0), 0)
        for seat in range(MAX_SEATS):
            claims = is_live(table, seat) and table.staked[seat] > floor
            if claims and strength_of(table, house, seat) == best:
                table.won[seat] += amount / winners
        floor = level
