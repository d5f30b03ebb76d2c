"""How a game went: the standings, the money hand by hand, and its three great moments."""

from collections.abc import Sequence

from beebpoker.core.scorecard import Scorecard
from beebpoker.screens.money_graph import draw_money_graph, draw_swatch
from beebpoker.screens.page import Action, Page, headed, in_a_row
from pokerref.phrases import phrase
from pokerref.ranking import describe, strength
from pyknock.art import cards, chips
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, widgets

_STANDINGS, _GRAPH = Box(8, 66, 200, 128), Box(218, 66, 414, 128)
_POT, _BEST, _MISTAKE = Box(8, 208, 170, 108), Box(188, 208, 204, 108), Box(402, 208, 230, 108)
_CHIPS_IN_A_HEAP = 24
_FAN = 28


class Ending(Page):
    def __init__(self, card: Scorecard, actions: Sequence[Action]) -> None:
        self.card, self._actions = card, in_a_row(actions)
        self.judged = True  # or else the coach may yet find a worse mistake

    def actions(self) -> Sequence[Action]:
        return self._actions

    def paint(self) -> Canvas:
        return paint_ending(self.card, judged=self.judged)


def paint_ending(card: Scorecard, *, judged: bool = True) -> Canvas:
    canvas = headed(card.headline())
    widgets.panel(canvas, _STANDINGS, Colour.BLACK, card.length())
    row = min(26, (_STANDINGS.height - 20) // len(card.names))
    top = _STANDINGS.centre[1] + 5 - row * len(card.names) // 2 + (row - LINE_HEIGHT) // 2
    draw_standings(canvas, Box(_STANDINGS.x + 14, top, _STANDINGS.width - 28, row), card)
    widgets.panel(canvas, _GRAPH, Colour.BLACK, phrase("The money, hand by hand"))
    draw_money_graph(canvas, Box(_GRAPH.x + 10, _GRAPH.y + 11, _GRAPH.width - 22, 113), card)
    _biggest_pot(canvas, card)
    _best_hand(canvas, card)
    _costliest_mistake(canvas, card, judged)
    return canvas


def draw_standings(canvas: Canvas, first_row: Box, card: Scorecard) -> None:
    for row, (place, seat, name, money) in enumerate(card.standings()):
        x, y = first_row.x, first_row.y + row * first_row.height
        ink = (Colour.WHITE if money else Colour.SILVER) if seat else Colour.YELLOW
        canvas.text(str(place), x, y, Colour.TAN)
        draw_swatch(canvas, seat, x + 15, y)
        canvas.text(name, x + 29, y, ink)
        canvas.text(card.currency.written(money), first_row.right, y, ink, align="right")


def _open(canvas: Canvas, box: Box, title: str, hand: int | None) -> None:
    if hand:
        title = phrase("{title}: hand {number}", title=title, number=hand)
    widgets.panel(canvas, box, Colour.NAVY, title)


def _line(canvas: Canvas, box: Box, y: int, text: str, ink: Colour = Colour.WHITE) -> None:
    canvas.text(text, box.centre[0], box.y + y, ink, align="centre")


def _biggest_pot(canvas: Canvas, card: Scorecard) -> None:
    pot, box = card.biggest_pot, _POT
    _open(canvas, box, phrase("Biggest pot"), pot.hand if pot else None)
    if not pot:
        widgets.paragraph(canvas, phrase("Nobody bet a thing"), box.inset(8, 0))
        return
    seats = chips.SEAT_COLOURS[: len(card.names)]
    heap = [seats[n % len(seats)] for n in range(min(pot.amount, _CHIPS_IN_A_HEAP))]
    chips.heap(canvas, heap, box.centre[0], box.y + 38)
    written = card.currency.written(pot.amount)
    canvas.text(written, box.centre[0], box.y + 52, Colour.YELLOW, align="centre", scale=2)
    widgets.paragraph(canvas, card.taker(), Box(box.x + 5, box.y + 77, box.width - 10, 28))


def _best_hand(canvas: Canvas, card: Scorecard) -> None:
    held, box = card.best_cards, _BEST
    _open(canvas, box, phrase("Your best"), card.best_hand_number)
    if not held:
        widgets.paragraph(canvas, phrase("You never held five cards"), box.inset(8, 0))
        return
    left = box.centre[0] - (cards.CARD_WIDTH + _FAN * (len(held) - 1)) // 2
    for place, each in enumerate(held):
        cards.lay(canvas, cards.face(each), left + _FAN * place, box.y + 16)
    _line(canvas, box, 88, describe(strength(held)))


def _costliest_mistake(canvas: Canvas, card: Scorecard, judged: bool) -> None:
    slip, box = card.mistake if judged else None, _MISTAKE
    _open(canvas, box, phrase("Costliest mistake"), slip.hand if slip else None)
    if not slip:
        words = phrase("The coach found none") if judged else phrase("The coach is thinking")
        widgets.paragraph(canvas, words, box.inset(8, 0))
        return
    _line(canvas, box, 14, slip.holding, Colour.TAN)
    widgets.paragraph(canvas, phrase("You: {move}", move=slip.played), _rows(box, 28))
    widgets.paragraph(canvas, phrase("Coach: {move}", move=slip.better), _rows(box, 57))
    _line(canvas, box, 88, phrase("On average it costs {sum}", sum=slip.written), Colour.YELLOW)


def _rows(box: Box, y: int) -> Box:
    return Box(box.x + 6, box.y + y, box.width - 12, 2 * LINE_HEIGHT)
