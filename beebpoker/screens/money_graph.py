"""Everybody's money, hand by hand, each in the colour of his chips."""

import numpy as np

from beebpoker.core.scorecard import Scorecard
from pyknock.art.chips import SEAT_COLOURS
from pyknock.ega import LINE_HEIGHT, Box, Canvas, Colour, Dither, text_width

_PLAYERS_WEIGHT = 3


def draw_swatch(canvas: Canvas, seat: int, x: int, y: int) -> None:
    """The key to a seat's line, to stand before a line of text."""
    canvas.fill(Box(x, y + 3, 8, 8), SEAT_COLOURS[seat].face)


def draw_money_graph(canvas: Canvas, box: Box, card: Scorecard) -> None:
    """On a dark ground. The sums go down the left, and the hands' numbers along the foot."""
    money = np.array(card.money)
    least, most, start = int(money.min()), int(money.max()), int(money[0, 0])
    left = box.x + text_width(card.currency.figure(most)) + 5
    plot = Box(left, box.y + 6, box.right - left, box.height - LINE_HEIGHT - 12)
    low, high = (least, most) if least < most else (least - 1, most + 1)
    edges = plot.bottom - 1, plot.y

    labelled: list[int] = []
    for amount in most, least, start:
        y = round(float(np.interp(amount, (low, high), edges)))
        canvas.fill(Box(plot.x, y, plot.width, 1), Dither(Colour.BLACK, Colour.SLATE))
        if all(abs(y - other) >= LINE_HEIGHT - 2 for other in labelled):
            labelled.append(y)
            canvas.text(card.currency.figure(amount), left - 5, y - 7, Colour.SILVER, align="right")
    foot = box.bottom - LINE_HEIGHT
    canvas.text(str(card.first_hand - 1), plot.x, foot, Colour.SILVER)
    canvas.text(str(card.hands), plot.right, foot, Colour.SILVER, align="right")

    hands = np.linspace(0, len(money) - 1, plot.width + 1)
    rows = np.arange(box.y, box.bottom)[:, None]
    for seat in reversed(range(money.shape[1])):
        sums = np.interp(hands, np.arange(len(money)), money[:, seat])
        ys = np.rint(np.interp(sums, (low, high), edges))
        reach = 0 if seat else _PLAYERS_WEIGHT // 2
        top, bottom = np.minimum(ys[:-1], ys[1:]) - reach, np.maximum(ys[:-1], ys[1:]) + reach
        canvas.stencil((rows >= top) & (rows <= bottom), plot.x, box.y, SEAT_COLOURS[seat].face)
