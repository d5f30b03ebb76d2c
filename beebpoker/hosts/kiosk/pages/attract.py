"""What the kiosk shows to an empty room: panels and games in turn, in each of its languages.

Against burn-in, panels and captions drift, and the screen goes dark between one item and the next.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle
from random import Random

from beebpoker.core.scene import SILENCE, Frame, Sound
from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.demos import Demo
from beebpoker.hosts.kiosk.drawing.boxes import cut_bottom, cut_side, cut_top
from beebpoker.hosts.kiosk.drawing.look import Look
from beebpoker.hosts.kiosk.drawing.panels import Article, draw_article, source_of
from beebpoker.hosts.kiosk.drawing.sheet import Sheet
from beebpoker.hosts.kiosk.drawing.table_layout import Shape, picture_in
from beebpoker.hosts.kiosk.languages import Language
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.panels import Panel
from beebpoker.hosts.kiosk.settings import Settings
from pokerref.cards import Card, parse_cards
from pokerref.phrases import phrase
from pyknock import ega
from pyknock.art import cards
from pyknock.ega import Box, Canvas, Colour

DARK_SECONDS = 0.5
DRIFT_SECONDS = 0.5  # between one step and the next
PANEL_PERIODS, INVITATION_PERIODS = (97, 61), (71, 409)  # steps, across and down; primes
STEPS_A_LANGUAGE = 6  # of the invitation
_SEEDS = 9999  # short, since a demonstration types its seed on the screen
_HANDSOME_CARDS = parse_cards(" ".join(rank + suit for rank in "JQKA" for suit in "cdhs"))


def programme(settings: Settings) -> Iterator[Panel | Attraction]:
    """A game follows its own panel. Those that have none take turns, after every second panel."""
    panels = settings.shown_panels
    games = [each for each in settings.games if each.game]
    introduced = {each.game.name: each for each in reversed(games) if each.game}
    shown = [introduced.get(panel.picture.name) for panel in panels]
    others = [each for each in games if each not in shown]
    turns = cycle(others)
    since_a_game = 0
    for panel, game in cycle(zip(panels, shown, strict=True)):
        yield panel
        since_a_game += 1
        if game:
            yield game
            since_a_game = 0
        if others and (since_a_game >= 2 or panel is panels[-1]):
            yield next(turns)
            since_a_game = 0
    yield from cycle(games or [Panel(settings.title)])


def _in_turn(languages: Sequence[Language], panels: int) -> Iterator[Language]:
    """One for each panel shown, so that every panel comes round in every language."""
    for first in cycle(range(len(languages))):
        for place in range(max(1, panels)):
            yield languages[(first + place) % len(languages)]


def _adrift(room: Box, margin: int, steps: int, periods: tuple[int, int]) -> Box:
    """Less a margin, where so many steps of its wandering have brought it."""
    x, y = (round(margin * math.sin(2 * math.pi * steps / period)) for period in periods)
    return room.inset(margin, margin).moved(x, y)


@cache
def fan(card: Card | None) -> Canvas:
    canvas = Canvas(cards.CARD_WIDTH + 68, cards.CARD_HEIGHT + 8)
    for place, picture in enumerate(
        [cards.back()] * 2 + [cards.back() if card is None else cards.face(card)]
    ):
        canvas.blit(picture, 2 + 32 * place, 2 + 4 * abs(place - 1))
    return canvas


class Attract(Page):
    def __init__(self, settings: Settings, random: Random) -> None:
        self._settings, self._random = settings, random
        self._programme = programme(settings)
        self._languages = _in_turn(settings.languages, len(settings.shown_panels))
        self.look = Look(settings.languages[0])
        self._age = 0.0
        self.next_item()
        self._clock = DARK_SECONDS

    def next_item(self) -> None:
        self.show(next(self._programme))
        if isinstance(self._item, Panel) or not self._settings.shown_panels:
            self.look = Look(next(self._languages))

    def show(self, item: Panel | Attraction) -> None:
        self._item = item
        self.demo: Demo | None = None
        self._card = self._random.choice(_HANDSOME_CARDS)
        self._clock = 0.0

    def advance(self, seconds: float) -> Sound:
        self._clock += seconds
        self._age += seconds
        if self._clock <= DARK_SECONDS:
            return SILENCE
        if isinstance(self._item, Panel):
            over = self._clock > DARK_SECONDS + self._settings.panel_seconds
        else:
            self.demo = self.demo or Demo(self._item, self._random.randint(1, _SEEDS))
            self.demo.advance(seconds)
            over = self.demo.finished
        if over:
            self.next_item()
        return self.demo.sound() if self.demo else SILENCE

    def state(self) -> object:
        return self._lit and (self._steps, id(self._item))

    def frame(self) -> Frame | None:
        return self.demo.scene.frame() if self.demo else None

    def draw(self, sheet: Sheet) -> None:
        if not self._lit:
            return
        whole = sheet.whole
        if sheet.portrait:
            beside, main = cut_bottom(whole, whole.height * 2 // 5)
        else:
            narrow = max(whole.width // 5, whole.width - ega.WIDTH) if self.demo else whole.width
            beside, main = cut_side(whole, min(whole.width // 4, narrow), left=False)
        if self.demo:
            shape = Shape(self.demo.scene.aspect, self.demo.scene.frame()[0].shape[1])
            sheet.show_live(picture_in(main, shape))
        elif isinstance(self._item, Panel):
            draw_article(
                sheet,
                _adrift(main, 3 * sheet.gap, self._steps, PANEL_PERIODS),
                Article.of(self._item),
            )
        self._draw_invitation(
            sheet, _adrift(beside, 2 * sheet.gap, self._steps, INVITATION_PERIODS)
        )

    @property
    def _steps(self) -> int:
        return int(self._age / DRIFT_SECONDS)

    @property
    def _lit(self) -> bool:
        return self._clock >= DARK_SECONDS and bool(self.demo or isinstance(self._item, Panel))

    def _draw_invitation(self, sheet: Sheet, room: Box) -> None:
        settings, gap = self._settings, 2 * sheet.gap
        call, room = cut_bottom(room, room.height // 3, gap)
        if settings.logo or settings.title:
            if sheet.portrait:
                museum, room = cut_side(room, room.width // 3, gap, left=True)
            else:
                museum, room = cut_top(room, room.height * 2 // 5, gap)
            if settings.logo:
                logo, museum = cut_top(
                    museum, museum.height // (2 if settings.title else 1), sheet.gap
                )
                sheet.picture(source_of(settings.logo), logo)
            if settings.title:
                sheet.text(settings.title, museum, ink=Colour.TAN, least=sheet.small)
        if self.demo:
            title, text = cut_top(room, room.height // 4)
            sheet.text(self.demo.caption.title, title, sheet.heading, Colour.TAN)
            sheet.text(self.demo.caption.text, text, ink=Colour.SILVER, least=sheet.small)
        else:
            sheet.picture(fan(self._card), room.inset(room.width // 8, room.height // 8))
        language = settings.languages[self._steps // STEPS_A_LANGUAGE % len(settings.languages)]
        title, text = cut_top(inside := sheet.board(call, Colour.MAROON), inside.height * 2 // 5)
        ink = Colour.YELLOW if self._steps % 4 >= 2 else Colour.WHITE
        sheet.text(language(phrase("Your turn?")), title, sheet.heading, ink)
        sheet.text(
            language(phrase("Touch the screen or press any button to play")),
            text,
            least=sheet.small,
        )
