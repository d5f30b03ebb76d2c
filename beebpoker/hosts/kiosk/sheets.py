"""What the kiosk lays over a game: how to play, the countdown, and a word while it loads."""

from functools import cache

from beebpoker.core.game import Entry
from beebpoker.core.scene import Frame
from beebpoker.hosts.kiosk.hand_rankings import draw_ladder
from pyknock.art import cards
from pyknock.ega import LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets, wrap

_SHEET = Box(8, 5, WIDTH - 16, 338)
_STEPS_HEIGHT = 240


@cache
def how_to_play(entry: Entry) -> Canvas:
    canvas = Canvas()
    widgets.panel(canvas, _SHEET, Colour.NAVY)
    title = f"How to play {entry.title}" if entry.origin else entry.title
    canvas.text(title, WIDTH // 2, 12, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
    y = 52
    steps = [wrap(step, 296 if entry.origin else 560) for step in entry.how_to_play]
    gap = (_STEPS_HEIGHT - LINE_HEIGHT * sum(map(len, steps))) // max(1, len(steps) - 1)
    for number, lines in enumerate(steps, 1):
        widgets.button(canvas, Box(20, y - 2, 22, 18), "", str(number), lit=True)
        for line in lines:
            canvas.text(line, 50, y, Colour.YELLOW if line.isupper() else Colour.WHITE)  # BASIC
            y += LINE_HEIGHT
        y += gap
    if entry.origin:
        ladder = Box(358, 58, 262, 240)
        widgets.panel(canvas, ladder, Colour.PINE, "Best hand first")
        draw_ladder(canvas, Box(ladder.x + 10, ladder.y + 20, ladder.width - 17, 216), scale=1)
    widgets.button(canvas, Box(170, 309, 300, 26), "Touch or press anything to go on", lit=True)
    return canvas


def countdown(seconds: int) -> Canvas:
    canvas, middle = Canvas(), WIDTH // 2
    widgets.panel(canvas, Box(110, 70, 420, 210), Colour.MAROON)
    canvas.text("Are you still there?", middle, 84, Colour.YELLOW, align="centre", scale=2)
    canvas.text(str(seconds), middle, 120, align="centre", shadow=Colour.BLACK, scale=6)
    canvas.text("Touch or press anything", middle, 210, align="centre", scale=2)
    canvas.text("to carry on", middle, 238, align="centre", scale=2)
    return canvas


@cache
def shuffling() -> Frame:
    canvas = Canvas(ink=Colour.BLACK)
    for place in range(5):
        cards.lay(canvas, cards.back(), 222 + 32 * place, 116 + 3 * (place - 2) ** 2)
    canvas.text("Shuffling", WIDTH // 2, 210, Colour.TAN, align="centre", scale=2)
    return canvas.frame()
