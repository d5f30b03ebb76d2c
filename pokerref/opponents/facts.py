"""What an opponent takes into account: his own cards, and what the whole table has seen.

Each fact is a whole number. The solver compiles the functions here that take only numbers.
"""

from enum import IntEnum

from pokerref.betting import Options
from pokerref.cards import HAND_SIZE, rank_of
from pokerref.events import Game
from pokerref.hand import View
from pokerref.opponents.discards import odd_card
from pokerref.ranking import Strength, strength_so_far


class Fact(IntEnum):
    PRICE = 0  # what a call costs, in 32nds of the pot
    POT = 1  # in pounds
    HEAT = 2  # how much of the pot came from the rivals' earlier raises, in 16ths
    LEAD = 3  # 1 if he has raised in this hand, and 2 more if he has money in this round
    CROWD = 4  # twice the number of rivals, and 1 more if any of them speaks after him
    HOLDING = 5  # how good his cards are
    STAGE = 6  # in Stud, the round; in Draw, the best that a rival's draw looks
    LOOKS = 7  # how good his own cards seem to the others
    DEPTH = 8  # in Stud, what could still be bet after a call, in quarters of the pot
    OVERCARDS = 9  # in Stud, his cards that outrank the best rival's up cards


# Holdings. In Stud an unpaired hand that leads is IN_FRONT plus its top rank.
HOPELESS = 0
BEHIND_A_PAIR = 1
BEHIND_WITH_A_PAIR = 2
BEHIND_A_HIGH_CARD = 3
IN_FRONT = 4
FOUR_CARD_DRAW = 14
SURE = 80

_ONE_PAIR = 1 << 20
_THREE_OF_A_KIND = 3 << 20
_LAST_STUD_ROUND = 3


def betting_facts(
    pot: int, to_call: int, put_in: int, raised: int, heat: int, crowd: int
) -> tuple[int, int, int, int, int]:
    """He has `put_in` this round and `raised` this hand, and `heat` is what his rivals have."""
    return (
        (32 * to_call + pot - 1) // pot,
        pot,
        16 * max(heat - to_call, 0) * (crowd // 2 + 1) // (pot - to_call + 1),
        (raised > 0) + 2 * (put_in > 0),
        crowd,
    )


def threats_from(showing: Strength, up_count: int, strength: Strength) -> int:
    """How many of a rival's up cards would beat this hand if paired; 1 more for a pair on show."""
    category = showing >> 20
    threats = int(category > 0)
    for place in range(up_count):
        threats += (category + 1) * 16 + (showing >> 16 - 4 * place & 15) >= strength >> 16
    return threats


def stud_holding(strength: Strength, best_showing: Strength, threats: int, round_: int) -> int:
    if best_showing > strength:
        if round_ == _LAST_STUD_ROUND:
            return HOPELESS
        if best_showing < _ONE_PAIR:
            return BEHIND_A_HIGH_CARD
        return BEHIND_A_PAIR if strength < _ONE_PAIR else BEHIND_WITH_A_PAIR
    if strength < _ONE_PAIR:
        return IN_FRONT + (strength >> 16)
    return SURE - threats if strength < _THREE_OF_A_KIND else SURE


def stud_looks(showing: Strength, best_showing: Strength) -> int:
    """His up cards are 0 a category behind the best rival's, 1 behind, 2 ahead, or 3 far ahead."""
    lead = (showing >> 20) - (best_showing >> 20)
    return (showing > best_showing) + (lead >= 0) + (lead > 0)


def draw_holding(cards: tuple[int, ...], may_draw: bool) -> int:
    """Sixteen times the category, plus the top rank."""
    strength = strength_so_far(cards)
    if may_draw and strength < _ONE_PAIR and odd_card(cards) is not None:
        return FOUR_CARD_DRAW
    return strength >> 16


def draw_looks(drawn: int) -> int:
    """1 more than the cards that he kept. Before the draw it is 0."""
    return HAND_SIZE + 1 - drawn


def facts_of(view: View, options: Options, imagined_pot: int) -> tuple[int, ...]:
    """In the order of `Fact`."""
    seat, rivals, put_in = view.seat, view.rivals, view.bets[view.seat]
    beyond_his_reach = view.bet - put_in - options.to_call
    pot = max(view.pot + imagined_pot - beyond_his_reach, 1)
    betting = betting_facts(
        pot=pot,
        to_call=options.to_call,
        put_in=put_in,
        raised=view.raised[seat],
        heat=sum([view.raised[rival] for rival in rivals]),
        crowd=2 * len(rivals) + (rivals[-1] > seat),
    )
    return betting + (_draw_facts(view) if view.game is Game.DRAW else _stud_facts(view, pot))


def _draw_facts(view: View) -> tuple[int, ...]:
    looks = [0 if count is None else draw_looks(count) for count in view.drawn]
    best = max([looks[rival] for rival in view.rivals])
    return draw_holding(view.cards, view.round == 0), best, looks[view.seat]


def _stud_facts(view: View, pot: int) -> tuple[int, ...]:
    strength = strength_so_far(view.cards)
    boards = [strength_so_far(view.up_cards[rival]) for rival in view.rivals]
    threats = sum([threats_from(board, view.round + 1, strength) for board in boards])
    best = max(boards)
    reaches = [cash + bet for cash, bet in zip(view.cash, view.bets, strict=True)]
    reach = min(reaches[view.seat], max([reaches[rival] for rival in view.rivals]))
    return (
        stud_holding(strength, best, threats, view.round),
        view.round,
        stud_looks(strength_so_far(view.up_cards[view.seat]), best),
        4 * max(reach - view.bet, 0) // pot,
        sum([rank_of(card) > best >> 16 & 15 for card in view.cards]),
    )
