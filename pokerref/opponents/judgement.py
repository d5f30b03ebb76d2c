"""The opponents' arithmetic, in integers that are never negative, so `//` is BASIC's DIV.

The tuner compiles these very functions with numba, so they take only numbers and tuples.
"""

from pokerref.opponents.weights import Round, Style, Weights

MOODS = 16
DICE = 256
SMALL_POT = 8  # added to the pot that sizes a bet, since Draw's starts empty
MEMORY = 32  # moves
ANY_RAISE = 8
HOPELESS = 11  # a score that the cards on show have beaten
SURE = 170  # a score that never folds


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


def pressure_from(now: Round, heat: int) -> int:
    return now.crowd + heat * now.heat // 16


def score_of(style: Style, worth: int, threat: int, mood: int) -> int:
    """What the hand feels like to this player, this time."""
    return worth * (style.hope + mood) // (64 + 8 * threat)


def will_call(weights: Weights, now: Round, score: int, pressure: int, owed: int, pot: int) -> bool:
    """The price climbs steeply at first, and to all of it for a bet that dwarfs the pot."""
    price = 4 * owed * (now.price + pressure) // (pot + 3 * owed + weights.padding)
    return owed == 0 or score > min(now.call + price, SURE)


def will_raise(now: Round, style: Style, score: int, pressure: int, owed: int, dice: int) -> bool:
    """For value, or now and then as a bluff. `dice` is below DICE times the rivals."""
    bluffing = owed == 0 and score > HOPELESS and dice < now.bluff * style.cheek // 8
    return bluffing or score > now.lead + style.patience + pressure


def raise_by(now: Round, style: Style, pot: int, dice: int) -> int:
    """The size says nothing of the hand."""
    return 1 + (pot + SMALL_POT) * (now.size + style.swagger + dice % 16) // 32


def force_of(weights: Weights, rise: int, pot: int) -> int:
    """How hard a move hit, 0 to 63: it put the bet up by `rise`, and left `pot`."""
    return ANY_RAISE + weights.force * rise // (pot + weights.padding) if rise else 0


def heat_after(weights: Weights, heat: int, force: int, wildness: int) -> int:
    """The strength that a player has claimed in this hand. A habit is not believed."""
    if force == 0:
        return heat
    habit = 2 * wildness // (force * force)  # 64 if his every move is this hard
    return heat * 3 // 4 + force * weights.trust // (weights.trust + habit)


def wildness_after(wildness: int, force: int) -> int:
    """A fading sum of squares, so that many small raises do not excuse a large one."""
    return wildness - wildness // MEMORY + force * force
