"""Draws the stage."""

from functools import cache

from pokerref.cards import HAND_SIZE, Card
from pokerref.events import HUMAN, Game
from pokerref.ranking import category_of, describe, strength_so_far
from pokerref.table import Seat, Table
from pyknock.art import cards, chips, room
from pyknock.art.motion import FACE_DOWN
from pyknock.betting import cast, layout, words
from pyknock.betting.layout import Seating
from pyknock.betting.stage import Stage
from pyknock.ega import WIDTH, Box, Canvas, Colour, text_width, widgets

_STOCK_THICKNESS = 24  # cards
_CAPTION_FACES = {"Bet": Colour.RED, "Raise": Colour.RED, "All": Colour.RED, "Call": Colour.NAVY}


def card_picture(card: Card | None) -> Canvas:
    return cards.back() if card is None or card == FACE_DOWN else cards.face(card)


@cache
def _room(seating: Seating) -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, room.WALL)
    count = seating.opponents
    lamps = [WIDTH * gap // count for gap in range(1, count)] or [WIDTH // 4, WIDTH * 3 // 4]
    for x in lamps:
        room.lamp(canvas, x - room.LAMP_WIDTH // 2, 0)
    room.baize(canvas, room.BAIZE)
    room.rail(canvas, room.NEAR_RAIL)
    room.dish(canvas, *layout.POT)
    cards.pile(canvas, cards.back(), _STOCK_THICKNESS, *layout.STOCK)
    return canvas


def paint(stage: Stage) -> Canvas:
    """All that is at rest."""
    canvas, seats = _room(stage.seating).copy(), stage.table.seats
    for number, seat in enumerate(seats[1:], 1):
        x = stage.seating.centre(number)
        present = seat.cash or seat.cards
        sitter = cast.portrait(number, stage.face(number)) if present else None
        room.chair(canvas, sitter, x, room.FAR_RAIL.y)
        if not present and not seat.live:
            room.cleaned_out(canvas, x)
    room.rail(canvas, room.FAR_RAIL)
    chips.heap(canvas, stage.pot, *layout.POT)
    x, y = layout.POT
    widgets.tag(canvas, f"Pot £{stage.table.pot}", x, y + 14, Colour.YELLOW, Colour.BLACK)
    if stage.table.match:
        _hand_number(canvas, stage.table)
    for number, seat in enumerate(seats):
        _plate(canvas, stage, number, seat)
        _hand(canvas, stage, number, seat)
        _caption(canvas, stage, number, seat)
    widgets.panel(canvas, layout.PROMPT)
    widgets.paragraph(canvas, stage.news, layout.PROMPT.inset(10, 0))
    if stage.banner:
        widgets.sign(canvas, words.game_over(stage.table), stage.banner, WIDTH // 2, 164)
    elif seats:
        _holding(canvas, stage, seats[HUMAN])
    return canvas


def _hand_number(canvas: Canvas, table: Table) -> None:
    box = layout.HAND_NUMBER
    widgets.plate(canvas, box, Colour.BLACK, Colour.TAN)
    canvas.text("Hand", box.centre[0], box.y + 3, Colour.TAN, align="centre")
    canvas.text(f"{table.hands} of {table.match}", box.centre[0], box.y + 17, align="centre")


def _plate(canvas: Canvas, stage: Stage, number: int, seat: Seat) -> None:
    box, lit = stage.seating.plate(number), number == stage.turn or seat.won > 0
    widgets.plate(canvas, box, Colour.YELLOW if lit else Colour.MAROON)
    canvas.fill(Box(box.x + 5, box.y + 4, 8, 10), Colour.BLACK)
    canvas.fill(Box(box.x + 6, box.y + 5, 6, 8), chips.SEAT_COLOURS[number].face)
    canvas.text(seat.name, box.x + 17, box.y + 2, Colour.BLACK if lit else Colour.TAN)
    ink = Colour.BLACK if lit else Colour.WHITE
    canvas.text(f"£{seat.cash}", box.right - 5, box.y + 2, ink, align="right")


def _hand(canvas: Canvas, stage: Stage, number: int, seat: Seat) -> None:
    if not seat.live and stage.game is Game.DRAW and number != HUMAN:
        return
    for place, card in enumerate(seat.cards):
        if (number, place) in stage.gaps:
            continue
        picture, (x, y) = card_picture(card), stage.seating.card(number, place)
        cards.lay(canvas, picture, x, y)
        if not seat.live:
            canvas.shadow(picture.mask, x, y)
        if number == HUMAN and place == 0 and stage.game is Game.STUD and seat.strength is None:
            widgets.tag(canvas, "Hole", x + 32, y + 50, Colour.WHITE, Colour.NAVY)
    if number != HUMAN and (label := _label(seat, WIDTH // stage.seating.opponents - 12)):
        inks = (Colour.BLACK, Colour.YELLOW) if seat.won else (Colour.WHITE, Colour.BLACK)
        widgets.tag(canvas, label, stage.seating.centre(number), 170, *inks)


def _label(seat: Seat, room_for: int) -> str:
    """What is known of an opponent's cards."""
    seen = [card for card in seat.cards if card is not None]
    if len(seen) == len(seat.cards) > 1:
        strength = strength_so_far(seen)
        name = describe(strength)
        return name if text_width(name) <= room_for else category_of(strength).label
    if seat.drawn is None:
        return ""
    return f"Drew {seat.drawn}" if seat.drawn else "Stood pat"


def _caption(canvas: Canvas, stage: Stage, number: int, seat: Seat) -> None:
    caption = stage.captions.get(number)
    if not caption or (number != HUMAN and caption == _label(seat, 0)):
        return
    ink, face = Colour.WHITE, _CAPTION_FACES.get(caption.split()[0], Colour.BLACK)
    if seat.won:
        ink, face = Colour.BLACK, Colour.YELLOW
    elif not seat.live:
        ink = Colour.SILVER
    widgets.tag(canvas, caption, *stage.seating.caption(number), ink, face)


def _holding(canvas: Canvas, stage: Stage, seat: Seat) -> None:
    box = layout.HOLDING
    widgets.plate(canvas, box, Colour.BLACK, Colour.TAN)
    canvas.text("Your hand", box.centre[0], box.y + 4, Colour.TAN, align="centre")
    held = [c for n, c in enumerate(seat.cards) if c is not None and (HUMAN, n) not in stage.gaps]
    if len(held) >= (HAND_SIZE if stage.game is Game.DRAW else 1):
        ink = Colour.YELLOW if seat.won else Colour.WHITE if seat.live else Colour.SILVER
        canvas.text(describe(strength_so_far(held)), box.centre[0], box.y + 21, ink, align="centre")
