"""One visit, from the first touch: the menu, the games chosen from it, and their results."""

from collections.abc import Callable
from functools import partial
from random import Random

from beebpoker.core.request import Request
from beebpoker.core.scene import Sound
from beebpoker.hosts.kiosk.activity import Activity
from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.counts import Plays
from beebpoker.hosts.kiosk.pages.menu import MenuPage
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.pages.result import ResultPage
from beebpoker.hosts.kiosk.pages.table import TablePage
from beebpoker.hosts.kiosk.pages.visitor import Visitor
from beebpoker.hosts.kiosk.settings import Settings
from pokerref.rnd import MAX_SEED


class Visit:
    """`plays` gives today's counts for an attraction, by its name."""

    def __init__(
        self, settings: Settings, plays: Callable[[str], Plays], random: Random, *, can_speak: bool
    ) -> None:
        self.finished = self.counted = False
        self.visitor = Visitor(settings.languages, settings.read_aloud if can_speak else None)
        self.menu = MenuPage(settings, self.visitor, self.sit_down)
        self.visitor.open(self.menu)
        self._settings, self._plays, self._random = settings, plays, random
        self._learnt: set[object] = set()  # the games that he has played to the end

    @property
    def page(self) -> Page:
        return self.visitor.pages[-1]

    @property
    def activity(self) -> Activity | None:
        """It stands still while another page covers it."""
        return next((p.activity for p in self.visitor.pages if isinstance(p, TablePage)), None)

    def sit_down(self, attraction: Attraction) -> None:
        settings, seed = self._settings, self._random.randint(1, MAX_SEED)
        match = settings.match_hands if attraction.game else None
        request = Request(seed, match or None, level=settings.skill_level, public=True)
        activity = Activity(attraction, request, teaching=attraction.game not in self._learnt)
        self._plays(attraction.name).started += 1
        self.visitor.go_to_the_menu()
        self.visitor.open(TablePage(self.visitor, activity, self._show_result))

    def advance(self, seconds: float) -> Sound:
        activity = self.activity
        was_over = activity and activity.over
        sound = self.page.advance(seconds)
        if activity and activity.over and not was_over:
            self._plays(activity.attraction.name).finished += 1
            self._learnt.add(activity.attraction.game)
        return sound

    def count_time(self, seconds: float) -> None:
        if self.activity:
            self._plays(self.activity.attraction.name).seconds += seconds

    def _show_result(self) -> None:
        activity = self.activity
        assert activity and activity.card
        again = partial(self.sit_down, activity.attraction)
        finish = partial(setattr, self, "finished", True)
        self.visitor.go_to_the_menu()
        self.visitor.open(ResultPage(self.visitor, activity.card, again, finish))
