"""A walk through all of a kiosk's screens, for its preview."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import structs

from beebpoker.hosts.kiosk.attractions import Attraction
from beebpoker.hosts.kiosk.counts import Plays, Tally
from beebpoker.hosts.kiosk.drawing.look import Reach
from beebpoker.hosts.kiosk.pages.attract import DARK_SECONDS, Attract
from beebpoker.hosts.kiosk.pages.notices import Closed, Countdown, LeaveQuestion
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.pages.reader import Reader, SourceReader
from beebpoker.hosts.kiosk.pages.staff import PinPad, StaffMenu
from beebpoker.hosts.kiosk.pages.table import TablePage
from beebpoker.hosts.kiosk.pages.visitor import AccessPage, LanguagePage
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.hosts.kiosk.staff_choices import StaffChoices
from beebpoker.hosts.kiosk.visit import Visit

STEP = 0.5
STARTING_SECONDS = 8  # that an exhibit or a demonstration is given
MOST_STEPS = 2000  # of one hand


class Stop(NamedTuple):
    name: str
    page: Page
    turn: Callable[[], None] | None = None  # to its next leaf, and so round to the first again
    large: bool = False
    reach: Reach = Reach.RIGHT


def tour(settings: Settings, *, playing: bool) -> Iterator[Stop]:
    """Each stop lasts until the next is asked for. A game's match is cut to one hand."""
    attract = Attract(settings, Random(1))
    for number, panel in enumerate(settings.panels, 1):
        if panel in settings.shown_panels:
            attract.show(panel)
            attract.advance(DARK_SECONDS)
            yield Stop(f"panel-{number}", attract)
    short = structs.replace(settings, match_hands=1) if playing else settings
    visit = Visit(short, lambda _: Plays(), Random(1), can_speak=True)
    yield from _still_pages(settings, visit)
    for attraction in settings.menu:
        if playing and attraction.game:
            attract.show(attraction)
            _wait(attract, STARTING_SECONDS)
            yield Stop(f"{attraction.name}-demonstration", attract)
        if playing or attraction.label:
            yield from _attraction(visit, attraction, playing)


def _wait(page: Page, seconds: float) -> None:
    for _ in range(round(seconds / STEP)):
        page.advance(STEP)


def _nothing(*_: object) -> None:
    pass


def _still_pages(settings: Settings, visit: Visit) -> Iterator[Stop]:
    now, about, countdown = datetime.now(), visit.menu.about(), Countdown()
    countdown.seconds = settings.countdown_seconds
    yield Stop("menu", visit.menu, visit.menu.turn_on)
    yield Stop("menu-large-low", visit.menu, visit.menu.turn_on, large=True, reach=Reach.LOW)
    yield Stop("about", about, about.turn_on)
    yield Stop("access", AccessPage(visit.visitor))
    if len(settings.languages) > 2:
        yield Stop("language", LanguagePage(visit.visitor))
    yield Stop("leave", LeaveQuestion(_nothing, _nothing))
    yield Stop("countdown", countdown)
    opening = settings.hours.next_opening(now) or now + timedelta(days=1)
    yield Stop("closed", Closed(settings.languages, now, opening))
    yield Stop("staff-pin", PinPad(settings.pin, _nothing, _nothing))
    choices = StaffChoices(settings.volume, settings.volume)
    yield Stop("staff-menu", StaffMenu(choices, Path(), now.date(), Tally(), _nothing))


def _attraction(visit: Visit, attraction: Attraction, playing: bool) -> Iterator[Stop]:
    visit.sit_down(attraction)
    table, name = visit.page, attraction.name
    assert isinstance(table, TablePage)
    table.help()
    reader = visit.page
    assert isinstance(reader, Reader)
    yield Stop(f"{name}-help", reader, reader.turn_on)
    visit.visitor.go_back()
    if attraction.game:
        yield from _hand(visit, table)
        return
    _wait(table, STARTING_SECONDS * playing)
    yield Stop(name, table)
    if attraction.shows_source:
        yield Stop(f"{name}-source", SourceReader(visit.visitor))


def _hand(visit: Visit, table: TablePage) -> Iterator[Stop]:
    """Each kind of question once, and the first that the coach can answer in several looks."""
    activity, asked, coached = table.activity, set[str](), False
    name, play = activity.attraction.name, activity.play
    if activity.loading:
        yield Stop(f"{name}-0", table)
    for _ in range(MOST_STEPS):
        visit.advance(STEP)
        if visit.page is not table:
            yield Stop(f"{name}-result", visit.page)
            return
        if not (offer := activity.offer).choices or offer != play.offer():
            continue
        if offer.title not in asked:
            asked.add(offer.title)
            yield Stop(f"{name}-{len(asked)}", table)
        if not coached and play.coach.advice(wait=True):
            coached = True
            yield Stop(f"{name}-large-left", table, large=True, reach=Reach.LEFT)
            yield Stop(f"{name}-low", table, reach=Reach.LOW)
            table.hint()
            visit.advance(0)
            yield Stop(f"{name}-hint", table)
            activity.hinting = False
        table.answer(offer.choices[play.suggestion(offer)])
