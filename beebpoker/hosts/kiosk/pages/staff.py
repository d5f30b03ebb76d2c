"""The PIN pad, and the menu that it opens."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from beebpoker.hosts.kiosk.counts import Tally
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_side, cut_top, grid
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.heartbeat import LEFT_BY_STAFF, RESTARTED_BY_STAFF
from beebpoker.hosts.kiosk.pages.page import Page, draw_dialog
from beebpoker.hosts.kiosk.pages.visitor import draw_volume
from beebpoker.hosts.kiosk.settings import LONGEST_PIN
from beebpoker.hosts.kiosk.staff_choices import StaffChoices
from pokerref.phrases import joined, phrase
from pyknock.ega import Colour

TRIES = 3
LOCKED_SECONDS = 60
PATIENCE = 30  # seconds without input, after which either closes
VOLUME_STEP = 10
_MOST_GAMES = 6  # whose plays are listed
_BACK, _OK = phrase("Back"), phrase("OK")
_LABELS = [*"123456789", _BACK, "0", _OK]


class PinPad(Page):
    """It lasts as long as the kiosk, so that closing it does not forget wrong tries."""

    def __init__(self, pin: str, unlock: Callable[[], None], close: Callable[[], None]) -> None:
        self._pin, self._unlock, self._close = pin, unlock, close
        self._typed = self._last_input = ""
        self._wrong = 0
        self._locked_for = 0.0

    def clear(self) -> None:
        self._typed, self.focus = "", 0

    def name_input(self, name: str) -> None:
        """Helps the operator to map his buttons."""
        secret = name.startswith("key") and name[-1].isdigit()
        self._last_input = "" if secret else name

    def wait(self, seconds: float) -> None:
        """Whether it is showing or not."""
        self._locked_for = max(0, self._locked_for - seconds)

    def press(self, key: str) -> bool:
        if label := {"backspace": _BACK, "return": _OK}.get(key, key * (key in _LABELS)):
            self._enter(label)
        return bool(label)

    def choose(self, place: int, sheet: Sheet) -> None:
        """An arcade button is only named."""

    def state(self) -> object:
        return len(self._typed), self._wrong, bool(self._locked_for), self._last_input

    def draw(self, sheet: Sheet) -> None:
        room = draw_dialog(sheet, phrase("Staff only"), 7 * sheet.button_height, Colour.MAROON)
        room = centred(room, min(room.width, 14 * sheet.line), room.height)
        window, room = cut_top(room, sheet.button_height, 2 * sheet.gap)
        note, room = cut_bottom(room, sheet.line, sheet.gap)
        prompt = phrase("Wrong: try again") if self._wrong else phrase("Enter the PIN")
        words = phrase("Wait a minute") if self._locked_for else "♦" * len(self._typed) or prompt
        sheet.text(words, sheet.board(window, Colour.BLACK), sheet.heading)
        for label, box in zip(_LABELS, grid(room, 3, 4, sheet.gap), strict=True):
            sheet.button(Button(label, partial(self._enter, label), quiet=not label.isdigit()), box)
        if self._last_input:
            sheet.text(phrase('That was "{name}"', name=self._last_input), note, ink=Colour.SILVER)

    def _enter(self, label: str) -> None:
        typed = self._typed
        if label == _BACK:
            self._typed = typed[:-1]
            if not typed:
                self._close()
        elif self._locked_for:
            return
        elif label != _OK:
            self._typed = (typed + label)[:LONGEST_PIN]
        elif typed == self._pin:
            self._typed, self._wrong = "", 0
            self._unlock()
        elif typed:
            self._typed, self._wrong = "", (self._wrong + 1) % TRIES
            self._locked_for = 0 if self._wrong else LOCKED_SECONDS


class StaffMenu(Page):
    """`close` hears the child's exit status, or None to go back to the visitors."""

    def __init__(
        self,
        choices: StaffChoices,
        folder: Path,
        today: date,
        tally: Tally,
        close: Callable[[int | None], None],
    ) -> None:
        self._choices, self._folder, self._today, self._close = choices, folder, today, close
        self._figures = _figures(tally, today)

    def state(self) -> object:
        return self._choices.volume, self._choices.open_on

    def draw(self, sheet: Sheet) -> None:
        height, gap = sheet.button_height, 2 * sheet.gap
        room = draw_dialog(
            sheet, phrase("Staff"), 3 * (height + gap) + 7 * sheet.line, Colour.MAROON
        )
        controls, figures = cut_bottom(room, 3 * (height + gap), gap)
        sheet.text(self._figures, sheet.board(figures, Colour.BLACK), least=sheet.small)
        top, volume, bottom = grid(controls, 1, 3, gap)
        opened = self._choices.open_on == self._today
        back = Button(phrase("Back to the visitors"), partial(self._close, None))
        sheet.row(
            [back, Button(phrase("Open now, until midnight"), self._open, chosen=opened)],
            top,
            sheet.body,
        )
        label, meter = cut_side(volume, volume.width // 4, gap, left=True)
        sheet.text(
            phrase("Volume {level}", level=self._choices.volume),
            label,
            left=True,
            least=sheet.small,
        )
        level = round(self._choices.volume / VOLUME_STEP)
        draw_volume(sheet, meter, level, 100 // VOLUME_STEP, self._set_volume)
        restart = Button(phrase("Restart"), partial(self._close, RESTARTED_BY_STAFF), quiet=True)
        leave = Button(phrase("Leave the kiosk"), partial(self._close, LEFT_BY_STAFF), quiet=True)
        sheet.row([restart, leave], bottom)

    def _open(self) -> None:
        self._choices.open_on = None if self._choices.open_on == self._today else self._today
        self._choices.save(self._folder)

    def _set_volume(self, level: int) -> None:
        self._choices.volume = level * VOLUME_STEP
        self._choices.save(self._folder)


def _figures(tally: Tally, today: date) -> str:
    hours = {hour: visits for (day, hour), visits in tally.visits.items() if day == today}
    games = {game: plays for (day, game), plays in tally.games.items() if day == today}
    lines: list[str] = [
        phrase("Visits today: {visits}", visits=sum(hours.values())),
        phrase(
            "Plays: {plays}. Matches finished: {finished}. Minutes: {minutes}.",
            plays=sum(plays.started for plays in games.values()),
            finished=sum(plays.finished for plays in games.values()),
            minutes=round(sum(plays.seconds for plays in games.values()) / 60),
        ),
    ]
    if hours:
        lines.append(phrase("Busiest hour: from {hour}:00", hour=max(hours, key=hours.__getitem__)))
    favourites = sorted(games, key=lambda game: -games[game].started)[:_MOST_GAMES]
    lines.append(", ".join(f"{game} {games[game].started}" for game in favourites))
    return joined("\n", filter(None, lines))
