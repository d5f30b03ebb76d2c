"""Draws the stage."""

from functools import cache

from pokerref.cards import HAND_SIZE, Card
from pokerref.knock.events import HUMAN, NAMES, SEATS, Seat
from pokerref.ranking import describe, strength
from pyknock.art import cards, chips, room
from pyknock.art.motion import FACE_DOWN, draw_flights
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, Pictures, widgets
from pyknock.knock import cast, layout
from pyknock.knock.card_order import CardOrder
from pyknock.knock.cast import Mood
from pyknock.knock.stage import Place, Stage
from pyknock.knock.state import Settings

_PROPS = Pictures.load(__package__, "props")
_ORDINALS = "1st", "2nd", "3rd", "4th"
_FULL_BOX = 100  # chips


@cache
def empty_room(*, menu: bool = True) -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, room.WALL)
    for seat in cast.CAST:
        room.lamp(canvas, layout.column(seat) + 127, 2)
    room.baize(canvas, room.BAIZE)
    room.rail(canvas, room.NEAR_RAIL)
    if menu:
        widgets.bevel(canvas, layout.MENU, Colour.BROWN, Colour.TAN, Colour.MAROON)
    return canvas


class Painter:
    def __init__(self, stage: Stage, settings: Settings, over: Canvas | None = None) -> None:
        self.canvas = (over or empty_room()).copy()
        self._stage = stage
        self._initials, self._four_colours = settings.initials, settings.four_colours
        self._order = settings.order

    def table(self) -> None:
        """All that is at rest."""
        canvas, stage = self.canvas, self._stage
        faces = stage.faces()
        for seat, (mood, _) in faces.items():
            self._opponent(seat, mood)
        room.rail(canvas, room.FAR_RAIL)
        self._middle()
        for seat, place in enumerate(stage.places):
            room.name_plate(canvas, layout.name_plate(seat), NAMES[seat], lit=seat == stage.turn)
            colour, (x, y, _, _) = chips.SEAT_COLOURS[seat], layout.chip_box(seat)
            chips.chip_box(canvas, colour, str(place.chips), place.chips / _FULL_BOX, x, y)
            self._hand(seat, place)
        self._hand_name(stage.places[HUMAN])
        self._dealer()
        if stage.hand_number:
            widgets.tag(canvas, stage.hand_number, *layout.HAND_NUMBER, Colour.BLACK, Colour.TAN)
        if stage.banner:
            self._standings()
        for seat, (_, speech) in faces.items():
            if speech:
                widgets.bubble(canvas, speech, layout.speech(seat))

    def verdict(self) -> None:
        """The verdict, and each payment as it is made."""
        box = layout.VERDICT
        widgets.panel(self.canvas, box)
        self.canvas.text(self._stage.verdict, box.x + 10, box.y + 5, Colour.YELLOW)
        for index, payment in enumerate(self._stage.payments):
            across, down = divmod(index, 3)
            self.canvas.text(payment, box.x + 10 + 246 * across, box.y + 22 + LINE_HEIGHT * down)

    def motion(self) -> None:
        """All that is in the air."""
        draw_flights(self.canvas, self._stage.flights, self._stage.progress, self._card)
        if self._stage.fist_down and self._stage.knocker is not None:
            self._knock(self._stage.knocker)

    def _card(self, card: Card) -> Canvas:
        if card == FACE_DOWN:
            return cards.back(self._initials)
        return cards.face(card, self._four_colours)

    def _opponent(self, seat: Seat, mood: Mood) -> None:
        canvas, place, x = self.canvas, self._stage.places[seat], layout.column(seat)
        sitter = None if place.out else cast.portrait(seat, mood)
        room.chair(canvas, sitter, x + 56, room.FAR_RAIL.y)
        if place.out:
            room.cleaned_out(canvas, x + 56)
            return
        if seat == self._stage.knocker and self._stage.fist_down is not None:
            canvas.blit(cast.fist(seat), x + 8, 79 if self._stage.fist_down else 71)
        if place.took is None:
            return
        box = layout.last_move(seat)
        widgets.plate(canvas, box, Colour.BLACK, Colour.BROWN)
        rows = ("Drew" if place.took == FACE_DOWN else "Took", place.took), ("Threw", place.threw)
        for row, (verb, card) in enumerate(rows):
            if card is not None:
                y = box.y + 3 + 15 * row
                canvas.text(verb, box.x + 6, y, Colour.YELLOW if verb == "Took" else Colour.SILVER)
                hidden = card == FACE_DOWN
                token = _PROPS["token"] if hidden else cards.token(card, self._four_colours)
                canvas.blit(token, box.right - 31, y)

    def _middle(self) -> None:
        canvas, stage = self.canvas, self._stage
        x, y = layout.POT
        room.dish(canvas, x, y)
        chips.heap(canvas, stage.pot, x, y)
        widgets.tag(canvas, f"Pot {len(stage.pot)}", x, y + 24, Colour.YELLOW, Colour.BLACK)
        if stage.verdict:
            return
        cards.pile(canvas, self._card(FACE_DOWN), stage.stock, *layout.STOCK[:2])
        ink = Colour.WHITE if stage.stock > 4 else Colour.SCARLET
        widgets.tag(
            canvas, f"{stage.stock} left", layout.STOCK.centre[0], y + 24, ink, Colour.BLACK
        )
        upcard = stage.discards[-1] if stage.discards else FACE_DOWN
        cards.pile(canvas, self._card(upcard), len(stage.discards), *layout.UPCARD[:2])

    def _hand(self, seat: Seat, place: Place) -> None:
        for index, card in enumerate(place.cards):
            if card is not None:
                box = layout.card_box(seat, index, len(place.cards))
                seen = place.revealed[index] if place.revealed else card
                cards.lay(self.canvas, self._card(seen), box.x, box.y)
        for index, card in enumerate(() if place.revealed else place.known):
            box = layout.card_box(seat, index, len(place.cards))
            self.canvas.blit(cards.token(card, self._four_colours), box.x + 1, box.y + 1)
        if place.label and seat != HUMAN:
            box = layout.hand_box(seat)
            y = box.bottom - 16 if place.cards else box.y + 24
            widgets.tag(self.canvas, place.label, box.centre[0], y, *self._label_inks(seat))

    def _label_inks(self, seat: Seat) -> tuple[Colour, Colour]:
        if self._stage.places[seat].winner:
            return Colour.BLACK, Colour.YELLOW
        return Colour.WHITE, Colour.RED if seat == self._stage.knocker else Colour.BLACK

    def _hand_name(self, place: Place) -> None:
        held = [card for card in place.cards[:HAND_SIZE] if card is not None]
        if len(place.cards) < HAND_SIZE:
            return
        ink, face = self._label_inks(HUMAN)
        widgets.plate(self.canvas, layout.HAND_NAME, face, Colour.TAN)
        name = describe(strength(held)) if len(held) == HAND_SIZE else ""
        box = layout.HAND_NAME
        widgets.paragraph(self.canvas, name, Box(box.x + 2, box.y + 16, box.width - 4, 32), ink)
        heading = Colour.RED if place.winner else Colour.TAN
        title = "Your hand" if self._order is CardOrder.AS_DEALT else f"Sorted {self._order}"
        self.canvas.text(place.label or title, box.centre[0], box.y + 3, heading, align="centre")

    def _dealer(self) -> None:
        seat = self._stage.dealer
        if self._stage.banner:
            widgets.sign(self.canvas, "Game over", self._stage.banner, *layout.hand_box(2).centre)
        elif self._stage.awaiting_ante:
            widgets.sign(self.canvas, "Dealer", "Ante a Chip", *layout.hand_box(seat).centre)
        else:
            x, y = (3, 257) if seat == HUMAN else (layout.column(seat) + 190, 117)
            self.canvas.blit(_PROPS["puck"], x, y)

    def _standings(self) -> None:
        """Richest first. Equal players share a place."""
        canvas, places = self.canvas, self._stage.places
        for row, seat in enumerate(sorted(SEATS, key=lambda seat: -places[seat].chips)):
            place, box = places[seat], layout.standing(row)
            ahead = sum(other.chips > place.chips for other in places)
            face = Colour.YELLOW if place.winner else Colour.BLACK
            ink = Colour.BLACK if place.winner else Colour.WHITE
            widgets.plate(canvas, box, face, Colour.TAN)
            x = box.centre[0]
            canvas.text(f"{_ORDINALS[ahead]}  {NAMES[seat]}", x, box.y + 4, ink, align="centre")
            canvas.text(str(place.chips), x, box.y + 22, ink, align="centre", scale=2)

    def _knock(self, seat: Seat) -> None:
        x, y = layout.hand_box(seat).centre
        burst = _PROPS["burst"]
        self.canvas.blit(burst, x - burst.width // 2, y - burst.height // 2)
        self.canvas.text(
            "KNOCK!", x, y - 13, Colour.SCARLET, align="centre", shadow=Colour.MAROON, scale=2
        )
