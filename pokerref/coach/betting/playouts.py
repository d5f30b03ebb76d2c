"""Plays the rest of a hand at many tables at once, with a guessed deal at each.

Money is counted for the whole hand: `level` is what a player must have staked to stay in.
"""

from functools import cache

import numpy as np

from pokerref.coach.betting.choices import choices_for
from pokerref.coach.betting.deals import Deals, Facts
from pokerref.coach.betting.situation import Situation
from pokerref.coach.patterns import Flags, Floats, Ints
from pokerref.events import HUMAN
from pokerref.hand import HANDS, MAX_SEATS
from pokerref.opponents.facts import Fact
from pokerref.opponents.playbook import FIRST_ROUNDED, ROUND_FIGURE, SIZE_DICE, Choice

DICE = 1 << 24
SPARE_DICE = 256
_RIVALS = np.array([bits.bit_count() for bits in range(1 << MAX_SEATS)])


@cache
def _crowds(seat: int) -> Ints:
    """`Fact.CROWD`, by the rivals' bits."""
    crowds: Ints = 2 * _RIVALS + (np.arange(len(_RIVALS)) >> seat > 0)
    return crowds


class Playouts:
    """`numbers` has a row of deals for each of the player's actions.

    A column's tables all throw the same `dice`, so that luck hardly tells between two actions.
    """

    def __init__(self, situation: Situation, deals: Deals, numbers: Ints, dice: Ints) -> None:
        view = self._view = situation.view
        self._choices = choices_for(view.game, situation.match)
        self._deals, self._numbers, self._dice = deals, numbers.ravel(), dice
        self._shape, size = numbers.shape, numbers.size
        self._columns = np.tile(np.arange(numbers.shape[1]), len(numbers))
        self._seats, self._round = (HUMAN, *view.rivals), view.round
        self._worth = np.add(view.cash, situation.staked)
        in_play = np.arange(len(_RIVALS))[:, None] >> np.arange(len(view.cash)) & 1
        self._richest = (in_play * self._worth).max(axis=1)
        self._staked, self._raised = (
            np.repeat(np.array(each)[:, None], size, 1) for each in (situation.staked, view.raised)
        )
        self._live = np.full(size, sum(1 << seat for seat in self._seats))
        self._heat = np.full(size, sum(view.raised[seat] for seat in self._seats))
        self._pot, self._level = np.full(size, view.pot), np.full(size, max(situation.staked))
        self._floor = self._level - view.bet  # the level as the round began

    def bet(self, totals: list[int]) -> None:
        """The player's, for each row. Then the round is played out."""
        tables = np.arange(len(self._live))
        before = self._level.copy()
        self._stake(HUMAN, tables, np.repeat(totals, self._shape[1]) - self._view.bet)
        # He speaks first, so if there is no bet, nobody else has spoken.
        self._lap(tables, self._seats[1:], lap=int(self._view.bet > 0))
        self._go_round(np.flatnonzero(self._level > before), lap=2)

    @property
    def unanswered(self) -> Flags:
        """Everybody else has folded, by row and deal."""
        found: Flags = (self._live == 1 << HUMAN).reshape(self._shape)
        return found

    def finish(self) -> Floats:
        """What the player gains from now, by row and deal."""
        while self._round + 1 < HANDS[self._view.game].rounds:
            self._round, self._floor = self._round + 1, self._level.copy()
            self._go_round(np.flatnonzero(self._live > 1 << HUMAN), lap=0)
        taken = takings(self._staked, self._live, self._deals.final.take(self._numbers, 1))
        left = self._worth[HUMAN] - self._staked[HUMAN] + taken
        gains: Floats = (left - self._view.cash[HUMAN]).reshape(self._shape)
        return gains

    def odds(self, seat: int, tables: Ints) -> tuple[Ints, Ints]:
        """Of each choice, and the pot as he sees it."""
        level, staked, worth = self._level[tables], self._staked[seat][tables], self._worth[seat]
        rivals, floor = self._live[tables] ^ 1 << seat, self._floor[tables]
        raised, within_reach = self._raised[seat][tables], np.minimum(level, worth)
        to_call, crowd = within_reach - staked, _crowds(seat)[rivals]
        real_pot = self._pot[tables] - level + within_reach
        pot = np.maximum(real_pot + self._choices.playbook.imagined_pot, 1)
        prize = np.maximum(real_pot, 1) if seat == HUMAN else pot
        depth = np.maximum(np.minimum(self._richest[rivals], worth) - level, 0)
        heat = np.maximum(self._heat[tables] - raised - to_call, 0)
        facts: Facts = {
            Fact.PRICE: (32 * to_call + prize - 1) // prize,
            Fact.POT: pot,
            Fact.HEAT: 16 * heat * (crowd // 2 + 1) // (pot - to_call + 1),
            Fact.LEAD: (raised > 0) + 2 * (staked > floor),
            Fact.CROWD: crowd,
            Fact.DEPTH: 4 * depth // pot,
            **self._deals.facts(seat, self._round, self._numbers[tables], rivals),
        }
        may_raise = (depth > 0) & (level - floor != (self._view.stakes.limit or -1))
        return self._choices.odds(seat, facts, may_raise), pot

    def _go_round(self, tables: Ints, lap: int) -> None:
        while len(tables):
            before = self._level[tables]
            self._lap(tables, self._seats, lap)
            tables, lap = tables[self._level[tables] > before], lap + 1

    def _lap(self, tables: Ints, seats: tuple[int, ...], lap: int) -> None:
        for seat in seats:
            live, level, staked = (
                self._live[tables],
                self._level[tables],
                self._staked[seat][tables],
            )
            asked = staked < level
            if not lap:
                asked |= self._richest[live & ~(1 << seat)] > level
            asked &= (live & 1 << seat > 0) & (staked < self._worth[seat])
            if asked.any():
                self._speak(seat, tables[asked], lap)

    def _speak(self, seat: int, tables: Ints, lap: int) -> None:
        playbook, (odds, pot) = self._choices.playbook, self.odds(seat, tables)
        turn = (lap * HANDS[self._view.game].rounds + self._round) * MAX_SEATS + seat
        dice = self._dice[self._columns[tables] + turn % SPARE_DICE]
        throw = dice * odds.sum(axis=0) // DICE
        folds = throw < odds[Choice.FOLD]
        past_call = throw - odds[Choice.FOLD] - odds[Choice.CALL]
        small, large = playbook.sizes
        size = np.where(past_call < odds[Choice.SMALL_RAISE], small, large) + dice % SIZE_DICE
        size += 0 if seat == HUMAN else playbook.styles[seat - 1].swagger
        bet = self._level[tables] - self._floor[tables]
        total = bet + pot * size // 16
        step = np.where(total >= FIRST_ROUNDED, ROUND_FIGURE, 1)
        rise = (total // step * step + step - bet) * (past_call >= 0)

        folded = tables[folds]
        self._live[folded] &= 0 if seat == HUMAN else ~(1 << seat)
        self._heat[folded] -= self._raised[seat][folded]
        self._stake(seat, tables[~folds], rise[~folds])

    def _stake(self, seat: int, tables: Ints, rise: Ints) -> None:
        """He calls, and raises by as much of `rise` as he may."""
        level, limit = self._level[tables], self._view.stakes.limit
        most = self._floor[tables] + limit if limit else level + self._pot[tables]
        staked = np.minimum(np.minimum(level + rise, most), self._worth[seat])
        rise = np.maximum(staked - level, 0)
        self._pot[tables] += staked - self._staked[seat][tables]
        self._staked[seat][tables], self._level[tables] = staked, level + rise
        self._raised[seat][tables] += rise
        self._heat[tables] += rise


def takings(staked: Ints, live: Ints, strengths: Ints) -> Floats:
    """The player's at a showdown: each layer of the pot that no better hand has paid for.

    The first axis is the seat, and `live` has a bit for each.
    """
    rivals = staked[1:] * (live >> np.arange(1, len(staked))[:, None] & 1)
    lost = (rivals * (strengths[1:] > strengths[HUMAN])).max(axis=0)
    tied = rivals * (strengths[1:] == strengths[HUMAN])
    below_lost, below_shared, below_his = (
        np.minimum(staked, np.minimum(top, staked[HUMAN])).sum(axis=0)
        for top in (lost, np.maximum(tied.max(axis=0), lost), staked[HUMAN])
    )
    share = (below_shared - below_lost) / (1 + (tied > lost).sum(axis=0))
    found: Floats = (below_his - below_shared + share) * (live >> HUMAN & 1)
    return found
