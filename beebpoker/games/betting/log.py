"""A hand of Draw or Stud for the log, and for the scorecard."""

from collections.abc import Iterator, Sequence

from beebpoker.core.journal import Journal
from beebpoker.core.log import LogLine, Tone, named
from beebpoker.core.scorecard import Currency, Deal, PlayedHand
from beebpoker.games.betting.house import stored_house
from pokerref import events
from pokerref.cards import Card
from pokerref.events import HUMAN, Event, Move
from pokerref.phrases import counted, phrase
from pokerref.prompts import AskNextHand
from pokerref.ranking import describe, strength_so_far
from pokerref.session import Session
from pokerref.table import NAMES, Table


def note(journal: Journal, session: Session, news: Sequence[Event], resumed: bool = False) -> None:
    """Pass on events, and say first if they begin a hand."""
    for event in news:
        if isinstance(event, events.HandStarted):
            seats, over = len(event.cash), resumed and session.hand.turn is None
            names, house = tuple(session.table.names[:seats]), stored_house(session)
            deal = Deal(names, event.cash, session.table.hands, session.match)
            level = f"Level {seats - 1}"
            deal = deal._replace(level=level, currency=Currency.POUNDS, house=house)
            journal.deal(deal._replace(already_over=over))
    journal.note(news)


def score(journal: Journal, session: Session) -> None:
    """If the latest hand is over."""
    if not isinstance(session.prompt, AskNextHand):
        return
    hand = session.hand
    paid = [event for event in hand.events if isinstance(event, events.Paid)]
    pot, winners = sum(each.amount for each in paid), sorted({each.seat for each in paid})
    money, cards = tuple(hand.betting.cash), tuple(hand.cards[HUMAN])
    journal.scorekeeper.score(PlayedHand(tuple(hand.events), money, pot, tuple(winners), cards))


def log(hand: Sequence[Event], face_up: bool, names: Sequence[str] = NAMES) -> list[LogLine]:
    teller = _Teller(face_up, names)
    return [line for event in hand for line in teller.tell(event)]


def _line(seat: int, yours: str, theirs: str, tone: Tone = Tone.PLAIN) -> LogLine:
    return LogLine(yours if seat == HUMAN else theirs, seat, tone)


