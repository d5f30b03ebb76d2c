"""Acts out events on the stage, beat by beat. Events are all it needs, so it can play a record."""

from collections.abc import Callable
from random import Random

from pokerref.cards import DECK, HAND_SIZE, Card, Cards
from pokerref.knock import events
from pokerref.knock.events import HUMAN, SEATS, Event, Outcome, Reason, Seat
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import from_left_of
from pokerref.ranking import describe, showdown_order, strength
from pyknock.art import tunes
from pyknock.art.chips import SEAT_COLOURS
from pyknock.art.motion import FACE_DOWN, RAIN_SECONDS, Beat, Beats, Flight, Point, rain
from pyknock.knock import cast, layout, words
from pyknock.knock.card_order import CardOrder
from pyknock.knock.cast import CAST, Mood
from pyknock.knock.stage import Place, Stage

CARD_SECONDS = 0.3


class Director:
    def __init__(self, seed: int, play_tune: Callable[[str], None]) -> None:
        self.stage = Stage()
        self.card_seconds = CARD_SECONDS  # for an opponent's card
        self.hand_number = ""  # "Hand 3 of 20", shown from the next setting of the table
        self.face_up = False  # for looking back at a hand
        self._order = CardOrder.AS_DEALT
        self._held: list[Card] = []  # the human's five as dealt, whatever order they are shown in
        self._random = Random(seed)
        self._sound = play_tune

    def set_table(self, chips: tuple[int, ...], dealer: Seat) -> None:
        places = [Place(count, out=not count) for count in chips]
        self.stage = Stage(places, dealer, stock=len(DECK), clock=self.stage.clock)
        self.stage.hand_number, self._held = self.hand_number, []

    def sort(self, order: CardOrder) -> None:
        """Show the human's cards so, now and from now on. None of them may be in the air."""
        self._order = order
        if self._held:
            self.stage.places[HUMAN].cards[:HAND_SIZE] = order.arrange(self._held)

    def say(self, seat: Seat, occasion: str, chance: float = 1) -> None:
        place = self.stage.places[seat]
        if seat != HUMAN and self._random.random() < chance:
            fresh = [line for line in cast.lines(seat)[occasion] if line != place.speech]
            place.speech = fresh[int(self._random.random() * len(fresh))]
            place.spoke_at = self.stage.clock

    def heckle(self, occasion: str, but: Seat = HUMAN) -> None:
        """A line from any one opponent who is at the table."""
        if seats := [seat for seat in CAST if seat != but and not self.stage.places[seat].out]:
            self.say(seats[int(self._random.random() * len(seats))], occasion)

    def think(self, seat: Seat, seconds: float) -> Beats:
        place = self.stage.places[seat]
        self.stage.turn, place.mood = seat, Mood.THINKING
        self.say(seat, "thinking", 0.15)
        yield Beat(seconds)
        place.mood = Mood.CALM

    def act(self, event: Event) -> Beats:
        stage = self.stage
        if self.face_up:
            self._reveal(event)
        if isinstance(event, events.Exchanged | events.Drew | events.Discarded | events.Stood):
            stage.turn, stage.news = event.seat, words.sentence(event, stage.knocker)
        match event:
            case events.Began(dealer, chips):
                self.set_table(chips, dealer)
                self.stage.news = words.sentence(event, None)
            case events.Paid():
                yield from self._pay(event)
            case events.Dealt(hands, upcard):
                yield from self._deal(hands, upcard)
            case events.Exchanged(seat, took, threw):
                yield from self._exchange(seat, took, threw)
            case events.Drew(seat, card):
                yield from self._draw(seat, card)
            case events.Discarded(seat, card):
                yield from self._discard(seat, card)
            case events.Stood(seat):
                stage.places[seat].took = stage.places[seat].threw = None
            case events.Knocked(seat):
                yield from self._knock(seat)
            case events.Stayed(seat):
                yield from self._declare(event, "Stays", "staying", tunes.STAY)
            case events.Dropped(seat):
                yield from self._declare(event, "Dropped out", "dropping", tunes.DROP)
            case events.Showed(seat, cards):
                yield from self._show(seat, cards)
            case events.Decided():
                yield from self._decide(event)
            case events.Ended():
                for seat, place in enumerate(stage.places):
                    if not place.chips and not place.out:
                        place.mood = Mood.LOSING
                        self.say(seat, "leaving")

    def end_game(self, game: KnockGame) -> Beats:
        """The standings go up, and chips rain on a human who has won."""
        self.hand_number = ""
        self.set_table(game.chips, game.dealer)
        stage = self.stage
        stage.banner, stage.news = words.headline(game), words.ending(game)
        for seat, place in enumerate(stage.places):
            place.winner = seat in game.leaders
            gloating = place.winner or not game.chips[HUMAN]
            place.mood = Mood.WINNING if gloating else Mood.LOSING
            if place.winner or (game.won and not place.out):
                self.say(seat, "winning" if place.winner else "losing")
        self._sound(tunes.GAME_WON if game.won else tunes.GAME_LOST)
        if game.won:
            flights = rain(SEAT_COLOURS[: len(SEATS)], layout.chip_box(HUMAN).centre)
            yield from self._fly(flights, Beat(RAIN_SECONDS))

    def _reveal(self, event: Event) -> None:
        """A card that is on its way out goes last, where an opponent always throws from."""
        places = self.stage.places
        match event:
            case events.Dealt(hands):
                for seat in CAST:
                    places[seat].revealed = list(showdown_order(hands[seat]) if hands[seat] else ())
            case events.Drew(seat, card) if seat != HUMAN:
                places[seat].revealed[HAND_SIZE:] = [card]
            case events.Exchanged(seat, took, threw) if seat != HUMAN:
                places[seat].revealed = _without([*places[seat].revealed[:HAND_SIZE], took], threw)
            case events.Discarded(seat, card) if seat != HUMAN:
                places[seat].revealed = _without(places[seat].revealed, card)

    def _fly(self, flights: list[Flight], beat: Beat) -> Beats:
        self.stage.flights = flights
        yield beat
        self.stage.flights = []

    def _move(self, seat: Seat, *flights: Flight) -> Beats:
        self._sound(tunes.CARD)
        beat = Beat(CARD_SECONDS, brisk=True) if seat == HUMAN else Beat(self.card_seconds)
        yield from self._fly(list(flights), beat)

    def _pay(self, event: events.Paid) -> Beats:
        stage, (payer, payee, count) = self.stage, (event.payer, event.payee, event.chips)
        if event.reason is not Reason.ANTE:
            stage.payments.append(words.payment(event))
        if payer is None:
            moving, stage.pot = stage.pot[:count], stage.pot[count:]
        else:
            moving = [SEAT_COLOURS[payer]] * count
            stage.places[payer].chips -= count
        start, end = (
            layout.POT if at is None else layout.chip_box(at).centre for at in (payer, payee)
        )
        flights = [Flight(chip, start, end, lag=n / count / 2) for n, chip in enumerate(moving)]
        if flights:
            self._sound(tunes.CHIP)
        yield from self._fly(flights, Beat(0.2 if event.reason is Reason.ANTE else 0.6))
        if payee is None:
            stage.pot += moving
        else:
            stage.places[payee].chips += count

    def _deal(self, hands: tuple[Cards, ...], upcard: Card) -> Beats:
        stage = self.stage
        for place in range(HAND_SIZE):
            for seat in from_left_of(stage.dealer):
                if hands[seat]:
                    stage.stock -= 1
                    self._sound(tunes.CARD)
                    flight = Flight(FACE_DOWN, layout.STOCK[:2], _at(seat, place))
                    yield from self._fly([flight], Beat(0.07))
                    stage.places[seat].cards.append(_as_seen(seat, hands[seat][place]))
        stage.stock -= 1
        flight = Flight(FACE_DOWN, layout.STOCK[:2], layout.UPCARD[:2], upcard)
        yield from self._fly([flight], Beat(CARD_SECONDS))
        stage.discards.append(upcard)
        yield from self._keep_in_order(list(hands[HUMAN]))

    def _keep_in_order(self, held: list[Card]) -> Beats:
        """The human now holds these, and they slide to their places."""
        self._held, shown = held, self.stage.places[HUMAN].cards
        wanted, flights = self._order.arrange(held), []
        for index, card in enumerate(shown):
            if card is not None and card != wanted[index]:
                flights.append(Flight(card, _at(HUMAN, index), _at(HUMAN, wanted.index(card))))
                shown[index] = None
        if flights:
            yield from self._fly(flights, Beat(CARD_SECONDS, brisk=True))
        shown[:] = wanted

    def _replace_held(self, threw: Card, took: Card) -> Beats:
        yield from self._keep_in_order([took if card == threw else card for card in self._held])

    def _exchange(self, seat: Seat, took: Card, threw: Card) -> Beats:
        place = self.stage.places[seat]
        place.took, place.threw = took, None
        self.say(seat, "taking", 0.4)
        # An opponent always seems to use the same place, lest the order of his cards tell tales.
        index = place.cards.index(threw) if seat == HUMAN else HAND_SIZE
        taking = Flight(self.stage.discards.pop(), layout.UPCARD[:2], _at(seat, index))
        if seat == HUMAN:
            place.cards[index] = None
            yield from self._move(seat, Flight(threw, _at(seat, index), layout.UPCARD[:2]), taking)
            place.cards[index] = took
            self.stage.discards.append(threw)
            yield from self._replace_held(threw, took)
        else:
            yield from self._move(seat, taking)
            place.cards.append(FACE_DOWN)
            place.known.append(took)
            yield from self._discard(seat, threw)

    def _draw(self, seat: Seat, card: Card) -> Beats:
        place, seen = self.stage.places[seat], _as_seen(seat, card)
        place.took, place.threw = FACE_DOWN, None
        self.stage.stock -= 1
        turns_into = seen if seat == HUMAN else None
        yield from self._move(seat, Flight(FACE_DOWN, layout.STOCK[:2], _at(seat, 5), turns_into))
        place.cards.append(seen)

    def _discard(self, seat: Seat, card: Card) -> Beats:
        place = self.stage.places[seat]
        index = place.cards.index(card) if seat == HUMAN else HAND_SIZE
        drawn = place.cards.pop()
        place.known = [held for held in place.known if held != card]
        flights = [Flight(card, _at(seat, index), layout.UPCARD[:2])]
        if seat != HUMAN:
            flights = [flights[0]._replace(thing=FACE_DOWN, turns_into=card)]
        elif index < HAND_SIZE and drawn is not None:
            place.cards[index] = None
            flights.insert(0, Flight(drawn, _at(seat, HAND_SIZE), _at(seat, index)))
        yield from self._move(seat, *flights)
        if index < HAND_SIZE:
            place.cards[index] = drawn
        place.threw = card
        self.stage.discards.append(card)
        if seat == HUMAN and drawn is not None:
            yield from self._replace_held(card, drawn)

    def _knock(self, seat: Seat) -> Beats:
        stage, place = self.stage, self.stage.places[seat]
        stage.knocker, place.mood = seat, Mood.KNOCKING
        stage.news = f"{words.does(seat, 'knock')}! One more turn for the rest."
        self.say(seat, "knocking")
        for _ in range(2):
            stage.fist_down = False
            yield Beat(0.16)
            stage.fist_down = True
            self._sound(tunes.KNOCK)
            yield Beat(0.14)
        yield Beat(0.5)
        stage.fist_down, place.label = None, "Knocked!"
        self.heckle("hearing", but=seat)

    def _declare(
        self, event: events.Stayed | events.Dropped, label: str, occasion: str, tune: str
    ) -> Beats:
        place = self.stage.places[event.seat]
        self.stage.news = words.sentence(event, None)
        place.label = self.stage.news if event.seat == HUMAN else label
        self.say(event.seat, occasion)
        self._sound(tune)
        if isinstance(event, events.Dropped) and event.seat != HUMAN:
            place.known, place.mood = [], Mood.LOSING
            place.cards = place.cards if self.face_up else []
        yield Beat(self.card_seconds)

    def _show(self, seat: Seat, cards: Cards) -> Beats:
        stage, place = self.stage, self.stage.places[seat]
        stage.turn, stage.news = None, "Showdown!"
        ordered = showdown_order(cards)
        if seat != HUMAN:
            place.cards, place.known, place.label = [], [], ""
            self._sound(tunes.CARD)
            flips = [
                Flight(FACE_DOWN, _at(seat, n), _at(seat, n), c) for n, c in enumerate(ordered)
            ]
            yield from self._fly(flips, Beat(CARD_SECONDS))
            place.label = describe(strength(cards))
        place.cards = list(ordered)
        yield Beat(0.45)

    def _decide(self, event: events.Decided) -> Beats:
        stage, insult = self.stage, event.outcome is Outcome.INSULTED
        stage.turn, stage.verdict = None, words.verdict(event, stage.knocker)
        for seat, place in enumerate(stage.places):
            place.speech, place.winner = "", seat in event.winners
            if place.winner:
                place.mood = Mood.WINNING
                self.say(seat, "insulting" if insult else "winning")
            elif seat == stage.knocker:
                place.mood = Mood.INSULTED
                self.say(seat, "insulted")
            elif place.cards and not insult:
                place.mood = Mood.LOSING
                self.say(seat, "losing", 0.5)
        won = HUMAN in event.winners
        self._sound(tunes.YOU_WIN if won else tunes.INSULT if insult else tunes.THEY_WIN)
        yield Beat(1.0)


def _without(six: list[Card], thrown: Card) -> list[Card]:
    return [*showdown_order([card for card in six if card != thrown]), thrown]


def _as_seen(seat: Seat, card: Card) -> Card:
    return card if seat == HUMAN else FACE_DOWN


def _at(seat: Seat, place: int) -> Point:
    return layout.card_box(seat, place, place + 1)[:2]
