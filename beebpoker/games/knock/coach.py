"""The coach at Knock Poker, in words."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from beebpoker.core.coach import Advice, Price, Verdict
from pokerref.cards import HAND_SIZE, RANK_PLURALS, Cards, card_name, rank_of
from pokerref.coach.knock.habits import GENTLE_HABITS, USUAL_HABITS
from pokerref.coach.knock.pricing import Pricing, price
from pokerref.coach.words import card_symbol, one_card_short, percent
from pokerref.knock.actions import WAIT, Action, Move, Question, View
from pokerref.knock.events import HUMAN, Event
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.grades import FLOORS
from pokerref.knock.hand import Hand
from pokerref.knock.memory import Memory
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.referee import check_hand
from pokerref.phrases import counted, phrase, phrase_in
from pokerref.ranking import Category, category_of, describe, strength, strength_so_far
from pyknock.knock import prompts
from pyknock.knock.words import short_name

TOO_CLOSE_TO_TELL = 0.25  # chips
_WORTH_EXPLAINING = 0.05
_MOVES = {
    Move.DRAW: phrase("Draw a card"),
    Move.STAND: phrase_in("a button", "Stand"),
    Move.KNOCK: phrase_in("a button", "Knock"),
    Move.WAIT: phrase("Play on"),
    Move.STAY: phrase_in("a button", "Stay"),
    Move.DROP: phrase("Drop out"),
}


class KnockDecision(NamedTuple):
    view: View  # with the cards in the order shown
    gentle: bool

    def advice(self) -> Advice:
        return self.in_words(self.pricing())

    def pricing(self) -> Pricing:
        return price(self.view, GENTLE_HABITS if self.gentle else USUAL_HABITS)

    def in_words(self, pricing: Pricing) -> Advice:
        view = self.view
        keys = {action: key for key, action in prompts.question(view).answers.items()}
        prices = (
            Price(_label(action), chips, _chips(chips, "+"), _brief(action), (keys[action],))
            for action, chips in pricing.chips.items()
        )
        return Advice(tuple(prices), _reason(view, pricing), _chance(view, pricing))


def review(story: Sequence[Event]) -> Iterator[Verdict]:
    played = check_hand(story)
    hand, moves = Hand(played.opening_chips, played.dealer, played.deck), []
    for action in played.actions:
        moves.append((len(hand.events) + (action != WAIT), hand.view(), action))
        hand.play(action)
    # A record does not say which opponents played, but each set plays its cards one way only.
    usual, gentle = (
        sum(players[view.seat](view) == action for _, view, action in moves if view.seat != HUMAN)
        for players in (OPPONENTS, GENTLE_OPPONENTS)
    )
    for place, view, action in moves:
        if view.seat == HUMAN:
            decision = KnockDecision(view, gentle > usual)
            pricing = decision.pricing()
            cost = pricing.chips[pricing.best] - pricing.chips[action]
            yield Verdict(
                place,
                describe(max(map(strength, combinations(view.cards, HAND_SIZE)))),
                _label(action),
                decision.in_words(pricing),
                cost * (cost >= TOO_CLOSE_TO_TELL),
                _chips(cost),
            )


def _label(action: Action) -> str:
    if action.card is None:
        return _MOVES[action.move]
    if action.move is Move.EXCHANGE:
        return phrase("Swap the {card}", card=card_name(action.card))
    return phrase("Discard the {card}", card=card_name(action.card))


def _brief(action: Action) -> str:
    if action.card is None:
        return _MOVES[action.move]
    if action.move is Move.EXCHANGE:
        return phrase("Swap {card}", card=card_symbol(action.card))
    return phrase("Discard {card}", card=card_symbol(action.card))


def _chips(chips: float, sign: str = "") -> str:
    rounded = f"{chips:{sign}z.1f}"
    return phrase("{sum} chips", sum=rounded)


def _chance(view: View, pricing: Pricing) -> str:
    chance = percent(pricing.chance)
    if view.knocker is not None:
        name = short_name(view.knocker)
        return phrase("Your chance of beating {name} is {chance}.", name=name, chance=chance)
    if view.question is Question.KNOCK:
        return phrase("The chance that a knock would stand is {chance}.", chance=chance)
    return phrase("The chance that you hold the best hand now is {chance}.", chance=chance)


def _reason(view: View, pricing: Pricing) -> str:
    match pricing.best:
        case Action(Move.EXCHANGE, int(card)):
            return _why_exchange(view, _without((*view.cards, view.discards[-1]), card))
        case Action(Move.DISCARD, int(card)):
            return _why_discard(view, card, pricing)
        case Action(Move.DRAW | Move.STAND):
            return _why_decline(view)
        case Action(Move.KNOCK) if pricing.chance >= 0.6:
            return phrase("You are probably ahead, and each turn helps the others to catch up.")
        case Action(Move.KNOCK):
            return phrase("It is a risk, but the others are likely to improve faster than you.")
        case Action(Move.WAIT) if pricing.chance < 0.6:
            return phrase("A knock is too often beaten, and an insult costs 3 chips a player.")
        case Action(Move.WAIT):
            return phrase("A knock would probably stand, but a better hand is worth waiting for.")
        case _:
            return _why_stay_or_drop(view, pricing)


def _why_exchange(view: View, five: Cards) -> str:
    card = card_name(view.discards[-1])
    if drawing := _drawing_to(view, five):
        return phrase("The {card} gives you {cards}.", card=card, cards=drawing)
    if describe(strength(five)) != describe(strength(view.cards)):
        return phrase("The {card} improves your hand: {hand}.", card=card, hand=_name(five))
    return phrase("The {card} is a better card to hold.", card=card)


def _why_decline(view: View) -> str:
    upcard, now = view.discards[-1], category_of(strength(view.cards))
    card, six = card_name(upcard), (*view.cards, upcard)
    best = max((_without(six, thrown) for thrown in view.cards), key=strength)
    if not view.stock:
        return phrase("The {card} is no help.", card=card)
    if category_of(strength(best)) > now:
        return phrase(
            "The {card} would make too little ({hand}): try for more.", card=card, hand=_name(best)
        )
    if now >= Category.STRAIGHT:
        return phrase("Your hand is made, and you can throw the new card away.")
    return phrase("The {card} is little help, and a new card may be more.", card=card)


def _why_discard(view: View, card: int, pricing: Pricing) -> str:
    five = _without(view.cards, card)
    if drawing := _drawing_to(view, five):
        return phrase("That keeps {cards}.", cards=drawing)
    strongest = max(view.cards, key=lambda thrown: strength(_without(view.cards, thrown)))
    memory, rank, next_seat = Memory(view), rank_of(strongest), view.rivals[0]
    gain = pricing.chips[pricing.best] - pricing.chips[Action(Move.DISCARD, strongest)]
    if gain > _WORTH_EXPLAINING:
        if rank in map(rank_of, memory.held[next_seat]):
            name, ranks = short_name(next_seat), RANK_PLURALS[rank]
            return phrase("{name} plays next, and is collecting {ranks}.", name=name, ranks=ranks)
        if memory.unseen_of_rank[rank_of(card)] < memory.unseen_of_rank[rank]:
            ranks = RANK_PLURALS[rank_of(card)]
            return phrase("Too many of the other {ranks} have gone already.", ranks=ranks)
        return phrase("The other five have the best chance of improving.")
    return phrase("That keeps what matters: {hand}.", hand=_name(five))


def _why_stay_or_drop(view: View, pricing: Pricing) -> str:
    assert view.knocker is not None and pricing.knocker_grades is not None
    name = short_name(view.knocker)
    if pricing.best.move is Move.DROP:
        middling = FLOORS[max(int(pricing.knocker_grades.cumsum().searchsorted(0.35)) - 1, 0)]
        return phrase(
            "Losing costs 2 chips and dropping out 1, and {name} probably has at least: {hand}.",
            name=name,
            hand=category_of(middling).label.lower(),
        )
    if pricing.chance >= 0.5:
        return phrase("You probably beat {name}, who would then pay you 3 chips.", name=name)
    if view.chips[HUMAN] <= 1:
        return phrase("You have no more to lose by staying.")
    if pricing.threat > 2 * pricing.chance:
        return phrase("Somebody may well beat {name}, who then pays all who stayed.", name=name)
    return counted(
        "It risks only one chip more, for an insult and a pot of {count} chip.",
        "It risks only one chip more, for an insult and a pot of {count} chips.",
        view.pot,
    )


def _drawing_to(view: View, five: Cards) -> str | None:
    worth_saying = view.knocker is None and category_of(strength(five)) <= Category.ONE_PAIR
    return one_card_short(five) if worth_saying else None


def _without(cards: Cards, card: int) -> Cards:
    return tuple(other for other in cards if other != card)


def _name(cards: Cards) -> str:
    return describe(strength_so_far(cards)).lower()