class _Teller:
    def __init__(self, face_up: bool, names: Sequence[str]) -> None:
        self._face_up, self._names = face_up, names
        self._table = Table(names=names)
        self._cards: dict[int, list[Card]] = {}
        self._dealt: list[events.Dealt] = []  # since the last round began
        self._ante = self._bet = 0
        self._drawing = self._showing = False

    def tell(self, event: Event) -> Iterator[LogLine]:
        self._table.apply(event)
        match event:
            case events.Anted(_, amount):
                self._ante = max(self._ante, amount)
            case events.Dealt(seat, card):
                self._cards.setdefault(seat, []).append(card)
                self._dealt.append(event)
            case events.RoundStarted(number):
                yield from self._round(number)
            case events.Acted():
                yield self._move(event)
            case events.Reshuffled():
                yield LogLine(phrase("The discards are shuffled"), tone=Tone.QUIET)
            case events.Drew():
                yield from self._draw(event)
            case events.Shown(seat, cards, strength):
                if not self._showing:
                    yield LogLine(phrase("Showdown"), tone=Tone.HEADING)
                self._showing = True
                yield self._shows(seat, cards)
                yield LogLine(describe(strength), tone=Tone.QUIET)
            case events.Refunded(seat, amount):
                yours = phrase("You take back £{sum}", sum=amount)
                theirs = phrase("{name} takes back £{sum}", name=self._names[seat], sum=amount)
                yield _line(seat, yours, theirs, Tone.QUIET)
            case events.Paid(seat, amount):
                yield self._win(seat, amount)

    def _round(self, number: int) -> Iterator[LogLine]:
        if self._ante and not number:
            yield LogLine(phrase("Everybody antes £{sum}", sum=self._ante), tone=Tone.QUIET)
        if number:
            yield LogLine(phrase("Round {number}", number=number + 1), tone=Tone.HEADING)
        for seat in dict.fromkeys(dealt.seat for dealt in self._dealt):
            seen = [card for card in self._table.seats[seat].cards if card is not None]
            if seat == HUMAN or self._face_up:
                yield from self._holding(seat)
            elif seen:
                yield self._shows(seat, seen)
        self._dealt, self._bet = [], 0

    def _holding(self, seat: int) -> Iterator[LogLine]:
        cards = self._cards[seat]
        yours = phrase("You hold {cards}", cards=named(cards))
        yield _line(
            seat, yours, phrase("{name} holds {cards}", name=self._names[seat], cards=named(cards))
        )
        yield LogLine(describe(strength_so_far(cards)), tone=Tone.QUIET)

    def _shows(self, seat: int, cards: Sequence[Card]) -> LogLine:
        theirs = phrase("{name} shows {cards}", name=self._names[seat], cards=named(cards))
        return _line(seat, phrase("You show {cards}", cards=named(cards)), theirs)

    def _move(self, event: events.Acted) -> LogLine:
        seat, name, total = event.seat, self._names[event.seat], event.total
        opening, self._bet = not self._bet, max(self._bet, total)
        tone = {Move.RAISE: Tone.STRONG, Move.FOLD: Tone.QUIET}.get(event.move, Tone.PLAIN)
        if event.move is Move.FOLD:
            words = phrase("You fold"), phrase("{name} folds", name=name)
        elif event.move is Move.CHECK:
            words = phrase("You check"), phrase("{name} checks", name=name)
        elif not self._table.seats[seat].cash:
            words = (
                phrase("You are all in for £{sum}", sum=total),
                phrase("{name} is all in for £{sum}", name=name, sum=total),
            )
        elif event.move is Move.CALL:
            words = (
                phrase("You call £{sum}", sum=event.paid),
                phrase("{name} calls £{sum}", name=name, sum=event.paid),
            )
        elif opening:
            words = (
                phrase("You bet £{sum}", sum=total),
                phrase("{name} bets £{sum}", name=name, sum=total),
            )
        else:
            words = (
                phrase("You raise to £{sum}", sum=total),
                phrase("{name} raises to £{sum}", name=name, sum=total),
            )
        return _line(seat, *words, tone)

    def _draw(self, event: events.Drew) -> Iterator[LogLine]:
        seat, name, count = event.seat, self._names[event.seat], len(event.places)
        if not self._drawing:
            yield LogLine(phrase("The draw"), tone=Tone.HEADING)
        self._drawing = True
        if not count:
            yield _line(
                seat, phrase("You keep all five"), phrase("{name} keeps all five", name=name)
            )
            return
        for place, card in zip(event.places, event.cards, strict=True):
            self._cards[seat][place] = card
        yield _line(
            seat,
            counted("You draw {count} card", "You draw {count} cards", count),
            counted("{name} draws {count} card", "{name} draws {count} cards", count, name=name),
        )
        if seat == HUMAN or self._face_up:
            yield from self._holding(seat)

    def _win(self, seat: int, amount: int) -> LogLine:
        name, strength = self._names[seat], self._table.seats[seat].strength
        if not amount:
            nothing = phrase("Nobody called") if self._bet else phrase("There is no pot to win")
            return LogLine(nothing, tone=Tone.RESULT)
        if strength is None:
            yours = phrase("You win £{sum} without showing", sum=amount)
            theirs = phrase("{name} wins £{sum} without showing", name=name, sum=amount)
        else:
            hand = describe(strength)
            yours = phrase("You win £{sum}. {hand}", sum=amount, hand=hand)
            theirs = phrase("{name} wins £{sum}. {hand}", name=name, sum=amount, hand=hand)
        return _line(seat, yours, theirs, Tone.RESULT)
