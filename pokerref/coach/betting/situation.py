"""All that the player knows when it is his turn. No hidden card gets past this file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from pokerref.betting import Options
from pokerref.cards import DECK, Card, Cards
from pokerref.events import HUMAN, Acted, Dealt, Drew, Event, Game, HandStarted, Move
from pokerref.hand import HANDS, Hand, View
from pokerref.stakes import Stakes
from pokerref.stock import StackedStock


class Bet(NamedTuple):
    move: Move
    total: int = 0  # of a raise


class Change(NamedTuple):
    places: tuple[int, ...]


Action: TypeAlias = Bet | Change


class Tell(NamedTuple):
    """A rival's bet, and what he had before him but for his own cards."""

    view: View
    options: Options
    bet: Bet


class Situation(NamedTuple):
    view: View
    options: Options | None  # None at the draw
    match: int | None
    staked: tuple[int, ...]  # by seat, in this hand
    seen: frozenset[Card]  # the cards that no rival can be hiding
    tells: tuple[Tell, ...]

    @property
    def unseen(self) -> list[Card]:
        return [card for card in DECK if card not in self.seen]

    @property
    def last_round(self) -> bool:
        return self.view.round == HANDS[self.view.game].rounds - 1


def situation_in(hand: Hand, match: int | None) -> Situation:
    """When it is the player's turn."""
    *_, (_, situation, _) = turns(hand.game, hand.events, hand.stakes, match)
    return situation


def turns(
    game: Game, events: Sequence[Event], stakes: Stakes, match: int | None
) -> Iterator[tuple[int, Situation, Action | None]]:
    """Each of the player's turns in a lawful hand: the place of its event, and what he did.

    The hand may stop anywhere. If that is at his turn, he has done nothing yet.
    """
    start, tells, seen = events[0], list[Tell](), set[Card]()
    assert isinstance(start, HandStarted)
    stock = StackedStock([card for event in events for card in _cards_in(event)])
    try:
        hand = HANDS[game](start.cash, stock, stakes)
    except ValueError:
        return  # it stops in the deal

    def situation() -> Situation:
        view = hand.view(HUMAN)
        seen.update(view.cards, *view.up_cards)
        live = tuple(tell for tell in tells if tell.view.seat in view.rivals)
        staked = tuple(hand.betting.staked)
        return Situation(view, hand.options, match, staked, frozenset(seen), live)

    for place, event in enumerate(events):
        if not isinstance(event, Acted | Drew):
            continue
        action = _action_in(event)
        if event.seat == HUMAN:
            yield place, situation(), action
        elif hand.options and isinstance(action, Bet):
            tells.append(Tell(hand.view(event.seat)._replace(cards=()), hand.options, action))
        try:
            make(action, hand)
        except ValueError:
            return  # it stops before the next cards
    if hand.turn == HUMAN:
        yield len(events), situation(), None


def make(action: Action, hand: Hand) -> None:
    if isinstance(action, Bet):
        hand.act(*action)
    else:
        hand.draw(action.places)


def _action_in(event: Acted | Drew) -> Action:
    if isinstance(event, Drew):
        return Change(event.places)
    return Bet(event.move, event.total * (event.move is Move.RAISE))


def _cards_in(event: Event) -> Cards:
    if isinstance(event, Dealt):
        return (event.card,)
    return event.cards if isinstance(event, Drew) else ()
