"""Checks a hand of Knock Poker that was played elsewhere, from its events alone."""

from collections.abc import Sequence
from contextlib import suppress

from pokerref.cards import DECK, HAND_SIZE, Card, card_text
from pokerref.knock import events
from pokerref.knock.actions import DRAW, DROP, KNOCK, STAND, STAY, WAIT, Action, Move, Question
from pokerref.knock.events import SEATS, Event
from pokerref.knock.hand import Hand, from_left_of
from pokerref.referee import FoulError

_PLAIN_ACTIONS = {
    events.Drew: DRAW,
    events.Stood: STAND,
    events.Knocked: KNOCK,
    events.Stayed: STAY,
    events.Dropped: DROP,
}


def check_hand(story: Sequence[Event]) -> Hand:
    """Raise FoulError unless these events are a legal hand, or the start of one."""
    if not story or not isinstance(began := story[0], events.Began):
        raise FoulError(0, "the hand has no start")
    deck = _deck(began, story)
    try:
        hand = Hand(began.chips, began.dealer, deck)
    except ValueError as error:
        raise FoulError(0, str(error)) from None
    for index, event in enumerate(story):
        unexplained = index == len(hand.events)
        if unexplained and hand.question is Question.KNOCK and event != events.Knocked(hand.seat):
            hand.play(WAIT)  # which leaves no event of its own
        if index == len(hand.events) and (action := action_behind(event)):
            with suppress(ValueError):
                hand.play(action)
        if index == len(hand.events):
            asked = f"seat {hand.seat} is to answer '{hand.question}'"
            raise FoulError(index, f"the rules do not allow this: {asked}")
        if event != hand.events[index]:
            raise FoulError(index, f"the rules give {hand.events[index]}", hand.events[index])
    return hand


def action_behind(event: Event) -> Action | None:
    """None for an event that nobody chose."""
    match event:
        case events.Exchanged(threw=card):
            return Action(Move.EXCHANGE, card)
        case events.Discarded(card=card):
            return Action(Move.DISCARD, card)
        case _:
            return _PLAIN_ACTIONS.get(type(event))


def _deck(began: events.Began, story: Sequence[Event]) -> list[Card]:
    """The cards in the order in which they appeared, and then those that never did."""
    deck: list[Card] = []
    for index, event in enumerate(story):
        cards = [event.card] if isinstance(event, events.Drew) else []
        if isinstance(event, events.Dealt) and not deck:
            sizes = [HAND_SIZE * bool(chips) for chips in began.chips]
            if len(sizes) != len(SEATS) or list(map(len, event.hands)) != sizes:
                raise FoulError(index, "each of the four seats that has chips gets five cards")
            held = [event.hands[seat] for seat in from_left_of(began.dealer) if event.hands[seat]]
            cards = [*(card for lap in zip(*held, strict=True) for card in lap), event.upcard]
        for card in cards:
            if card in deck:
                raise FoulError(index, f"{card_text(card)} is not in the stock")
            deck.append(card)
    return deck + [card for card in DECK if card not in deck]
