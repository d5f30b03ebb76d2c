"""The opponents' arithmetic, in integers that are never negative, so `//` is BASIC's DIV.

The tuner compiles these very functions with numba, so they take only numbers and tuples.
"""

from pokerref.opponents.weights import Round, Style, Weights

MOODS = 16
SIZES = 16  # of bet
DICE = 256 * SIZES
MEMORY = 16  # moves
UNKNOWN = 128  # a habit at the start: that of a player who folds to half of the bets
ANY_RAISE = 8  # the force of the smallest
FOLDING = 4  # the force of a fold, which makes the habit of always folding 256
HOPELESS = 11  # a score that the cards on show have beaten
SURE = 170  # a score that never folds
UNBEATEN = 255  # the worth of a Stud hand that no down card can be beating


def worth_of(weights: Weights, strength: int) -> int:
    """Between its category's worth and the next one's, by its top rank."""
    category, rank = strength >> 20, strength >> 16 & 15
    low, high = weights.worth[category], weights.worth[category + 1]
    return low + (high - low) * rank // 13


def board_threat(now: Round, strength: int, showing: int, up_count: int) -> int:
    """Stud: how likely a rival is to be winning, whose `up_count` cards are worth `showing`."""
    if showing > strength:
        return now.behind * (1 + (showing >> 20) - (strength >> 20))
    paired = ((showing >> 20) + 1) * 16
    threat = 0
    for place in range(up_count):
        if paired + (showing >> 16 - 4 * place & 15) >= strength >> 16:
            threat += now.pairing
    return threat


def stud_worth(now: Round, worth: int, threat: int, in_front: bool) -> int:
    """`in_front` is that nobody has better up cards."""
    if threat == 0:
        return UNBEATEN
    return worth * now.front // 16 if in_front else worth


def pressure_from(now: Round, heat: int) -> int:
    return now.crowd + heat * now.heat // 16


def score_of(style: Style, worth: int, threat: int, mood: int) -> int:
    """What the hand feels like to this player, this time."""
    return worth * (style.hope + mood) // (64 + 8 * threat)


def meekness_of(folding: int) -> int:
    return 16 + folding


def dice_sides(rivals: int, meekness: int) -> int:
    """Few sides make bluffs and traps likely: against few rivals, whose `meekness` is great."""
    return 1 + DICE * UNKNOWN * rivals * rivals // meekness


def will_call(
    weights: Weights, now: Round, style: Style, score: int, pressure: int, owed: int, pot: int
) -> bool:
    """The price climbs steeply at first, and to all of it for a bet that dwarfs the pot."""
    price = 4 * owed * (now.price + style.caution + pressure) // (pot + 3 * owed + weights.padding)
    return owed == 0 or score > min(now.call + price, SURE)


def will_raise(now: Round, style: Style, score: int, pressure: int, owed: int, dice: int) -> bool:
    """For value, unless laying a trap, or as a bluff."""
    if score > (now.reraise if owed else now.lead) + style.patience + pressure:
        return dice >= now.trap * SIZES
    return score > HOPELESS and dice < (now.rebluff if owed else now.bluff) * style.cheek


def raise_by(weights: Weights, now: Round, style: Style, pot: int, dice: int) -> int:
    """The size says nothing of the hand."""
    return 1 + (pot + weights.small_pot) * (now.size + style.swagger + dice % SIZES) // 32


def force_of(weights: Weights, rise: int, pot: int) -> int:
    """How hard a move hit, 0 to 63: it put the bet up by `rise`, and left `pot`."""
    return ANY_RAISE + weights.force * rise // (pot + weights.padding) if rise else 0


def believed(weights: Weights, force: int, habit: int) -> int:
    """A show of strength counts for less from one who is always making it."""
    how_often = 64 // MEMORY * habit // (force * force + 1)  # 64 if his every move is this hard
    return force * weights.trust // (weights.trust + how_often)


def heat_after(weights: Weights, heat: int, force: int, habit: int) -> int:
    """The strength that a player's raises have claimed in this hand."""
    return heat * 3 // 4 + believed(weights, force, habit) if force else heat


def habit_after(habit: int, force: int) -> int:
    """A fading sum of squares, so that many small raises do not excuse a large one."""
    return habit - habit // MEMORY + force * force
