"""The way round the menu and its pages, as one show after another."""

from collections.abc import Iterator
from dataclasses import replace

import click

from beebpoker.core.game import Entry
from beebpoker.core.refusal import refusing
from beebpoker.core.request import Request
from beebpoker.core.show import Show
from beebpoker.games.registry import GAMES, two_sided
from beebpoker.hosts.window.shows import from_menu, opening, prepare
from beebpoker.records.file_journal import FileJournal
from beebpoker.records.past_games import PastGame
from beebpoker.records.preferences import preferences_file
from beebpoker.records.reader import read_record
from beebpoker.screens.menu import home, lists, pages
from beebpoker.screens.menu.entries import Watch, menu_entries
from beebpoker.screens.menu.home import Home, Place
from beebpoker.screens.page import Page
from beebpoker.screens.playback.scene import replay_show, review_show


def page_show(page: Page, notice: str = "") -> Show:
    return Show(page, "beebpoker", greeting=notice, point=page.point)


def tour(request: Request) -> Iterator[Show]:
    """Each is to be played to its end before the next is asked for."""
    request, file = replace(request, ends_with_game=True), preferences_file()
    preferences, focus = file.read(), None
    while True:
        menu = Home(menu_entries(), preferences)
        menu.focus = menu.focus if focus is None else focus

        def remember(menu: Home = menu) -> None:
            with file.changing() as kept:
                chosen = menu.preferences
                kept.entry, kept.native, kept.match = chosen.entry, chosen.native, chosen.match

        yield replace(page_show(menu), key_help=home.KEY_HELP, close=remember)
        focus = menu.focus if isinstance(menu.chosen, Place) else None
        match menu.chosen:
            case Watch() as watch:
                yield from _side_by_side(watch, menu.request_for(watch, request))
            case Entry() as entry:
                yield _entry_show(entry, menu.request_for(entry, request))
            case Place.SAVED:
                yield from _saved_games(request)
            case Place.PAST:
                yield from _past_games(request)
            case Place.RESULTS:
                yield page_show(pages.ListPage(lists.results_listing()))
            case Place.ABOUT:
                yield page_show(pages.About())
            case None:
                return


def _entry_show(entry: Entry, request: Request) -> Show:
    prepare(entry.side(request), request.cpu)
    return opening(entry, request, from_menu)


def _side_by_side(watch: Watch, request: Request) -> Iterator[Show]:
    yield page_show(page := pages.GameChoice(watch.title, watch.line, [*two_sided().values()]))
    if page.chosen:
        yield _entry_show(Watch(page.chosen.name), request)


def _saved_games(request: Request) -> Iterator[Show]:
    yield page_show(page := pages.ListPage(lists.saved_listing(request)))
    if page.chosen:
        game, request = page.chosen
        prepare(game.side(request), request.cpu)
        yield from_menu(FileJournal(game, request).start(), game)


def _past_games(request: Request) -> Iterator[Show]:
    page = pages.ListPage(lists.past_listing())
    while True:
        yield page_show(page)
        if not page.chosen:
            return
        yield from _past_game(page.chosen, request)
        page.reopen()


def _past_game(past: PastGame, request: Request) -> Iterator[Show]:
    notice = ""
    while True:
        yield page_show(page := pages.PastGamePage(past.summary.card), notice)
        if page.reviewed is None:
            return
        try:
            with refusing(ValueError, OSError, blame=past.record.name):
                record = read_record(past.record, GAMES)
            prepare(past.summary.side, request.cpu)
            show = (review_show if page.reviewed else replay_show)(record, past.summary.side)
        except click.ClickException as error:
            notice = error.format_message()
        else:
            yield show
