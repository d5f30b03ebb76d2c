"""One visitor's choices, and the pages on which he makes them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from beebpoker.hosts.kiosk.drawing.boxes import cut_bottom, cut_side, grid
from beebpoker.hosts.kiosk.drawing.look import Look, Reach
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.languages import Language
from beebpoker.hosts.kiosk.pages.page import Page, draw_dialog
from pokerref.phrases import phrase, phrase_in
from pyknock.ega import Box, Colour

LOUDEST, USUAL_LOUDNESS = 5, 3
UNCHECKED = phrase("This translation was made by a machine, and nobody has checked it.")


class Visitor:
    """`aloud` is None if nothing can be read aloud."""

    def __init__(self, languages: Sequence[Language], aloud: bool | None) -> None:
        self.languages, self.aloud = languages, aloud
        self.look = Look(languages[0])
        self.loudness = USUAL_LOUDNESS
        self.pages: list[Page] = []  # the last is on top

    def open(self, page: Page) -> None:
        self.pages.append(page)

    def go_back(self) -> None:
        del self.pages[max(1, len(self.pages) - 1) :]

    def go_to_the_menu(self) -> None:
        del self.pages[1:]

    def speak(self, language: Language) -> None:
        self.look = self.look._replace(language=language)

    def tools(self, sheet: Sheet) -> list[Button]:
        """The buttons that every page has. Another language is offered in its own words."""
        tools = [
            Button(phrase("Access"), lambda: self.open(AccessPage(self)), "access", quiet=True)
        ]
        others = [language for language in self.languages if language != sheet.look.language]
        if len(others) == 1:
            tools.append(
                Button(others[0].name, partial(self.speak, others[0]), "globe", quiet=True)
            )
        elif others:
            codes = " ".join(language.code[:2].upper() for language in others[:3])
            tools.append(Button(codes, lambda: self.open(LanguagePage(self)), "globe", quiet=True))
        return tools


class LanguagePage(Page):
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor

    def draw(self, sheet: Sheet) -> None:
        languages = self._visitor.languages
        columns = 2 if sheet.portrait or len(languages) <= 4 else 3
        rows = math.ceil(len(languages) / columns)
        room = draw_dialog(sheet, phrase("Language"), rows * sheet.button_height * 3 // 2)
        for language, box in zip(languages, grid(room, columns, rows, 2 * sheet.gap), strict=False):
            chosen = language == sheet.look.language
            sheet.button(Button(language.name, partial(self._choose, language), chosen=chosen), box)

    def _choose(self, language: Language) -> None:
        self._visitor.speak(language)
        self._visitor.go_back()


class AccessPage(Page):
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor

    def state(self) -> object:
        return self._visitor.loudness, self._visitor.aloud

    def draw(self, sheet: Sheet) -> None:
        """The buttons' place comes last but one, within reach of whoever needs it."""
        visitor, look = self._visitor, sheet.look
        sizes = {False: phrase_in("type", "Normal"), True: phrase_in("type", "Large")}
        places = {
            Reach.LEFT: phrase("Left"),
            Reach.LOW: phrase("Low"),
            Reach.RIGHT: phrase("Right"),
        }
        rows = {
            phrase("Type"): [
                Button(
                    label,
                    partial(self._restyle, look._replace(large=large)),
                    chosen=large == look.large,
                )
                for large, label in sizes.items()
            ],
            phrase("Volume"): [],
        }
        if visitor.aloud is not None:
            rows[phrase("Read aloud")] = [
                Button(label, partial(setattr, visitor, "aloud", on), chosen=on == visitor.aloud)
                for on, label in {False: phrase("No"), True: phrase("Yes")}.items()
            ]
        rows[phrase("Buttons")] = [
            Button(
                label,
                partial(self._restyle, look._replace(reach=reach)),
                chosen=reach is look.reach,
            )
            for reach, label in places.items()
        ]
        room = draw_dialog(
            sheet, phrase("Access"), (len(rows) + 1) * (sheet.button_height + 2 * sheet.gap)
        )
        *boxes, foot = grid(room, 1, len(rows) + 1, 2 * sheet.gap)
        for (name, buttons), box in zip(rows.items(), boxes, strict=True):
            label, box = cut_side(box, box.width // 4, sheet.gap, left=True)
            sheet.text(name, label, left=True, least=sheet.small)
            if buttons:
                sheet.row(buttons, box, sheet.body)
            else:
                draw_volume(
                    sheet, box, visitor.loudness, LOUDEST, partial(setattr, visitor, "loudness")
                )
        sheet.button(Button(phrase("Done"), visitor.go_back, quiet=True), foot)

    def speech(self, sheet: Sheet) -> Sequence[str]:
        """So that he can hear how loud it is."""
        return [phrase("Volume {level}", level=self._visitor.loudness)]

    def _restyle(self, look: Look) -> None:
        self._visitor.look = look


def draw_volume(
    sheet: Sheet, box: Box, level: int, most: int, change: Callable[[int], None]
) -> None:
    quieter, meter, louder = grid(box, 3, 1, sheet.gap)
    sheet.button(Button(phrase("Quieter"), partial(change, max(0, level - 1))), quieter, sheet.body)
    for step, bar in enumerate(grid(meter.inset(sheet.gap, 0), most, 1, sheet.gap), 1):
        height = bar.height * step // most if step <= level else sheet.dot * 2
        sheet.fill(cut_bottom(bar, height)[0], Colour.YELLOW if step <= level else Colour.SILVER)
    sheet.button(
        Button(phrase("Louder"), partial(change, min(most, level + 1))), louder, sheet.body
    )
