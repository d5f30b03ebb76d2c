"""What is drawn over the table: the title, a question and the standings."""

from collections.abc import Iterable
from functools import cache

from pokerref.cards import HAND_SIZE
from pokerref.events import HUMAN, Game
from pokerref.stakes import Stakes
from pokerref.table import NAMES
from pyknock.art import cards, room
from pyknock.art.lettering import lettering
from pyknock.betting import cast, layout, words
from pyknock.betting.layout import Seating
from pyknock.betting.questions import Question
from pyknock.betting.stage import Stage
from pyknock.ega import LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets

_RAIL = Box(0, 208, WIDTH, 22)
_DEALS = {Game.DRAW: "Five cards and one draw", Game.STUD: "One card down and four up"}


@cache
def _backdrop(game: Game) -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
    sign = lettering(f"{game.upper()} POKER")
    canvas.blit(sign, (WIDTH - sign.width) // 2 + 2, 10)
    room.baize(canvas, Box(0, _RAIL.bottom, WIDTH, room.NEAR_RAIL.y - _RAIL.bottom))
    room.rail(canvas, room.NEAR_RAIL)
    widgets.tag(canvas, words.CREDIT, WIDTH // 2, room.NEAR_RAIL.y + 5, Colour.TAN, Colour.BLACK)
    return canvas


def title(canvas: Canvas, stage: Stage, question: Question, stakes: Stakes) -> None:
    canvas.blit(_backdrop(stage.game), 0, 0)
    match, limit = stage.table.match, f"£{stakes.limit}" if stakes.limit else "pot"
    kind = f"A match of {words.count_of_hands(match)}" if match else _DEALS[stage.game]
    line = f"{kind}  ♦  £{stakes.cash} each, {limit} limit"
    canvas.text(line, WIDTH // 2, 88, Colour.TAN, align="centre", shadow=Colour.BLACK)
    centres = {seat: Seating(len(cast.CAST)).centre(seat) for seat in cast.CAST}
    for seat, x in centres.items():
        room.chair(canvas, cast.portrait(seat, stage.face(seat)), x, _RAIL.y)
    room.rail(canvas, _RAIL)
    for seat, x in centres.items():
        room.name_plate(canvas, Box(x - 48, _RAIL.y + 2, 96, 18), stage.table.names[seat])
        canvas.text(cast.CAST[seat].habit, x, _RAIL.bottom + 3, align="centre", shadow=Colour.BLACK)
    widgets.panel(canvas, Box(130, 253, 380, 24), Colour.NAVY)
    widgets.centred(canvas, question.text, WIDTH // 2, 258)


def ask(canvas: Canvas, question: Question) -> None:
    box = question.box
    if box == layout.DIALOG:
        canvas.dim()
    widgets.panel(canvas, box, Colour.RED if question.refused else Colour.NAVY)
    beside = [button.box.x for button in question.buttons if button.box.y < box.y + LINE_HEIGHT]
    widgets.centred(canvas, question.text, (box.x + min(beside, default=box.right)) // 2, box.y + 7)


def discards(canvas: Canvas, places: Iterable[int]) -> None:
    for place in places:
        box = layout.own_card(place)
        showing = box.width if place == HAND_SIZE - 1 else layout.own_card(place + 1).x - box.x
        canvas.shadow(cards.back().mask[:, :showing], box.x, box.y)
        widgets.tag(canvas, "Change", box.x + 32, box.y + 50, Colour.WHITE, Colour.RED)


def standings(canvas: Canvas, worths: dict[str, int]) -> None:
    ranked = sorted(worths, key=lambda name: -worths[name])
    height = 50 + 19 * len(ranked)
    box = Box(210, (canvas.height - height) // 2, 220, height)
    canvas.dim()
    widgets.panel(canvas, box, Colour.NAVY, "Standings" if ranked else "Goodbye")
    for row, name in enumerate(ranked):
        y, ink = box.y + 20 + 19 * row, Colour.YELLOW if name == NAMES[HUMAN] else Colour.WHITE
        canvas.text(name, box.x + 36, y, ink)
        canvas.text(f"£{worths[name]}", box.right - 36, y, ink, align="right")
    canvas.text("Thank you for playing", box.centre[0], box.bottom - 24, Colour.TAN, align="centre")
