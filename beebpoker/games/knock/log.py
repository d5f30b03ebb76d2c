"""A hand of Knock Poker for the log, and for the scorecard."""

from collections.abc import Iterator, Sequence

from beebpoker.core.log import LogLine, Tone, named
from beebpoker.core.results import Results, Tally
from beebpoker.core.scorecard import Currency, Deal, PlayedHand
from pokerref.cards import Card
from pokerref.knock import events
from pokerref.knock.events import HUMAN, SEATS, Event, Outcome, Reason
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from pokerref.phrases import counted, phrase
from pokerref.ranking import describe, strength
from pyknock.knock import state
from pyknock.knock.words import short_name

GENTLE, SHARP = "Gentle", "Sharp"


def deal_of(game: KnockGame, hand: Hand, gentle: bool) -> Deal:
    names, level = [short_name(seat) for seat in SEATS], GENTLE if gentle else SHARP
    return Deal(names, game.chips, game.number, game.match, level, already_over=not hand.question)


def played(hand: Hand) -> PlayedHand:
    """The pot is all that the winners were paid, from it or by the losers."""
    winners = next(event.winners for event in hand.events if isinstance(event, events.Decided))
    paid = (event for event in hand.events if isinstance(event, events.Paid))
    pot = sum(event.chips for event in paid if event.payee in winners)
    cards = tuple(hand.cards[HUMAN])
    return PlayedHand(tuple(hand.events), tuple(hand.chips), pot, winners, cards)


def carried_over(old: state.Results) -> Results:
    """They were counted when there were only the sharp opponents."""
    tally = Tally(
        Currency.CHIPS,
        games_won=old.games_won,
        games_lost=old.games_lost,
        matches_won=old.matches_won,
        matches_lost=old.matches_lost,
        hands=old.hands,
        hands_won=old.hands_won,
        money=old.chips,
        best_hand=old.best_hand,
    )
    return {SHARP: tally} if old.hands else {}


def log(hand: Sequence[Event], face_up: bool) -> list[LogLine]:
    teller = _Teller(face_up)
    return [line for event in hand for line in teller.tell(event)]


def _line(seat: int, yours: str, theirs: str, tone: Tone = Tone.PLAIN) -> LogLine:
    return LogLine(yours if seat == HUMAN else theirs, seat, tone)


