"""Acts out events on the stage, beat by beat."""

from collections.abc import Callable, Iterable
from math import ceil

from pokerref import events
from pokerref.cards import HAND_SIZE, Card
from pokerref.events import HUMAN, Event, Game, Move
from pokerref.history import outcome
from pyknock.art import tunes
from pyknock.art.chips import SEAT_COLOURS, ChipColour
from pyknock.art.motion import FACE_DOWN, RAIN_SECONDS, Beat, Beats, Flight, Point, rain
from pyknock.betting import layout, words
from pyknock.betting.cast import Mood
from pyknock.betting.stage import Stage

_POUNDS_A_CHIP = {Game.DRAW: 10, Game.STUD: 2}
_MOST_CHIPS_A_BET = 8
_MOST_CHIPS_IN_POT = 35
_DEAL_SECONDS = {Game.DRAW: 0.08, Game.STUD: 0.2}


class Director:
    def __init__(self, stage: Stage, play_tune: Callable[[str], None]) -> None:
        self._stage = stage
        self._sound = play_tune

    def lead_up_to(self, event: Event) -> Beats:
        """An opponent takes the same time over every choice, and less once the human is out."""
        stage = self._stage
        if isinstance(event, events.Acted | events.Drew):
            stage.turn = event.seat
            if event.seat != HUMAN:
                stage.moods[event.seat] = Mood.THINKING
                yield Beat(0.45 if stage.table.seats[HUMAN].live else 0.15)

    def act(self, event: Event) -> Beats:
        stage = self._stage
        stage.news = words.news(event, stage.table) or stage.news
        match event:
            case events.GameStarted() | events.HandStarted():
                stage.table.apply(event)
                stage.captions, stage.moods, stage.pot = {}, {}, []
                stage.turn, stage.banner, stage.news = None, "", words.hand_number(stage.table)
            case events.Anted(seat, amount):
                stage.table.apply(event)
                stage.captions[seat] = f"Ante £{amount}"
                yield from self._stake(seat, amount, 0.15)
            case events.Dealt():
                yield from self._deal(event)
            case events.RoundStarted():
                stage.table.apply(event)
                self._clear_the_live_seats()
            case events.Acted():
                yield from self._move(event)
            case events.Refunded(seat, amount):
                stage.captions[seat] = f"£{amount} back"
                yield from self._pay(event)
            case events.Reshuffled():
                self._sound(tunes.CARD)
                back = [Flight(FACE_DOWN, layout.MUCK, layout.STOCK, lag=n / 12) for n in range(8)]
                yield from self._fly(back, 0.8)
            case events.Drew():
                yield from self._draw(event)
            case events.Shown():
                yield from self._show(event)
            case events.Paid(seat):
                stage.turn, stage.moods[seat] = None, Mood.WINNING
                yield from self._pay(event)
                won_so_far = stage.table.seats[seat].won
                stage.captions[seat] = f"Wins £{won_so_far}" if won_so_far else "Winner"
            case events.HandEnded():
                self._end_hand()
            case events.GameEnded(won):
                yield from self._end_game(won)

    def _fly(self, flights: list[Flight], seconds: float) -> Beats:
        self._stage.flights = flights
        yield Beat(seconds)
        self._stage.flights = []

    def _fly_cards(
        self, seat: int, places: Iterable[int], flights: list[Flight], seconds: float
    ) -> Beats:
        """The places are empty meanwhile."""
        self._stage.gaps = {(seat, place) for place in places}
        self._sound(tunes.CARD)
        yield from self._fly(flights, seconds)
        self._stage.gaps = set()

    def _fly_chips(
        self, chips: list[ChipColour], start: Point, end: Point, seconds: float
    ) -> Beats:
        self._sound(tunes.CHIP)
        flights = [Flight(chip, start, end, lag=n / len(chips) / 2) for n, chip in enumerate(chips)]
        yield from self._fly(flights, seconds)

    def _from_stock(self, seat: int, place: int) -> Flight:
        stage = self._stage
        seen = stage.table.seats[seat].cards[place]
        return Flight(FACE_DOWN, layout.STOCK, stage.seating.card(seat, place), seen)

    def _throw_in(self, seat: int, places: Iterable[int]) -> Beats:
        stage, places = self._stage, list(places)
        held = stage.table.seats[seat].cards
        flights = [Flight(_side(held[n]), stage.seating.card(seat, n), layout.MUCK) for n in places]
        yield from self._fly_cards(seat, places, flights, 0.3)

    def _deal(self, event: events.Dealt) -> Beats:
        stage, seat = self._stage, event.seat
        stage.turn = None
        stage.table.apply(event)
        place = len(stage.table.seats[seat].cards) - 1
        flight = self._from_stock(seat, place)
        yield from self._fly_cards(seat, [place], [flight], _DEAL_SECONDS[stage.game])

    def _clear_the_live_seats(self) -> None:
        stage = self._stage
        for number, seat in enumerate(stage.table.seats):
            if seat.live:
                stage.moods[number] = Mood.CALM
                stage.captions[number] = "" if seat.cash else "All in"

    def _move(self, event: events.Acted) -> Beats:
        stage, seat = self._stage, event.seat
        moods = {Move.FOLD: Mood.LOSING, Move.RAISE: Mood.RAISING}
        stage.moods[seat] = moods.get(event.move, Mood.CALM)
        stage.captions[seat] = words.caption(event, stage.table)
        stage.table.apply(event)
        if event.paid:
            yield from self._stake(seat, event.paid, 0.4)
        elif event.move is Move.FOLD and stage.game is Game.DRAW and seat != HUMAN:
            yield from self._throw_in(seat, range(HAND_SIZE))
        else:
            self._sound(tunes.DROP if event.move is Move.FOLD else tunes.KNOCK)
            yield Beat(0.2)

    def _stake(self, seat: int, amount: int, seconds: float) -> Beats:
        stage = self._stage
        count = min(_MOST_CHIPS_A_BET, ceil(amount / _POUNDS_A_CHIP[stage.game]))
        chips = [SEAT_COLOURS[seat]] * count
        yield from self._fly_chips(chips, stage.seating.plate(seat).centre, layout.POT, seconds)
        stage.pot = (stage.pot + chips)[-_MOST_CHIPS_IN_POT:]

    def _pay(self, event: events.Paid | events.Refunded) -> Beats:
        stage = self._stage
        if event.amount:
            left = ceil(len(stage.pot) * (1 - event.amount / max(stage.table.pot, event.amount)))
            stage.pot, moving = stage.pot[:left], stage.pot[left:] or stage.pot[-1:]
            plate = stage.seating.plate(event.seat)
            yield from self._fly_chips(moving, layout.POT, plate.centre, 0.7)
        stage.table.apply(event)

    def _draw(self, event: events.Drew) -> Beats:
        stage, seat, places = self._stage, event.seat, event.places
        stage.moods[seat] = Mood.CALM
        stage.captions[seat] = f"Drew {len(places)}" if places else "Stood pat"
        if places:
            yield from self._throw_in(seat, places)
        stage.table.apply(event)
        for dealt, place in enumerate(places):
            yield from self._fly_cards(seat, places[dealt:], [self._from_stock(seat, place)], 0.15)
        yield Beat(0.15)

    def _show(self, event: events.Shown) -> Beats:
        stage, seat = self._stage, event.seat
        stage.turn, stage.captions[seat], stage.moods[seat] = seat, "", Mood.CALM
        spots = [stage.seating.card(seat, place) for place in range(HAND_SIZE)]
        held = stage.table.seats[seat].cards
        hidden = iter(place for place, card in enumerate(held) if card is None)
        flights = [
            Flight(card, spots[held.index(card)], spot)
            if card in held
            else Flight(FACE_DOWN, spots[next(hidden)], spot, card)
            for card, spot in zip(event.cards, spots, strict=True)
        ]
        yield from self._fly_cards(seat, range(HAND_SIZE), flights, 0.35)
        stage.table.apply(event)
        yield Beat(0.4)

    def _end_hand(self) -> None:
        stage = self._stage
        stage.turn, stage.pot, stage.news = None, [], words.result(stage.table)
        for number, seat in enumerate(stage.table.seats):
            if seat.live and stage.moods.get(number) is not Mood.WINNING:
                stage.moods[number] = Mood.LOSING
        self._sound(tunes.YOU_WIN if stage.table.seats[HUMAN].won else tunes.THEY_WIN)

    def _end_game(self, won: bool) -> Beats:
        stage = self._stage
        stage.banner = f"{outcome(stage.table)}!"
        stage.captions = {}
        for number, seat in enumerate(stage.table.seats):
            seat.cards, seat.won, seat.strength, seat.drawn = [], 0, None, None
            stage.moods[number] = Mood.WINNING if number in stage.table.leaders else Mood.LOSING
        self._sound(tunes.GAME_WON if won else tunes.GAME_LOST)
        if won:
            flights = rain(SEAT_COLOURS, stage.seating.plate(HUMAN).centre)
            yield from self._fly(flights, RAIN_SECONDS)


def _side(card: Card | None) -> Card:
    return FACE_DOWN if card is None else card
