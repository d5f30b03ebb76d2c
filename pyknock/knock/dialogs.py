"""The boxes that open over the game: a question, the setup and the lifetime results."""

from collections.abc import Callable
from string import ascii_lowercase

from pokerref.cards import parse_cards
from pokerref.ranking import describe, showdown_order, strength
from pyknock.art import cards
from pyknock.ega import Box, Canvas, Colour, widgets
from pyknock.keys import any_key
from pyknock.knock.controls import Control, button, draw_buttons
from pyknock.knock.state import LONGEST_DELAY, MOST_INITIALS, Results, Settings

_DELAYS = (0, 0.25, 0.5, 1, None, 2, 3, 5, LONGEST_DELAY)
_USUAL_DELAY = 1.5  # where "1 to 2" stands among the others


def _open(canvas: Canvas, box: Box, title: str) -> None:
    canvas.dim()
    widgets.panel(canvas, box, Colour.NAVY, title)


class Confirm:
    _BOX = Box(160, 122, 320, 100)

    def __init__(self, title: str, text: str, on_yes: Callable[[], None]) -> None:
        self._title, self._text, self._on_yes = title, text, on_yes

    def controls(self) -> list[Control]:
        yes = Box(190, 186, 120, 26)
        return [button("Yes", "y", yes), button("No", "n", yes.moved(140, 0))]

    def press(self, key: str) -> bool:
        if key.lower() == "y":
            self._on_yes()
        return key.lower() in ("y", "n", "escape")

    def paint(self, canvas: Canvas) -> None:
        _open(canvas, self._BOX, self._title)
        widgets.paragraph(canvas, self._text, Box(172, 134, 296, 50))
        draw_buttons(canvas, self.controls())


class Setup:
    _BOX = Box(70, 18, 500, 316)

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def controls(self) -> list[Control]:
        left = Box(340, 68, 100, 24)
        right = left.moved(108, 0)
        letters = [
            Control(letter.upper(), letter, Box(92 + n % 13 * 28, 236 + n // 13 * 26, 27, 24), "")
            for n, letter in enumerate(ascii_lowercase)
        ]
        return [
            button("Gentle", "down", left.moved(0, -30)),
            button("Sharp", "up", right.moved(0, -30)),
            button("Faster", "left", left),
            button("Slower", "right", right),
            button("Sound", "f3", right.moved(0, 30)),
            button("Deck", "tab", right.moved(0, 60)),
            *letters,
            button("Erase", "backspace", Box(464, 236, 84, 50)),
            button("Results", "f4", Box(92, 298, 130, 26)),
            button("Done", "escape", Box(418, 298, 130, 26)),
        ]

    def press(self, key: str) -> bool:
        settings = self._settings
        if key in ("left", "right"):
            self._step_delay(slower=key == "right")
        elif key in ("up", "down"):
            settings.gentle = key == "down"
        elif key == "tab":
            settings.four_colours = not settings.four_colours
        elif key in ("backspace", "delete"):
            settings.initials = settings.initials[:-1]
        elif len(key) == 1 and key.isascii() and key.isalpha():
            settings.initials = (settings.initials + key.upper())[:MOST_INITIALS]
        return key in ("escape", "return")

    def _step_delay(self, slower: bool) -> None:
        def seconds(delay: float | None) -> float:
            return _USUAL_DELAY if delay is None else delay

        now = seconds(self._settings.delay)
        if slower:
            beyond = [delay for delay in _DELAYS if seconds(delay) > now]
        else:
            beyond = [delay for delay in reversed(_DELAYS) if seconds(delay) < now]
        if beyond:
            self._settings.delay = beyond[0]

    def paint(self, canvas: Canvas) -> None:
        settings = self._settings
        _open(canvas, self._BOX, "Setup")
        delay = "1 to 2" if settings.delay is None else f"{settings.delay:g}"
        rows = [
            (43, "Opponents are", "Gentle" if settings.gentle else "Sharp"),
            (73, "Opponents take", f"{delay} second{'' if delay == '1' else 's'}"),
            (103, "Sound", "On" if settings.sound else "Off"),
            (133, "Deck", "Four colours" if settings.four_colours else "Two colours"),
            (216, "Your initials", settings.initials.ljust(MOST_INITIALS, "_")),
        ]
        for y, name, value in rows:
            canvas.text(name, 92, y)
            canvas.text(value, 214, y, Colour.YELLOW)
        for place, card in enumerate(parse_cards("Jc Qd Kh As")):
            cards.lay(canvas, cards.face(card, settings.four_colours), 320 + 26 * place, 160)
        cards.lay(canvas, cards.back(settings.initials), 478, 160)
        draw_buttons(canvas, self.controls())


class ResultsDialog:
    _BOX = Box(130, 40, 380, 272)

    def __init__(self, results: Results, settings: Settings) -> None:
        self._results, self._settings = results, settings

    def controls(self) -> list[Control]:
        return [button("Done", "escape", Box(255, 278, 130, 26))]

    def press(self, key: str) -> bool:
        return key == "escape" or any_key(key)

    def paint(self, canvas: Canvas) -> None:
        results, best = self._results, parse_cards(self._results.best_hand)
        _open(canvas, self._BOX, "Your results")
        rows = {
            "Games won": f"{results.games_won} of {results.games_won + results.games_lost}",
            "Matches won": f"{results.matches_won} of {results.matches_won + results.matches_lost}",
            "Hands won": f"{results.hands_won} of {results.hands}",
            "Chips won or lost": f"{results.chips:+}" if results.chips else "0",
            "Knocks": str(results.knocks),
            "Times insulted": str(results.times_insulted),
            "Insults given": str(results.insults_given),
            "Best hand shown": describe(strength(best)) if best else "None yet",
        }
        for row, (name, value) in enumerate(rows.items()):
            canvas.text(name, 152, 58 + 17 * row)
            canvas.text(value, 488, 58 + 17 * row, Colour.YELLOW, align="right")
        faces = [cards.face(card, self._settings.four_colours) for card in showdown_order(best)]
        for place, card in enumerate(faces or [cards.back(self._settings.initials)] * 5):
            cards.lay(canvas, card, 165 + 60 * place, 200)
        draw_buttons(canvas, self.controls())