class _Teller:
    def __init__(self, face_up: bool) -> None:
        self._face_up = face_up
        self._cards: list[list[Card]] = []
        self._knocker = HUMAN
        self._shown: set[int] = set()

    def tell(self, event: Event) -> Iterator[LogLine]:
        seat: int = getattr(event, "seat", HUMAN)
        name = short_name(seat)
        match event:
            case events.Began(dealer):
                theirs = phrase("{name} deals", name=short_name(dealer))
                yield _line(dealer, phrase("You deal"), theirs, Tone.QUIET)
            case events.Dealt(hands, upcard):
                self._cards = [list(cards) for cards in hands]
                for holder in SEATS if self._face_up else [HUMAN]:
                    yield from self._holding(holder)
                yield LogLine(phrase("The upcard is the {card}", card=named([upcard])))
            case events.Drew(_, card) if seat != HUMAN and not self._face_up:
                self._cards[seat].append(card)  # it is told with his discard
            case events.Exchanged() | events.Drew() | events.Discarded():
                yield self._turn(event, name)
            case events.Stood():
                yield _line(seat, phrase("You stand"), phrase("{name} stands", name=name))
            case events.Knocked():
                self._knocker, theirs = seat, phrase("{name} knocks!", name=name)
                yield _line(seat, phrase("You knock!"), theirs, Tone.STRONG)
                yield from self._holding(seat) if self._face_up else ()
                yield LogLine(phrase("Last turns"), tone=Tone.HEADING)
            case events.Stayed():
                yield _line(seat, phrase("You stay"), phrase("{name} stays", name=name))
            case events.Dropped():
                theirs = phrase("{name} drops out", name=name)
                yield _line(seat, phrase("You drop out"), theirs, Tone.QUIET)
                yield from self._holding(seat) if self._face_up else ()
            case events.Showed(_, cards):
                if not self._shown:
                    yield LogLine(phrase("Showdown"), tone=Tone.HEADING)
                self._shown.add(seat)
                theirs = phrase("{name} shows {cards}", name=name, cards=named(cards))
                yield _line(seat, phrase("You show {cards}", cards=named(cards)), theirs)
                yield LogLine(describe(strength(cards)), tone=Tone.QUIET)
            case events.Decided():
                yield from self._verdict(event)
            case events.Paid() if event.reason is not Reason.ANTE:
                yield _payment(event)

    def _holding(self, seat: int) -> Iterator[LogLine]:
        if cards := self._cards[seat]:
            theirs = phrase("{name} holds {cards}", name=short_name(seat), cards=named(cards))
            yield _line(seat, phrase("You hold {cards}", cards=named(cards)), theirs)
            yield LogLine(describe(strength(cards)), tone=Tone.QUIET)

    def _turn(self, event: events.Exchanged | events.Drew | events.Discarded, name: str) -> LogLine:
        held = self._cards[event.seat]
        if isinstance(event, events.Exchanged):
            held[held.index(event.threw)] = event.took
            took, threw = named([event.took]), named([event.threw])
            yours = phrase("You take the {took} for the {threw}", took=took, threw=threw)
            theirs = phrase(
                "{name} takes the {took} for the {threw}", name=name, took=took, threw=threw
            )
        elif isinstance(event, events.Drew):
            held.append(event.card)
            yours = phrase("You draw the {card}", card=named([event.card]))
            theirs = phrase("{name} draws the {card}", name=name, card=named([event.card]))
        else:
            held.remove(event.card)
            yours = phrase("You throw the {card}", card=named([event.card]))
            theirs = phrase("{name} throws the {card}", name=name, card=named([event.card]))
            if not self._face_up:
                theirs = phrase(
                    "{name} draws, throws the {card}", name=name, card=named([event.card])
                )
        return _line(event.seat, yours, theirs)

    def _verdict(self, event: events.Decided) -> Iterator[LogLine]:
        if event.outcome is Outcome.INSULTED:
            theirs = phrase("{name} is insulted!", name=short_name(self._knocker))
            yield _line(self._knocker, phrase("You are insulted!"), theirs, Tone.STRONG)
        elif event.outcome is Outcome.NO_KNOCK:
            yield LogLine(phrase("The stock is out"), tone=Tone.QUIET)
        for seat in event.winners:
            name, hand = short_name(seat), describe(strength(self._cards[seat]))
            if seat in self._shown:
                yours = phrase("You win. {hand}", hand=hand)
                theirs = phrase("{name} wins. {hand}", name=name, hand=hand)
            else:
                yours = phrase("You win without showing")
                theirs = phrase("{name} wins without showing", name=name)
            yield _line(seat, yours, theirs, Tone.RESULT)


def _payment(event: events.Paid) -> LogLine:
    chips = counted("{count} chip", "{count} chips", event.chips)
    payer, payee = (short_name(seat or HUMAN) for seat in (event.payer, event.payee))
    if event.payer is None:
        yours = phrase("You take {chips}", chips=chips)
        theirs = phrase("{name} takes {chips}", name=payee, chips=chips)
        return _line(event.payee or HUMAN, yours, theirs, Tone.QUIET)
    if event.payee is None:
        yours = phrase("You pay the pot {chips}", chips=chips)
        theirs = phrase("{name} pays the pot {chips}", name=payer, chips=chips)
    else:
        yours = phrase("You pay {other} {chips}", other=payee, chips=chips)
        theirs = phrase("{name} pays {other} {chips}", name=payer, other=payee, chips=chips)
        if event.payee == HUMAN:
            theirs = phrase("{name} pays you {chips}", name=payer, chips=chips)
    return _line(event.payer, yours, theirs, Tone.QUIET)
