"""Every panel and screen of an operator's kiosk, drawn to files or only checked for room."""

import io
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from bbc.media.safe_files import write_atomically
from beebpoker.hosts.kiosk.drawing.look import Look
from beebpoker.hosts.kiosk.drawing.sheet import Sheet
from beebpoker.hosts.kiosk.languages import Language
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.screen import Screen
from beebpoker.hosts.kiosk.settings import Settings
from beebpoker.hosts.kiosk.tour import Stop, tour
from beebpoker.hosts.window import pygame


def untranslated(settings: Settings) -> Iterator[str]:
    texts = {"title": settings.title}
    for kind, panels in ("panels", settings.panels), ("exhibits", settings.exhibits):
        for number, panel in enumerate(panels, 1):
            texts |= {f"{kind}[{number}].title": panel.title, f"{kind}[{number}].text": panel.text}
    for language in settings.languages if len(settings.languages) > 1 else ():
        if lacking := [name for name, text in texts.items() if language.lacks(text)]:
            yield f"There is no {language.code} for {', '.join(lacking)}."


def check(settings: Settings) -> list[str]:
    """It plays no game, so that it is quick."""
    return _once(_warnings(name, sheet) for name, _, sheet in sheets(settings, playing=False))


def draw(settings: Settings, folder: Path) -> tuple[int, list[str]]:
    """Returns how many pictures it drew, and its warnings."""
    warnings, screen = [], Screen(crt=settings.crt)
    for name, page, sheet in sheets(settings, playing=True):
        surface, png = pygame.Surface(sheet.whole[2:]), io.BytesIO()
        screen.paint(surface, sheet, page.frame(), ())
        image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        image.save(png, "PNG", compress_level=1)  # several times as quick as pygame's own
        write_atomically(folder / f"{_where(sheet, name)}.png", png.getvalue())
        warnings.append(_warnings(name, sheet))
    return len(warnings), _once(warnings)


def sheets(settings: Settings, *, playing: bool) -> Iterator[tuple[str, Page, Sheet]]:
    for stop in tour(settings, playing=playing):
        for size in settings.screen_sizes:
            for language in settings.languages:
                yield from _leaves(stop, size, language)


def _leaves(
    stop: Stop, size: tuple[int, int], language: Language
) -> Iterator[tuple[str, Page, Sheet]]:
    """How many leaves a page has depends on the screen and the language."""
    look, page = Look(language, stop.large, stop.reach), stop.page
    first, number = page.state(), 1
    while True:
        page.draw(sheet := Sheet(size, look))
        if number > 1 and page.state() == first:
            return
        yield stop.name + f"-{number}" * (number > 1), page, sheet
        if not stop.turn:
            return
        stop.turn()
        number += 1


def _where(sheet: Sheet, name: str) -> str:
    return f"{sheet.whole.width}x{sheet.whole.height}/{sheet.look.language.code}/{name}"


def _warnings(name: str, sheet: Sheet) -> dict[object, str]:
    """By what they are about. A visitor's large type is only as large as there is room for."""
    return {
        (sheet.whole, words.shown): f"{_where(sheet, name)}: "
        f"{'text is cut short' if words.cut else 'type has been shrunk'}: "
        f'"{textwrap.shorten(words.shown, 50, placeholder="...")}"'
        for words in sheet.words
        if words.cut or (words.shrunk and not sheet.look.large)
    }


def _once(warnings: Iterable[dict[object, str]]) -> list[str]:
    found: dict[object, str] = {}
    for more in warnings:
        found |= more | found
    return sorted(found.values())
