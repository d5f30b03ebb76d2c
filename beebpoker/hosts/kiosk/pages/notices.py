"""Pages that say one thing, or ask it."""

from collections.abc import Callable, Sequence
from datetime import datetime

from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_top, grid
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.languages import Language
from beebpoker.hosts.kiosk.pages.page import Page, draw_dialog
from pokerref.phrases import phrase
from pyknock.ega import Colour

_MOST_LANGUAGES = 4  # in which one notice is given


class Dark(Page):
    def draw(self, sheet: Sheet) -> None:
        pass


class Countdown(Page):
    seconds = 0

    def state(self) -> object:
        return self.seconds

    def draw(self, sheet: Sheet) -> None:
        room = draw_dialog(sheet, phrase("Are you still there?"), 9 * sheet.line, Colour.MAROON)
        words, number = cut_bottom(room, 3 * sheet.line)
        sheet.text(str(self.seconds), number, 5 * sheet.body)
        sheet.text(phrase("Touch or press anything to carry on."), words, sheet.heading)

    def speech(self, sheet: Sheet) -> Sequence[str]:
        return [phrase("Are you still there?")]


class LeaveQuestion(Page):
    def __init__(self, stay: Callable[[], None], leave: Callable[[], None]) -> None:
        self._buttons = Button(phrase("Carry on"), stay), Button(phrase("Leave"), leave)

    def draw(self, sheet: Sheet) -> None:
        height = 2 * sheet.button_height
        room = draw_dialog(
            sheet, phrase("Leave, and go to the menu?"), height + 3 * sheet.line, Colour.MAROON
        )
        row, words = cut_bottom(room, height, sheet.gap)
        sheet.text(phrase("What you have done here will not be kept."), words)
        sheet.row(self._buttons, row)


class Closed(Page):
    def __init__(
        self, languages: Sequence[Language], now: datetime, opening: datetime | None
    ) -> None:
        self._languages = languages[:_MOST_LANGUAGES]
        self._when = _when(now, opening) if opening else ""

    def draw(self, sheet: Sheet) -> None:
        whole, count = sheet.whole, len(self._languages)
        room = centred(whole, whole.width * 9 // 10, min(whole.height, count * 5 * sheet.line))
        for language, box in zip(self._languages, grid(room, 1, count, sheet.line), strict=True):
            top, rest = cut_top(box, box.height // 2)
            sheet.text(
                language(phrase("Sorry, this exhibit is closed.")),
                top,
                sheet.heading,
                Colour.YELLOW,
            )
            sheet.text(language(self._when), rest)


def _when(now: datetime, opening: datetime) -> str:
    time = f"{opening:%H:%M}"
    match (opening.date() - now.date()).days:
        case 0:
            return phrase("It opens at {time}.", time=time)
        case 1:
            return phrase("It opens tomorrow at {time}.", time=time)
    day, month = opening.day, opening.month
    return phrase("It opens on {day}/{month} at {time}.", day=day, month=month, time=time)
