"""Lucky Lil, Fast Freddy and Sly Sam: one way of reckoning chips, and three temperaments."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import prod

from pokerref.cards import rank_of
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Question, View
from pokerref.knock.drawing import Outlook, play_cards
from pokerref.knock.events import Seat
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LOSING_PRICE
from pokerref.knock.levels import LEVELS, level_at, level_of
from pokerref.knock.lore import LONGEST, Lore, Role
from pokerref.knock.memory import Memory
from pokerref.knock.tables import LORE
from pokerref.ranking import Category

_FULL_TABLE = 3  # rivals, as there were when the lore was counted


@dataclass(frozen=True, eq=False)
class Opponent:
    """A temperament is a few chips, real only to its owner, on one side of the scales."""

    ambition: float = 0  # for holding a straight or better
    haste: float = 0  # for knocking on his first turn; half as much on the second, and so on
    spite: float = 0  # for insulting a knocker
    looks: float = 1.5  # cards that he counts on seeing when he weighs a draw
    caution: float = 0.5  # against throwing the next player a rank he is known to collect
    lore: Lore = LORE

    def __call__(self, view: View) -> Action:
        memory = Memory(view)
        if view.question is Question.KNOCK:
            urge = self.haste / max(memory.turns[view.seat], 1)
            return KNOCK if self.gain_by_knocking(view, memory) + urge > 0 else WAIT
        if view.knocker is None:
            worth = _worth(self, min(memory.turns[view.seat] + 1, LONGEST))
            gifts = {rank_of(card): self.caution for card in memory.held[view.rivals[0]]}
            return play_cards(view, memory, Outlook(worth, self.looks, gifts))
        if view.question is Question.STAY:
            staying = self.chips_for_staying(view, memory, view.knocker)
            return STAY if staying >= -min(DROP_PRICE, view.chips[view.seat]) else DROP
        beats = self._beaten_by(Role.KNOCKER, view.knocker, memory)
        prize = view.pot + INSULT_PRICE + DROP_PRICE
        return play_cards(view, memory, Outlook([prize * chance for chance in beats], 0, {}))

    def chances_against(self, view: View, memory: Memory) -> list[float]:
        """For each rival, the chance that a knock now would stand up to his last draw."""
        mine = level_of(view.cards)
        last_draw = Role.YET_TO_DRAW if view.stock else Role.HAS_DRAWN
        return [self._beaten_by(last_draw, seat, memory)[mine] for seat in view.rivals]

    def gain_by_knocking(self, view: View, memory: Memory) -> float:
        """The chips expected from a knock, less those expected from playing on."""
        chances = self.chances_against(view, memory)
        stands = prod(chances)
        stays = self._losers_stay(view.seat, memory)
        winnings, stayers, droppers = float(view.pot), 0.0, 0.0
        for seat, beaten in zip(view.rivals, chances, strict=True):
            chips = view.chips[seat]
            winnings += stays * min(LOSING_PRICE, chips) + (1 - stays) * min(DROP_PRICE, chips)
            insults = (1 - beaten) / max(1 - stands, 1e-9)  # given that somebody does
            stayers += insults + (1 - insults) * stays
            droppers += (1 - insults) * (1 - stays) * min(DROP_PRICE, chips)
        losses = min(INSULT_PRICE * stayers - droppers * DROP_PRICE, view.chips[view.seat])
        knocking = stands * winnings - (1 - stands) * losses
        if not view.stock:
            return knocking - stands * view.pot
        return knocking - self.lore.chips_for_waiting(stands) * len(view.rivals) / _FULL_TABLE

    def chips_for_staying(self, view: View, memory: Memory, knocker: Seat) -> float:
        mine = level_of(view.cards)
        stays = self._losers_stay(knocker, memory)
        knocks = self.lore.chances(Role.KNOCKER, memory.turns[knocker], memory.held[knocker])
        unbeaten = [1.0] * len(LEVELS)  # by the other players, for each level
        for seat in view.rivals:
            if seat in view.stayed:
                beaten = self._beaten_by(Role.HAS_DRAWN, seat, memory)
                # That he stayed makes it likelier that he has the better hand.
                beaten = [chance * stays / (chance * stays + 1 - chance) for chance in beaten]
            elif seat != knocker:
                beaten = self._beaten_by(Role.YET_TO_DRAW, seat, memory)
            else:
                continue
            unbeaten = [a * b for a, b in zip(unbeaten, beaten, strict=True)]

        i_insult = self._beaten_by(Role.KNOCKER, knocker, memory)[mine]
        stands = sum(knocks[level] * unbeaten[level] for level in LEVELS[mine:])
        stands -= knocks[mine] * unbeaten[mine] / 2
        return (
            i_insult * (view.pot * unbeaten[mine] + self.spite)
            + (1 - stands) * min(INSULT_PRICE, view.chips[knocker] / (len(view.stayed) + 1))
            - stands * min(LOSING_PRICE, view.chips[view.seat])
        )

    def _beaten_by(self, role: Role, seat: Seat, memory: Memory) -> Sequence[float]:
        return self.lore.beaten_by(role, memory.turns[seat], memory.held[seat])

    def _losers_stay(self, knocker: Seat, memory: Memory) -> float:
        return self.lore.staying[min(memory.turns[knocker], LONGEST)] / 1000


@cache
def _worth(opponent: Opponent, turns: int) -> list[float]:
    big = level_at(Category.STRAIGHT)
    row = opponent.lore.worth[turns]
    return [row[level] / 100 + opponent.ambition * (level >= big) for level in LEVELS]


LUCKY_LIL = Opponent(ambition=6, haste=-0.6, looks=1.6)
FAST_FREDDY = Opponent(haste=0.9)
SLY_SAM = Opponent(haste=-2.2, spite=1)
OPPONENTS = {1: LUCKY_LIL, 2: FAST_FREDDY, 3: SLY_SAM}
"""By seat."""
