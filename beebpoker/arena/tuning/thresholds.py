"""The family of simple strategies: bet, raise and call at so much, and bluff so often."""

from random import Random
from typing import NamedTuple

from beebpoker.arena.strategies import FOLD, Strategy
from pokerref.betting import Options
from pokerref.events import Game
from pokerref.hand import View
from pokerref.opponents.players import threat_from_boards, worth_of_hand
from pokerref.opponents.weights import Round, Weights

DICE = 256
SNOWING = 180  # the score that a pat hand of nothing pretends to
NOTHING = 32  # in Draw, the worth of the lowest pair


class Limits(NamedTuple):
    """One round's thresholds, on scores from 0 to 255."""

    bet: int  # the score that opens the betting
    reraise: int  # the score that raises a bet
    call: int  # the score that calls the smallest bet
    price: int  # how much more it takes to call a bet that dwarfs the pot
    respect: int  # how much more everything takes for each raise by a rival
    size: int  # 8ths of the pot and a pound
    bluff: int  # chances in 256 of opening with a lower score
    rebluff: int  # and of raising with one
    trap: int  # and of checking with a score that would open


class Thresholds(NamedTuple):
    rounds: tuple[Limits, ...]
    snow: int  # Draw: chances in 256 of standing pat on nothing


def _threats(behind: int) -> Round:
    return Round(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, behind, pairing=2, front=16)


# The family scores hands by these, which stay put while the opponents' own are tuned.
YARDSTICKS = {
    Game.DRAW: Weights(
        rounds=(_threats(0), _threats(0)),
        worth=(16, NOTHING, 88, 128, 176, 192, 208, 240, 250, 255),
        drawn=(5, 2, 2, 1, 0, 0),
        four_card_draw=50,
        force=0,
        trust=0,
        padding=0,
        small_pot=0,
    ),
    Game.STUD: Weights(
        rounds=(_threats(6), _threats(12), _threats(24), _threats(255)),
        worth=(30, 130, 220, 235, 245, 250, 252, 253, 254, 255),
        drawn=(0,) * 6,
        four_card_draw=0,
        force=0,
        trust=0,
        padding=0,
        small_pot=0,
    ),
}


def wanted_total(
    now: Limits, worth: int, threat: int, raises: int, bet: int, owed: int, pot: int, dice: int
) -> int:
    score = worth * 8 // (8 + threat) - now.respect * raises
    total = bet + 1 + (pot + 1) * now.size // 8
    if bet == 0:
        opens = dice >= now.trap if score >= now.bet else dice < now.bluff
        return total if opens else FOLD
    if score >= now.reraise or dice < now.rebluff:
        return total
    return bet if max(score, 0) >= now.call + 2 * now.price * owed // (pot + owed) else FOLD


def _threat(yardstick: Weights, view: View) -> int:
    if view.game is Game.STUD:
        return threat_from_boards(yardstick.rounds[view.round], view)
    counts = [view.drawn[rival] for rival in view.rivals]
    return sum([yardstick.drawn[count] for count in counts if count is not None])


class Threshold(Strategy):
    """One of the family, for the real engine."""

    def __init__(self, random: Random, thresholds: Thresholds) -> None:
        super().__init__(random)
        self._thresholds = thresholds
        self._snowing = False

    def bet(self, view: View, options: Options) -> int:
        yardstick = YARDSTICKS[view.game]
        return wanted_total(
            self._thresholds.rounds[view.round],
            SNOWING if self._snowing and view.round else worth_of_hand(yardstick, view),
            _threat(yardstick, view),
            sum(view.raises[rival] for rival in view.rivals),
            view.bet,
            options.to_call,
            view.pot,
            self.random.randrange(DICE),
        )

    def discard(self, view: View) -> tuple[int, ...]:
        nothing = worth_of_hand(YARDSTICKS[view.game], view) < NOTHING
        self._snowing = self.random.randrange(DICE) < self._thresholds.snow and nothing
        return () if self._snowing else super().discard(view)
