"""Lucky Lil, Fast Freddy and Sly Sam: one way of reckoning chips, and three temperaments."""

from dataclasses import dataclass
from functools import cache
from math import prod
from operator import mul

from pokerref.cards import Card, rank_of, suit_of
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Question, View
from pokerref.knock.drawing import Outlook, play_cards
from pokerref.knock.events import Seat
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LOSING_PRICE
from pokerref.knock.levels import LEVELS, level_at, level_of
from pokerref.knock.lore import LONGEST, Lore, Role, turns_had
from pokerref.knock.memory import Memory
from pokerref.knock.tables import LORE
from pokerref.ranking import Category

_FULL_TABLE = 3  # rivals, as there were when the lore was counted
_SECRECY = 0.25  # chips lost by showing the table a card that he wants
# What a discard is worth to the next player, in chips, for each...
_SAME_RANK = 0.6  # upcard he holds of its rank
_SAME_SUIT = 0.16  # upcard he holds of its suit
_UNSEEN_FELLOW = 0.07  # unseen card of its rank, which he may hold
_COMMON_CAUSE = 0.5  # after a knock, the part of that which is the giver's gain: an insult pays all


@dataclass(frozen=True, eq=False)
class Opponent:
    """A temperament is a few chips, real only to its owner, on one side of the scales."""

    ambition: float = 0  # for holding a straight or better
    haste: float = 0  # for knocking on his first turn; half as much on the second, and so on
    spite: float = 0  # for insulting a knocker
    looks: float = 1.4  # cards that he counts on seeing when he weighs a draw
    lore: Lore = LORE

    def __call__(self, view: View) -> Action:
        memory = Memory(view)
        if view.question is Question.KNOCK:
            urge = self.haste / memory.turns[view.seat]
            return KNOCK if self._gain_by_knocking(view, memory) + urge > 0 else WAIT
        if view.knocker is None:
            worth = _worth(self, min(memory.turns[view.seat] + 1, LONGEST))
            outlook = Outlook(worth, self.looks, _gifts(view, memory, 1), _SECRECY, long_shots=True)
            return play_cards(view, memory, outlook)
        if view.question is Question.STAY:
            staying = self._chips_for_staying(view, memory, view.knocker)
            return STAY if staying >= -min(DROP_PRICE, view.chips[view.seat]) else DROP
        beats = self.lore.odds(Role.KNOCKER, memory, view.knocker).beaten_by
        prize = view.pot + INSULT_PRICE + DROP_PRICE
        gifts = {} if view.rivals[0] == view.knocker else _gifts(view, memory, -_COMMON_CAUSE)
        return play_cards(view, memory, Outlook([prize * chance for chance in beats], 0, gifts))

    def chances_against(self, view: View, memory: Memory) -> list[float]:
        """For each rival, the chance that a knock now would stand up to his last draw."""
        mine = level_of(view.cards)
        last_draw = Role.YET_TO_DRAW if view.stock else Role.HAS_DRAWN
        return [self.lore.odds(last_draw, memory, seat).beaten_by[mine] for seat in view.rivals]

    def _gain_by_knocking(self, view: View, memory: Memory) -> float:
        """The chips expected from a knock, less those expected from playing on."""
        chances = self.chances_against(view, memory)
        stands = prod(chances)
        stays = self._losers_stay(memory, view.seat)
        winnings, stayers, droppers = float(view.pot), 0.0, 0.0
        for seat, beaten in zip(view.rivals, chances, strict=True):
            chips = view.chips[seat]
            winnings += stays * min(LOSING_PRICE, chips) + (1 - stays) * min(DROP_PRICE, chips)
            insults = (1 - beaten) / max(1 - stands, 1e-9)  # given that somebody does
            stayers += insults + (1 - insults) * stays
            droppers += (1 - insults) * (1 - stays) * min(DROP_PRICE, chips)
        losses = min(INSULT_PRICE * stayers - droppers, view.chips[view.seat])
        knocking = stands * winnings - (1 - stands) * losses
        if not view.stock:
            return knocking - stands * view.pot
        waiting = self.lore.chips_for_waiting(turns_had(memory, view.seat), stands)
        return knocking - waiting * len(view.rivals) / _FULL_TABLE

    def _chips_for_staying(self, view: View, memory: Memory, knocker: Seat) -> float:
        mine = level_of(view.cards)
        stays = self._losers_stay(memory, knocker)
        unbeaten = [1.0] * len(LEVELS[mine:])  # by the other players, for each level from mine up
        for seat in view.rivals:
            if seat in view.stayed:
                beaten = self.lore.odds(Role.HAS_DRAWN, memory, seat).beaten_by[mine:]
                # That he stayed makes it likelier that he has the better hand.
                beaten = [chance * stays / (chance * stays + 1 - chance) for chance in beaten]
            elif seat != knocker:
                beaten = self.lore.odds(Role.YET_TO_DRAW, memory, seat).beaten_by[mine:]
            else:
                continue
            unbeaten = list(map(mul, unbeaten, beaten))

        knocks, insulted_by = self.lore.odds(Role.KNOCKER, memory, knocker)
        stands: float = sum(map(mul, knocks[mine:], unbeaten)) - knocks[mine] * unbeaten[0] / 2
        return (
            insulted_by[mine] * (view.pot * unbeaten[0] + self.spite)
            + (1 - stands) * min(INSULT_PRICE, view.chips[knocker] / (len(view.stayed) + 1))
            - stands * min(LOSING_PRICE, view.chips[view.seat])
        )

    def _losers_stay(self, memory: Memory, knocker: Seat) -> float:
        return self.lore.staying[turns_had(memory, knocker)] / 1000


@cache
def _worth(opponent: Opponent, turns: int) -> list[float]:
    big = level_at(Category.STRAIGHT)
    row = opponent.lore.worth[turns]
    return [row[level] / 100 + opponent.ambition * (level >= big) for level in LEVELS]


def _gifts(view: View, memory: Memory, weight: float) -> dict[Card, float]:
    """What each of his cards would be worth to the next player, times `weight`."""
    gifts, held = {}, memory.held[view.rivals[0]]
    for card in view.cards:
        rank = rank_of(card)
        gift = _UNSEEN_FELLOW * memory.unseen_of_rank[rank]
        for upcard in held:
            gift += _SAME_RANK * (rank_of(upcard) == rank)
            gift += _SAME_SUIT * (suit_of(upcard) == suit_of(card))
        gifts[card] = weight * gift
    return gifts


LUCKY_LIL = Opponent(ambition=6, haste=-0.8, looks=1.6)
FAST_FREDDY = Opponent(haste=1.2)
SLY_SAM = Opponent(haste=-2.2, spite=1)
OPPONENTS = {1: LUCKY_LIL, 2: FAST_FREDDY, 3: SLY_SAM}
"""By seat."""
