"""Lucky Lil, Fast Freddy and Sly Sam: one way of reckoning chips, and three temperaments."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from operator import mul

from pokerref.cards import Card, rank_of, suit_of
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Player, Question, View
from pokerref.knock.card_choice import Outlook, play_cards
from pokerref.knock.events import Seat
from pokerref.knock.experience import LONGEST, Experience, Role, turns_had
from pokerref.knock.experience_data import EXPERIENCE
from pokerref.knock.grades import GRADES, grade_at, grade_of
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LOSING_PRICE
from pokerref.knock.last_turn import play_last_turn, weakest_knock
from pokerref.knock.memory import Memory
from pokerref.ranking import Category, strength

_FULL_TABLE = 3  # rivals, as there were when the experience was counted
_SECRECY = 0.25  # chips lost by showing the table a card that he wants
# What a discard is worth to the next player, in chips, for each...
_SAME_RANK = 0.6  # upcard he holds of its rank
_SAME_SUIT = 0.16  # upcard he holds of its suit
_UNSEEN_FELLOW = 0.07  # unseen card of its rank, which he may hold


@dataclass(frozen=True, eq=False)
class Opponent:
    """A temperament is a few chips, real only to its owner, on one side of the scales."""

    ambition: float = 0  # for holding a straight or better
    haste: float = 0  # for knocking on his first turn; half as much on the second, and so on
    spite: float = 0  # for insulting a knocker
    looks: float = 1.4  # cards that he counts on seeing when he weighs a draw
    impatience: float = 0  # for knocking on his second turn; twice as much on the third, and so on
    curiosity: float = 0  # for staying with a hand that might win
    experience: Experience = EXPERIENCE

    def __call__(self, view: View) -> Action:
        memory = Memory(view)
        if view.question is Question.KNOCK:
            turns = memory.turns[view.seat]
            urge = self.haste / turns + self.impatience * (turns - 1)
            return KNOCK if self._gain_by_knocking(view, memory) + urge > 0 else WAIT
        gifts = _gifts(view, memory)
        if view.knocker is None:
            worth = _worth(self, min(memory.turns[view.seat] + 1, LONGEST))
            outlook = Outlook(worth, self.looks, gifts, _SECRECY, long_shots=True)
            return play_cards(view, memory, outlook)
        floor = weakest_knock(memory, view.knocker)
        if view.question is Question.STAY:
            if view.chips[view.seat] <= DROP_PRICE:
                return STAY  # he has no more to lose by it
            if strength(view.cards) < floor:
                return DROP
            staying = self._chips_for_staying(view, memory, view.knocker) + self.curiosity
            return STAY if staying >= -DROP_PRICE else DROP
        beats = self.experience.odds(Role.KNOCKER, memory, view.knocker).beaten_by
        prize = view.pot + INSULT_PRICE + DROP_PRICE
        worth = [prize * chance for chance in beats]
        next_may_insult = view.rivals[0] != view.knocker
        return play_last_turn(view, memory, floor, worth, gifts if next_may_insult else {})

    def chances_against(self, view: View, memory: Memory) -> list[float]:
        """For each rival, the chance that a knock now would stand up to his last draw."""
        mine = grade_of(view.cards)
        last_draw = Role.YET_TO_DRAW if view.stock else Role.HAS_DRAWN
        return [
            self.experience.odds(last_draw, memory, seat).beaten_by[mine] for seat in view.rivals
        ]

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
        waiting = self.experience.chips_for_waiting(turns_had(memory, view.seat), stands)
        return knocking - waiting * len(view.rivals) / _FULL_TABLE

    def _chips_for_staying(self, view: View, memory: Memory, knocker: Seat) -> float:
        mine = grade_of(view.cards)
        stays = self._losers_stay(memory, knocker)
        unbeaten = [1.0] * len(GRADES[mine:])  # by the other players, for each grade from mine up
        for seat in view.rivals:
            if seat in view.stayed:
                beaten = self.experience.odds(Role.HAS_DRAWN, memory, seat).beaten_by[mine:]
                # That he stayed makes it likelier that he has the better hand.
                beaten = [chance * stays / (chance * stays + 1 - chance) for chance in beaten]
            elif seat != knocker:
                beaten = self.experience.odds(Role.YET_TO_DRAW, memory, seat).beaten_by[mine:]
            else:
                continue
            unbeaten = list(map(mul, unbeaten, beaten))

        knocks, insulted_by = self.experience.odds(Role.KNOCKER, memory, knocker)
        stands: float = sum(map(mul, knocks[mine:], unbeaten)) - knocks[mine] * unbeaten[0] / 2
        return (
            insulted_by[mine] * (view.pot * unbeaten[0] + self.spite)
            + (1 - stands) * min(INSULT_PRICE, view.chips[knocker] / (len(view.stayed) + 1))
            - stands * min(LOSING_PRICE, view.chips[view.seat])
        )

    def _losers_stay(self, memory: Memory, knocker: Seat) -> float:
        return self.experience.staying[turns_had(memory, knocker)] / 1000


@lru_cache(maxsize=64)
def _worth(opponent: Opponent, turns: int) -> list[float]:
    big = grade_at(Category.STRAIGHT)
    row = opponent.experience.worth[turns]
    return [row[grade] / 100 + opponent.ambition * (grade >= big) for grade in GRADES]


def _gifts(view: View, memory: Memory) -> dict[Card, float]:
    """What each of his cards would be worth to the next player."""
    gifts, held = {}, memory.held[view.rivals[0]]
    for card in view.cards:
        rank = rank_of(card)
        gift = _UNSEEN_FELLOW * memory.unseen_of_rank[rank]
        for upcard in held:
            gift += _SAME_RANK * (rank_of(upcard) == rank)
            gift += _SAME_SUIT * (suit_of(upcard) == suit_of(card))
        gifts[card] = gift
    return gifts


LUCKY_LIL = Opponent(ambition=6, haste=-0.8, looks=1.6)
FAST_FREDDY = Opponent(haste=1.2)
SLY_SAM = Opponent(haste=-2.2, spite=1)
OPPONENTS: Mapping[Seat, Player] = {1: LUCKY_LIL, 2: FAST_FREDDY, 3: SLY_SAM}
"""By seat."""
