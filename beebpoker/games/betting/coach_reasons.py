"""Why the coach chooses a move at Draw or Stud, in one sentence for a beginner."""

from collections.abc import Sequence

from pokerref.coach.betting.pricing import Pricing
from pokerref.coach.betting.reading import Reading
from pokerref.coach.betting.situation import Bet, Change, Situation
from pokerref.coach.words import one_card_short, percent
from pokerref.events import Move
from pokerref.opponents.discards import discards
from pokerref.phrases import phrase
from pokerref.ranking import (
    Category,
    Strength,
    at_least,
    category_of,
    describe,
    ranks_of,
    strength_so_far,
)

_AHEAD = 0.5
_OFTEN = 0.25


def chance_sentence(situation: Situation, reading: Reading) -> str:
    chance = percent(reading.chance)
    if not situation.options:
        return phrase("The chance of the best hand after that draw is {chance}.", chance=chance)
    return phrase("The chance that you hold the best hand now is {chance}.", chance=chance)


def reason_for(
    situation: Situation, pricing: Pricing, reading: Reading, names: Sequence[str]
) -> str:
    match pricing.best:
        case Change(places):
            return _why_change(situation, places)
        case Bet(Move.RAISE):
            return _why_raise(situation, reading, pricing.unanswered)
        case Bet(Move.CALL):
            return _why_call(situation, reading)
        case Bet(Move.CHECK):
            return _why_check(situation, reading)
        case _:
            return _why_fold(situation, reading, names)


def _why_raise(situation: Situation, reading: Reading, unanswered: float) -> str:
    if reading.chance >= _AHEAD:
        return phrase("You are probably ahead, so make weaker hands pay to stay in.")
    if _is_a_favourite(situation, reading):
        return phrase("Your hand is likelier than most to be best, so make the others pay.")
    if unanswered >= _OFTEN:
        return phrase("It is a bluff, but they fold often enough to make it pay.")
    if situation.last_round:
        return phrase("You may be behind, but a bet can make a better hand fold.")
    return phrase("Your hand may yet improve, and a bet now can drive others out.")


def _why_call(situation: Situation, reading: Reading) -> str:
    assert situation.options
    cost = situation.options.to_call
    if reading.chance >= _AHEAD:
        if situation.options.no_raise:
            return phrase("You are probably ahead, so stay in.")
        return phrase("You are probably ahead, but a raise would scare off the hands you beat.")
    if drawing := _drawing_to(situation):
        return phrase("It is worth £{sum} to draw to {cards}.", sum=cost, cards=drawing)
    if not situation.last_round:
        return phrase("You may be behind, but £{sum} is a fair price to try to improve.", sum=cost)
    # Short of cash, he can win from each player no more than he has put in himself.
    pot = sum(
        min(stake, situation.staked[situation.view.seat] + cost) for stake in situation.staked
    )
    return phrase("You win often enough to risk £{sum} for a pot of £{pot}.", sum=cost, pot=pot)


def _why_check(situation: Situation, reading: Reading) -> str:
    if reading.chance >= _AHEAD:
        return phrase("You are probably ahead, but a bet would scare off the hands you beat.")
    if situation.last_round:
        return phrase("It costs nothing to stay in, and you are probably behind.")
    return phrase("It costs nothing to stay in, and your hand may yet improve.")


def _why_fold(situation: Situation, reading: Reading, names: Sequence[str]) -> str:
    assert situation.options
    _, rival, probably = reading
    if _as_named(probably) > _as_named(strength_so_far(situation.view.cards)):
        name, category = names[rival], category_of(probably)
        hand = category.label if category > Category.ONE_PAIR else describe(probably)
        return phrase(
            "{name} probably has you beaten: {hand}, or better.", name=name, hand=hand.lower()
        )
    cost = situation.options.to_call
    if reading.chance >= _AHEAD:
        return phrase("You may be ahead, but the pot is too small to risk £{sum} for.", sum=cost)
    return phrase("You would not win often enough to make it worth £{sum}.", sum=cost)


def _why_change(situation: Situation, places: tuple[int, ...]) -> str:
    cards = situation.view.cards
    kept = [card for place, card in enumerate(cards) if place not in places]
    strength = strength_so_far(cards)
    hand = describe(strength).lower()
    if not places:
        if category_of(strength) >= Category.STRAIGHT:
            return phrase("Your hand is made, and any change would spoil it.")
        return phrase("Keeping all five makes your hand look stronger than it is.")
    if len(places) == 1 and (drawing := one_card_short(kept)):
        return phrase("That keeps {cards}.", cards=drawing)
    if len(places) < len(discards(cards)):
        return phrase("Drawing fewer cards than usual disguises your hand: {hand}.", hand=hand)
    if not kept or category_of(strength_so_far(kept)) is Category.HIGH_CARD:
        if places == discards(cards) and len(places) > 1:
            return phrase("With no pair, keep what is highest and hope to pair it.")
        return phrase("That gives you the best chance of a hand that wins.")
    return phrase("That keeps what matters: {hand}.", hand=describe(strength_so_far(kept)).lower())


def _as_named(strength: Strength) -> Strength:
    """The least that would be called the same: a pair or a high card has its rank told."""
    category = category_of(strength)
    return at_least(category, ranks_of(strength)[0] * (category <= Category.ONE_PAIR))


def _is_a_favourite(situation: Situation, reading: Reading) -> bool:
    """His chance is more than an equal share."""
    return reading.chance * (len(situation.view.rivals) + 1) > 1


def _drawing_to(situation: Situation) -> str | None:
    view = situation.view
    unpaired = category_of(strength_so_far(view.cards)) is Category.HIGH_CARD
    return one_card_short(view.cards) if unpaired and not situation.last_round else None
