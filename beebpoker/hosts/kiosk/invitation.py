"""What stands beside the attract loop, and asks a passer-by to play."""

from beebpoker.hosts.kiosk.demos import Caption
from pokerref.cards import Card
from pyknock.art import cards
from pyknock.ega import Box, Canvas, Colour, widgets

_WHOLE = Box(0, 0, 196, 226)
_CAPTION = Box(4, 52, 188, 48)
_CALL = Box(4, 120, 188, 96)


def invitation(above: Caption | Card, *, lit: bool) -> Canvas:
    canvas, middle = Canvas(_WHOLE.width, _WHOLE.height, Colour.BLACK), _WHOLE.centre[0]
    if isinstance(above, Caption):
        canvas.text(above.title, middle, 20, Colour.TAN, align="centre", scale=2)
        widgets.paragraph(canvas, above.text, _CAPTION, Colour.SILVER)
    else:
        for place, card in enumerate([cards.back(), cards.back(), cards.face(above)]):
            cards.lay(canvas, card, middle - 66 + 32 * place, 26 + 4 * abs(place - 1))
    widgets.panel(canvas, _CALL, Colour.MAROON)
    ink = Colour.YELLOW if lit else Colour.WHITE
    canvas.text("Your turn?", middle, _CALL.y + 12, ink, align="centre", scale=2)
    words = "Touch the screen or press any button to play"
    widgets.paragraph(canvas, words, Box(_CALL.x + 12, _CALL.y + 46, _CALL.width - 24, 40))
    return canvas
