"""One hand of Knock Poker, from the ante to the last payment."""

from collections.abc import Sequence

from pokerref.cards import DECK, HAND_SIZE, JACK, Card
from pokerref.knock import events
from pokerref.knock.actions import Action, Move, Player, Question, Turn, View
from pokerref.knock.events import HUMAN, SEATS, Event, Outcome, Reason, Seat
from pokerref.ranking import Category, at_least, strength

ANTE = 1
DROP_PRICE = 1
LOSING_PRICE = 2
INSULT_PRICE = 3
LEAST_TO_KNOCK = at_least(Category.ONE_PAIR, JACK)
LONGEST_UPCARD_RUN = 12


def from_left_of(seat: Seat) -> list[Seat]:
    """Every seat in order of play, ending with this one."""
    return [(seat + step + 1) % len(SEATS) for step in SEATS]


class Hand:
    """The chips, the dealer, the deck (top card first) and the actions fix everything.

    `seat` is to answer `question`, which is None once the hand is over.
    """

    def __init__(self, chips: Sequence[int], dealer: Seat, deck: Sequence[Card]) -> None:
        if tuple(sorted(deck)) != DECK:
            raise ValueError("the deck is not the 52 cards")
        if len(chips) != len(SEATS) or min(chips) < 0 or sum(map(bool, chips)) < 2:
            raise ValueError("a hand needs four seats, two of them with chips")
        if dealer not in SEATS or not chips[dealer]:
            raise ValueError("the dealer is not in the game")
        self.dealer, self.deck = dealer, tuple(deck)
        self.opening_chips, self.chips, self.pot = tuple(chips), list(chips), 0
        self.actions: list[Action] = []
        self.events: list[Event] = [events.Began(dealer, self.opening_chips)]
        self.live = [seat for seat in from_left_of(dealer) if chips[seat]]
        self.knocker: Seat | None = None
        self._stayed: list[Seat] = []
        self._turns: list[Turn] = []
        self._upcard_run = 0

        self.stock = list(reversed(deck))
        self.cards: list[list[Card]] = [[] for _ in SEATS]
        for seat in self.live:
            self._pay(seat, None, ANTE, Reason.ANTE)
        for seat in self.live * HAND_SIZE:
            self.cards[seat].append(self.stock.pop())
        self.discards = [self.stock.pop()]
        self.events.append(events.Dealt(tuple(map(tuple, self.cards)), self.discards[0]))
        self.seat = self.live[0]
        self.question: Question | None = Question.TAKE

    def view(self) -> View:
        if self.question is None:
            raise ValueError("the hand is over")
        place = self.live.index(self.seat)
        return View(
            self.seat,
            self.question,
            tuple(self.cards[self.seat]),
            tuple(self.discards),
            len(self.stock),
            self._may_exchange(),
            tuple(self._turns),
            (*self.live[place + 1 :], *self.live[:place]),
            self.knocker,
            tuple(self._stayed),
            tuple(self.chips),
            self.pot,
        )

    def play_out(self, players: Sequence[Player]) -> None:
        while self.question:
            self.play(players[self.seat](self.view()))

    def play(self, action: Action) -> None:
        """Answer the question. An illegal answer raises ValueError and changes nothing."""
        seat, cards = self.seat, self.cards[self.seat]
        match self.question, action.move, action.card:
            case Question.TAKE, Move.DRAW, None if self.stock:
                cards.append(self.stock.pop())
                self.events.append(events.Drew(seat, cards[-1]))
                self.question = Question.DISCARD
            case Question.DISCARD, Move.DISCARD, int(card) if card in cards:
                drawn = cards.pop()
                if card != drawn:
                    cards[cards.index(card)] = drawn
                self.events.append(events.Discarded(seat, card))
                self._end_turn(None, card)
            case Question.TAKE, Move.EXCHANGE, int(card) if card in cards and self._may_exchange():
                upcard = cards[cards.index(card)] = self.discards.pop()
                self.events.append(events.Exchanged(seat, upcard, card))
                self._end_turn(upcard, card)
            case Question.TAKE, Move.STAND, None if not self.stock:
                self.events.append(events.Stood(seat))
                self._end_turn(None, None)
            case Question.KNOCK, Move.WAIT, None:
                self._pass_on()  # no event: the table must not learn that he could have knocked
            case Question.KNOCK, Move.KNOCK, None:
                self.knocker = seat
                self.events.append(events.Knocked(seat))
                self._pass_on()
            case Question.STAY, Move.STAY, None:
                self._stayed.append(seat)
                self.events.append(events.Stayed(seat))
                self._pass_on()
            case Question.STAY, Move.DROP, None:
                self.live.remove(seat)
                self.events.append(events.Dropped(seat))
                self._pay(seat, self.knocker, DROP_PRICE, Reason.DROPPED)
                self._pass_on()
            case _:
                raise ValueError(f"seat {seat} may not {action} now")
        self.actions.append(action)

    def _may_exchange(self) -> bool:
        return self.seat == HUMAN or self._upcard_run < LONGEST_UPCARD_RUN

    def _end_turn(self, took: Card | None, threw: Card | None) -> None:
        if threw is not None:
            self.discards.append(threw)
        self._turns.append(Turn(self.seat, took, threw))
        self._upcard_run = 0 if took is None else self._upcard_run + 1
        if self.knocker is not None:
            self.question = Question.STAY
        elif strength(self.cards[self.seat]) >= LEAST_TO_KNOCK:
            self.question = Question.KNOCK
        else:
            self._pass_on()

    def _pass_on(self) -> None:
        self.question = Question.TAKE
        self.seat = (self.seat + 1) % len(SEATS)
        while self.seat not in self.live:
            self.seat = (self.seat + 1) % len(SEATS)
        if self.seat == self.knocker or (self.knocker is None and not self.stock):
            self._settle()

    def _settle(self) -> None:
        self.question = None
        knocker = self.knocker
        first = self.live[0] if knocker is None else knocker
        showing = [seat for seat in from_left_of(first - 1) if seat in self.live]
        worth = {seat: strength(self.cards[seat]) for seat in showing}
        winners = [seat for seat in self.live if worth[seat] == max(worth.values())]
        outcome = self._outcome(winners)
        if outcome is not Outcome.ALL_DROP:
            self.events += [events.Showed(seat, tuple(self.cards[seat])) for seat in showing]
        self.events.append(events.Decided(outcome, tuple(winners)))

        if outcome is Outcome.INSULTED:
            for seat in sorted(self._stayed, key=lambda seat: -worth[seat]):
                self._pay(knocker, seat, INSULT_PRICE, Reason.INSULT)
        else:
            payee = None if outcome is Outcome.TIED else knocker
            for seat in self._stayed:
                if seat not in winners:
                    self._pay(seat, payee, LOSING_PRICE, Reason.LOST)
        share, odd = divmod(self.pot, len(winners))
        for place, seat in enumerate(winners):
            self._pay(None, seat, share + (place < odd), Reason.POT)
        self.events.append(events.Ended(tuple(self.chips)))

    def _outcome(self, winners: list[Seat]) -> Outcome:
        if self.knocker is None:
            return Outcome.NO_KNOCK
        if not self._stayed:
            return Outcome.ALL_DROP
        if self.knocker not in winners:
            return Outcome.INSULTED
        return Outcome.TIED if len(winners) > 1 else Outcome.KNOCKER_WINS

    def _pay(self, payer: Seat | None, payee: Seat | None, owed: int, reason: Reason) -> None:
        chips = owed if payer is None else min(owed, self.chips[payer])
        for holder, change in (payer, -chips), (payee, chips):
            if holder is None:
                self.pot += change
            else:
                self.chips[holder] += change
        self.events.append(events.Paid(payer, payee, chips, owed, reason))
