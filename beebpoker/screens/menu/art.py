"""How the menu looks."""

from functools import cache

from beebpoker.core.game import Entry
from pyknock.art import room
from pyknock.art.lettering import lettering
from pyknock.ega import HEIGHT, WIDTH, Box, Canvas, Colour, Pictures, text_width, widgets
from pyknock.ega.font import text_mask

PICTURES = Pictures.load(__package__, "menu")
TABLE = Box(8, 104, WIDTH - 16, 220)
FOOT = Box(0, 329, WIDTH, 22)
_RAIL = Box(0, 86, WIDTH, 12)


@cache
def sign() -> Canvas:
    """BEEB on red function keys, then POKER in gilt."""
    poker = lettering("POKER")
    canvas = Canvas(228 + poker.width, poker.height)
    for place, letter in enumerate("BEEB"):
        x, y = 55 * place, 22 - (0, 5, 8, 9)[place]
        canvas.blit(PICTURES["keycap"], x, y)
        legend = text_mask(letter).repeat(2, axis=0).repeat(4, axis=1)
        for across, down, ink in (2, 1, Colour.MAROON), (0, 0, Colour.WHITE):
            canvas.stencil(legend, x + 31 - legend.shape[1] // 2 + across, y + 4 + down, ink)
    canvas.blit(poker, 228, 0)
    return canvas


@cache
def backdrop() -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
    for x in 0, WIDTH - room.LAMP_WIDTH:
        room.lamp(canvas, x, 20)
    canvas.blit(sign(), (WIDTH - sign().width) // 2 + 2, 7)
    room.baize(canvas, Box(0, _RAIL.y, WIDTH, HEIGHT - _RAIL.y))
    room.rail(canvas, _RAIL)
    room.rail(canvas, FOOT)
    return canvas


@cache
def emblem(entry: Entry, widest: int = WIDTH) -> Canvas:
    picture = entry.emblem()
    spare = max(0, picture.width - widest)
    return Canvas.of(picture.pixels[:, spare // 2 :][:, :widest])


def tile(canvas: Canvas, entry: Entry, box: Box, key: str, *, lit: bool) -> None:
    """A game stands upright under its picture; anything else lies beside its own."""
    if lit:
        widgets.plate(canvas, box.inset(-3, -3), Colour.YELLOW, Colour.WHITE)
    widgets.panel(canvas, box, Colour.NAVY if lit else Colour.BLACK)
    picture = emblem(entry, box.width - 8)
    ink, small = (Colour.YELLOW, Colour.WHITE) if lit else (Colour.TAN, Colour.SILVER)
    if entry.origin:
        canvas.blit(picture, box.centre[0] - picture.width // 2, box.y + 3)
        words = Box(box.x + 6, box.y + picture.height + 9, box.width - 12, 57)
        width = text_width(entry.origin) + 14
        plaque = Box(box.centre[0] - width // 2, words.y - 16, width, 16)
        widgets.plate(canvas, plaque, Colour.BLACK, Colour.TAN)
        canvas.text(entry.origin, box.centre[0], plaque.y + 1, small, align="centre")
    else:
        canvas.blit(picture, box.x + 64 - picture.width // 2, box.centre[1] - picture.height // 2)
        words = Box(box.x + 108, box.y + 3, box.width - 116, 57)
    scale = 2 if 2 * text_width(entry.title) <= words.width else 1
    canvas.text(entry.title, words.centre[0], words.y, ink, align="centre", scale=scale)
    under = Box(words.x, words.y + 13 * scale, words.width, 54 - 13 * scale)
    widgets.paragraph(canvas, entry.line, under, small)
    if key:
        widgets.button(canvas, Box(box.x - 2, box.y - 2, 21, 18), "", key, lit=lit)


def footnote(canvas: Canvas, text: str) -> None:
    width = text_width(text) + 24
    widgets.plate(canvas, Box((WIDTH - width) // 2, FOOT.y + 2, width, 18), Colour.MAROON)
    canvas.text(text, WIDTH // 2, FOOT.y + 4, Colour.WHITE, align="centre")
