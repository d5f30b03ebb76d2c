"""What the kiosk shows to an empty room: panels and games in turn.

Against burn-in, panels and captions drift, and the screen goes dark between one item and the next.
"""

import math
from collections.abc import Iterator
from itertools import cycle
from random import Random

from beebpoker.core.game import Entry
from beebpoker.core.scene import SILENCE, Frame, Sound
from beebpoker.games.registry import GAMES
from beebpoker.hosts.kiosk.demos import Demo
from beebpoker.hosts.kiosk.invitation import invitation
from beebpoker.hosts.kiosk.panels import Panel, board
from beebpoker.hosts.kiosk.pictures import Pictures, Still, blank
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.screens.buttons import strip
from pokerref.cards import parse_cards
from pyknock.ega import HEIGHT, WIDTH, Canvas, Colour

DARK_SECONDS = 0.5
DRIFT_SECONDS = 0.5  # between one step and the next
PANEL_PERIODS, INVITATION_PERIODS = (97, 61), (71, 409)  # steps, across and down; primes
_SEEDS = 9999  # short, since a demonstration types its seed on the screen
_HANDSOME_CARDS = parse_cards(" ".join(rank + suit for rank in "JQKA" for suit in "cdhs"))


def _adrift(picture: Canvas, width: int, steps: int, periods: tuple[int, int]) -> Frame:
    """The picture on black, where so many steps of its wandering have brought it."""
    canvas = Canvas(width, HEIGHT, Colour.BLACK)
    x, y = ((1 + math.sin(2 * math.pi * steps / period)) / 2 for period in periods)
    canvas.blit(picture, round(x * (width - picture.width)), round(y * (HEIGHT - picture.height)))
    return canvas.frame()


def programme(settings: Settings) -> Iterator[Panel | Entry]:
    """A game follows its own panel. Those that have none take turns, after every second panel."""
    games = [entry for entry in settings.entries if entry.name in GAMES]
    withheld = GAMES.keys() - {entry.name for entry in games}
    panels = [panel for panel in settings.panels if panel.picture not in withheld]
    introduced = {entry.name: entry for entry in games}
    others = [entry for entry in games if entry.name not in {panel.picture for panel in panels}]
    turns = cycle(others or games)
    since_a_game = 0
    for panel in cycle(panels):
        yield panel
        since_a_game += 1
        if panel.picture in introduced:
            yield introduced[panel.picture]
            since_a_game = 0
        if others and (since_a_game >= 2 or panel is panels[-1]):
            yield next(turns)
            since_a_game = 0
    yield from cycle(games)


class Attract:
    def __init__(self, settings: Settings, random: Random) -> None:
        self._panel_seconds, self._random = settings.panel_seconds, random
        self._programme = programme(settings)
        self._age = 0.0
        self.next_item()
        self._clock = DARK_SECONDS

    def next_item(self) -> None:
        self._item = next(self._programme)
        self.demo: Demo | None = None
        self._board = board(self._item) if isinstance(self._item, Panel) else None
        self._card = self._random.choice(_HANDSOME_CARDS)
        self._clock = 0.0
        self._drawn: tuple[int, Pictures] | None = None  # and at which step

    def advance(self, seconds: float) -> Sound:
        """Returns the sound of that time."""
        self._clock += seconds
        self._age += seconds
        if self._clock <= DARK_SECONDS:
            return SILENCE
        if isinstance(self._item, Panel):
            over = self._clock > DARK_SECONDS + self._panel_seconds
        else:
            self.demo = self.demo or Demo(self._item, self._random.randint(1, _SEEDS))
            self.demo.advance(seconds)
            over = self.demo.finished
        if over:
            self.next_item()
        return self.demo.scene.sound() if self.demo and not self.demo.hurried else SILENCE

    def pictures(self) -> Pictures:
        if self._clock < DARK_SECONDS or not (self.demo or self._board):
            return blank()
        steps = int(self._age / DRIFT_SECONDS)
        if not self._drawn or self._drawn[0] != steps:
            self._drawn = steps, self._draw(steps)
        pictures = self._drawn[1]
        if self.demo:
            return Pictures(self.demo.scene.frame(), self.demo.scene.aspect, pictures.strip)
        return pictures

    def _draw(self, steps: int) -> Pictures:
        words = invitation(self.demo.caption if self.demo else self._card, lit=steps % 4 >= 2)
        beside = Still(_adrift(words, strip.WIDTH, steps, INVITATION_PERIODS), strip.ASPECT)
        panel = _adrift(self._board, WIDTH, steps, PANEL_PERIODS) if self._board else blank().frame
        return Pictures(panel, strip=beside)
