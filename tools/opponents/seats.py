"""Draw and Stud as the learner's rules: who sits where, what each sees, and what he may choose.

Seats 1 to 5 play by the playbook. The guest in seat 0 is one of five kinds.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokerref.hand import MAX_SEATS
from pokerref.opponents import facts, playbook
from pokerref.opponents.facts import Fact
from pokerref.opponents.playbook import SIZE_DICE, Choice
from pokerref.strategies import Steady
from tools.opponents import simulator
from tools.opponents.hands import WAYS
from tools.opponents.learner import CHOICES, Rules, State, below, chance, compiled
from tools.opponents.simulator import FOLD, TABLE, House, is_live, rivals_reach, strength_of

Numbers = NDArray[np.int64]

ATTACKER = 0  # sees far more than the playbook does, bets any size, and may disguise his draw
TWIN = 1  # plays by the playbook, with no style
STUBBORN = 2  # does too, but has a habit of making one choice whatever he holds
BEGINNER = 3  # bets and calls by the class of his hand, as `steady` does, but at any scale
MISER = 4  # bets the most with any hand above some grade, and otherwise nothing

ATTACKER_ROWS = 1 << 19  # shared among his situations by hashing
ATTACKER_SIZES = (0, 3, 6, 10, 16, 1000)  # of his raises, in 16ths of the pot
# His facts follow the playbook's.
CLASS, RIVAL, OWN, HOLE, FINE_PRICE, RECENT, HISTORY, LIVE, RAISER, ROUND, NONE = range(10, 21)

_PRICE, _POT, _HOLDING, _STAGE, _LOOKS, _DEPTH, _OVERCARDS = map(
    int, (Fact.PRICE, Fact.POT, Fact.HOLDING, Fact.STAGE, Fact.LOOKS, Fact.DEPTH, Fact.OVERCARDS)
)
_CALL, _SMALL_RAISE = int(Choice.CALL), int(Choice.SMALL_RAISE)
_FACTS = len(Fact)
_BEGINNER_EARLY, _BEGINNER_LAST = Steady.early, Steady.last
_BEGINNERS_BIG_BET = Steady.big_bet_in_stud
_BEGINNERS_DRAW_FLOORS, _BEGINNERS_STUD_FLOORS = (12, 16, 25, 32, 48), (11, 16, 16, 25, 32)

betting_facts, threats_from = compiled(facts.betting_facts), compiled(facts.threats_from)
stud_holding, stud_looks = compiled(facts.stud_holding), compiled(facts.stud_looks)
open_choices, raise_to = compiled(playbook.open_choices), compiled(playbook.raise_to)
draw_looks = compiled(facts.draw_looks)


class Setting(NamedTuple):
    house: House
    cash: int
    levels: Numbers  # one is picked for each hand
    guests: Numbers  # likewise
    uneven: float  # the share of hands that come from the middle of a game
    beginner_greed: tuple[float, float]  # as in a recipe
    caution: float  # alone with the stubborn, how much less a pound is worth for each one won
    solving: bool  # whether the playbook is learning
    grades: NDArray[np.int8]  # by fact and its value
    pairs: Numbers  # two facts, the number of the second's grades, and the first row
    sizes: Numbers  # by seat and raise
    attacker_tables: Numbers  # the facts that pick each of his rows
    attacker_start: int  # his first row. Rows 0 to 5 are the seats' styles


@compiled
def deal(table: State, setting: Setting) -> None:
    level = setting.levels[below(table, len(setting.levels))]
    for seat in range(MAX_SEATS):
        table.cash[seat] = setting.cash if seat <= level else 0
    if chance(table) < setting.uneven:
        _play_some_of_the_game(table, level)
    table.guest = setting.guests[below(table, len(setting.guests))]
    table.greed = setting.beginner_greed[int(level > 1)] if table.guest == BEGINNER else 1.0
    table.caution = setting.caution if table.guest == STUBBORN and level == 1 else 0
    table.habit, table.habit_chance = _CALL + below(table, CHOICES - 1), 2 * chance(table)
    if chance(table) < 0.5:
        table.habit = CHOICES - 1 if chance(table) < 0.7 else _CALL
    if table.guest == MISER:
        grades = setting.grades[_HOLDING, -1] + 1
        table.habit = grades // 2 + below(table, grades // 2)
    dealt, hands = 0, setting.house.hands
    for seat in range(level + 1):
        place = below(table, len(hands))
        while hands[place]["mask"] & dealt:
            place = (place + 1) % len(hands)
        table.hand[seat] = place
        dealt |= hands[place]["mask"]
    simulator.begin(table, setting.house)


@compiled
def _play_some_of_the_game(table: State, level: int) -> None:
    """Move money about at random. Opponents may be cleaned out, but never the last."""
    left = level
    for _ in range(1 + below(table, 4 * level * level)):
        loser, winner = below(table, level + 1), below(table, level + 1)
        if loser != winner and table.cash[loser] and table.cash[winner]:
            amount = below(table, table.cash[loser])
            if loser and left > 1 and chance(table) < 0.5:
                amount, left = table.cash[loser], left - 1
            table.cash[loser] -= amount
            table.cash[winner] += amount


@compiled
def look(table: State, setting: Setting) -> None:
    seat = table.turn
    note_facts(table, setting.house)
    holding = table.facts[_HOLDING]
    table.stake = table.facts[_POT]
    for fact in range(_FACTS):
        table.facts[fact] = setting.grades[fact, min(table.facts[fact], 255)]
    if seat == 0 and table.guest == ATTACKER:
        _look_as_the_attacker(table, setting)
        return
    if seat == 0 and table.guest == BEGINNER:
        table.row_count, table.choices, table.study = 0, 1, 0
        return
    if seat == 0 and table.guest == MISER:
        good = table.facts[_HOLDING] >= table.habit and not table.drawing
        poor = 0 if table.to_call or table.drawing else _CALL
        table.row_count, table.choices, table.study = 0, 1 << (CHOICES - 1 if good else poor), 0
        return
    table.rows[0], table.row_count = seat, 1 + len(setting.pairs)
    for place in range(len(setting.pairs)):
        pair = setting.pairs[place]
        table.rows[1 + place] = pair[3] + table.facts[pair[0]] * pair[2] + table.facts[pair[1]]
    table.choices = open_choices(holding, table.to_call, table.most > table.bet)
    # A crowded hand is slow to play out, and has more decisions to learn from.
    table.study = 2 / table.live_count if setting.solving else 0
    stubborn = seat == 0 and table.guest == STUBBORN
    if table.drawing:
        table.choices = 1 << (below(table, WAYS) if stubborn and chance(table) < 0.3 else 0)
    elif stubborn and chance(table) < table.habit_chance:
        table.choices = 1 << table.habit
    if stubborn or table.drawing:
        table.study = 0


@compiled
def note_facts(table: State, house: House) -> None:
    """The twin of `facts_of`. It also notes what the attacker sees of the cards."""
    seat, found, round_ = table.turn, table.facts, table.round
    hand: Any = house.hands[table.hand[seat]]
    strength = strength_of(table, house, seat)
    heat = later = threats = best = 0
    for other in range(MAX_SEATS):
        if other != seat and is_live(table, other):
            heat += table.raised[other]
            later = other > seat
            theirs: Any = house.hands[table.hand[other]]
            if house.stud:
                best = max(best, theirs.showing[round_])
                threats += threats_from(theirs.showing[round_], round_ + 1, strength)
            else:
                best = max(best, draw_looks(theirs.drawn[table.way[other]]))
    put_in = table.bets[seat]
    to_call = 0 if table.drawing else table.to_call
    beyond_his_reach = max(table.bet - put_in - table.cash[seat], 0)
    pot = max(table.pot + house.imagined_pot - beyond_his_reach, 1)
    depth = min(rivals_reach(table, seat), table.cash[seat] + put_in) - table.bet
    crowd = 2 * (table.live_count - 1) + later
    for fact, value in enumerate(
        betting_facts(pot, to_call, put_in, table.raised[seat], heat, crowd)
    ):
        found[fact] = value
    found[_DEPTH] = 4 * max(depth, 0) // pot
    found[FINE_PRICE], found[_OVERCARDS] = found[_PRICE], 0
    if house.stud:
        found[_HOLDING], found[_STAGE] = stud_holding(strength, best, threats, round_), round_
        found[_LOOKS] = stud_looks(hand.showing[round_], best)
        for place in range(round_ + 2):
            found[_OVERCARDS] += hand.ranks[place] > best >> 16 & 15
        found[CLASS], found[RIVAL] = strength >> 16, best >> 16
        found[OWN], found[HOLE] = hand.showing[round_] >> 16, hand.ranks[0]
    else:
        found[_HOLDING] = found[CLASS] = strength >> 16 if round_ else hand.holding
        found[_STAGE] = best * round_
        found[_LOOKS] = found[OWN] = draw_looks(hand.drawn[table.way[seat]]) * round_
        raiser: Any = house.hands[table.hand[table.raiser]]
        found[RIVAL], found[HOLE] = raiser.drawn[0] * (table.raiser > 0) * round_, 0


@compiled
def _look_as_the_attacker(table: State, setting: Setting) -> None:
    found = table.facts
    found[RECENT], found[HISTORY], found[LIVE] = table.recent, table.history, table.live
    found[RAISER], found[ROUND], found[NONE] = table.raiser, table.round, 0
    table.row_count, table.study = len(setting.attacker_tables), 1
    for place in range(table.row_count):
        key = 2 * place + table.drawing + 1
        for fact in setting.attacker_tables[place]:
            key = key * 6364136223846793005 + found[fact] + 1
        key = key * 6364136223846793005 >> 40
        table.rows[place] = setting.attacker_start + (key & ATTACKER_ROWS - 1)
    if table.drawing:
        hand: Any = setting.house.hands[table.hand[0]]
        table.choices = 1
        for way in range(1, WAYS):
            table.choices |= (hand.drawn[way] < hand.drawn[0]) << way
        return
    table.choices = (table.to_call > 0) + (1 << _CALL)
    total = table.bet
    for choice in range(_SMALL_RAISE, CHOICES):
        if _guests_total(table, setting, choice) > total:
            total = _guests_total(table, setting, choice)
            table.choices |= 1 << choice


@compiled
def _guests_total(table: State, setting: Setting, choice: int) -> int:
    rise = (table.pot + setting.house.imagined_pot) * ATTACKER_SIZES[choice - _SMALL_RAISE] // 16
    return int(min(table.bet + max(rise, 1), table.most))


@compiled
def _beginners_total(table: State, house: House) -> int:
    holding = 0
    for floor in _BEGINNERS_STUD_FLOORS if house.stud else _BEGINNERS_DRAW_FLOORS:
        holding += table.facts[CLASS] >= floor
    last = table.round == (3 if house.stud else 1)
    bets, calls = (_BEGINNER_LAST if last else _BEGINNER_EARLY)[holding]
    tenth = (house.limit or _BEGINNERS_BIG_BET) / 10 * (0.7 + 0.4 * table.habit_chance)
    if table.to_call and table.bet > calls * tenth:
        return FOLD
    return int(min(max(int(bets * tenth), table.bet), table.most))


@compiled
def play(table: State, setting: Setting, choice: int) -> None:
    seat = table.turn
    dice = below(table, SIZE_DICE)  # whatever the choice, so that all go on with the same dice
    if table.drawing:
        simulator.draw(table, setting.house, choice)
        return
    if seat == 0 and table.guest == BEGINNER:
        total = _beginners_total(table, setting.house)
    elif choice <= _CALL:
        total = table.bet if choice == _CALL else FOLD
    elif seat == 0 and (table.guest == ATTACKER or table.choices == 1 << choice):
        total = _guests_total(table, setting, choice)
    else:
        size = setting.sizes[seat, choice - _SMALL_RAISE] + dice
        total = min(raise_to(table.bet, int(table.stake), size), table.most)
    simulator.act(table, setting.house, total)


POKER = Rules(TABLE, deal, look, play)
