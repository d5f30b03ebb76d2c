"""The coach's advice, in a band under any game's picture."""

from dataclasses import replace

from beebpoker.core.coach import MOST_PRICES, RESTING, Advice
from beebpoker.core.play import Play
from beebpoker.core.scene import Frame, Sound
from beebpoker.core.show import Show
from beebpoker.screens.footing import Footing
from pyknock.ega import LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets

HEIGHT = 70
_MARGIN = 4
_CENTRE = WIDTH // 2


def price_box(place: int, count: int) -> Box:
    pitch = min((WIDTH - 2 * _MARGIN) // count, 150)
    return Box(_CENTRE - pitch * count // 2 + place * pitch + 1, _MARGIN, pitch - 2, 32)


def paint_board(canvas: Canvas) -> None:
    widgets.bevel(canvas, Box(0, 0, WIDTH, HEIGHT), Colour.BLACK, Colour.GREEN, Colour.PINE)


def paint_line(canvas: Canvas, row: int, text: str, ink: Colour = Colour.WHITE) -> None:
    canvas.text(text, _CENTRE, 38 + row * LINE_HEIGHT, ink, align="centre")


def paint_prices(canvas: Canvas, advice: Advice, played: str | None = None) -> None:
    """The best is lit, and a move that was `played` in its place is red."""
    shown = list(advice.prices[:MOST_PRICES])
    if late := [price for price in advice.prices[MOST_PRICES:] if price.move == played]:
        shown[-1:] = late
    for place, price in enumerate(shown):
        box = price_box(place, len(shown))
        face, ink, accent = Colour.SILVER, Colour.BLACK, Colour.NAVY
        if not place:
            face = Colour.YELLOW
        elif price.move == played:
            face, ink, accent = Colour.RED, Colour.WHITE, Colour.YELLOW
        widgets.bevel(canvas, box, face, Colour.WHITE, Colour.SLATE)
        canvas.text(price.brief, box.centre[0], box.y + 2, ink, align="centre")
        canvas.text(price.written, box.centre[0], box.y + 2 + LINE_HEIGHT, accent, align="centre")


def _paint(canvas: Canvas, advice: Advice | None) -> None:
    paint_board(canvas)
    if advice:
        paint_prices(canvas, advice)
        paint_line(canvas, 0, advice.reason, Colour.YELLOW)
        paint_line(canvas, 1, advice.chance)
    else:
        widgets.paragraph(canvas, RESTING, Box(0, 0, WIDTH, HEIGHT), Colour.SILVER)


class Coached:
    """A play's scene, with the band while its coach is on. A click on a price makes that move."""

    def __init__(self, play: Play, show: Show) -> None:
        self._play, self.scene = play, show.scene
        self._point = show.point or (lambda x, y: None)
        self._footing = Footing(HEIGHT, _paint)

    @property
    def aspect(self) -> float:
        scene = self.scene
        return self._footing.aspect(scene.frame(), scene.aspect) if self._shown else scene.aspect

    @property
    def finished(self) -> bool:
        return self.scene.finished

    def press(self, key: str) -> None:
        if self._play.calls_the_coach(key):
            self._play.coach.toggle()
        else:
            self.scene.press(key)

    def release(self, key: str) -> None:
        self.scene.release(key)

    def click(self, x: int, y: int) -> None:
        in_band, x, y = self._locate(x, y)
        if not in_band:
            self.scene.click(x, y)
        elif advice := self._play.coach.advice():
            prices = advice.prices[:MOST_PRICES]
            for place, price in enumerate(prices):
                if price_box(place, len(prices)).contains(x, y):
                    self._play.enter(price.keys)

    def point(self, x: int, y: int) -> None:
        in_band, x, y = self._locate(x, y)
        self._point(*((-1, -1) if in_band else (x, y)))

    def advance(self, seconds: float) -> None:
        self.scene.advance(seconds)

    def frame(self) -> Frame:
        scene = self.scene
        if not self._shown:
            return scene.frame()
        return self._footing.under(scene.frame(), scene.aspect, self._play.coach.advice())

    def sound(self) -> Sound:
        return self.scene.sound()

    def _locate(self, x: int, y: int) -> tuple[bool, int, int]:
        if not self._shown:
            return False, x, y
        return self._footing.locate(self.scene.frame(), self.scene.aspect, x, y)

    @property
    def _shown(self) -> bool:
        return self._play.coach.on and self._play.has_coach


def with_coach(play: Play, show: Show) -> Show:
    if not play.has_coach:
        return show
    label, coached = "The coach, on or off", Coached(play, show)
    return replace(
        show,
        scene=coached,
        point=show.point and coached.point,
        key_help=[*show.key_help, (play.coach_key.upper(), label)],
    )
