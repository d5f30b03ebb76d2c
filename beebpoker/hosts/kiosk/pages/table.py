"""A game or an exhibit: its picture, a caption, the question and the buttons that answer it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from beebpoker.core.buttons import MOST_CHOICES, Choice
from beebpoker.core.scene import Frame, Sound, tap
from beebpoker.hosts.kiosk.activity import Activity
from beebpoker.hosts.kiosk.drawing import type as typeset
from beebpoker.hosts.kiosk.drawing.boxes import cut_bottom, cut_top, grid
from beebpoker.hosts.kiosk.drawing.look import Reach
from beebpoker.hosts.kiosk.drawing.panels import Article, draw_article
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.drawing.table_layout import Shape, table_layout
from beebpoker.hosts.kiosk.pages.keyboard import Keyboard
from beebpoker.hosts.kiosk.pages.notices import LeaveQuestion
from beebpoker.hosts.kiosk.pages.page import Page
from beebpoker.hosts.kiosk.pages.reader import Reader, SourceReader
from beebpoker.hosts.kiosk.pages.visitor import Visitor
from beebpoker.hosts.kiosk.panels import RANKS, Picture
from pokerref.phrases import counted, joined, phrase
from pyknock.ega import Box, Colour

WIDEST_MODE = 640  # columns
NARROWEST_CARD = 32  # pixels; cards that show less of themselves get buttons too


class TablePage(Page):
    """`on_end` is called when he goes on from the last hand."""

    def __init__(self, visitor: Visitor, activity: Activity, on_end: Callable[[], None]) -> None:
        self.activity, self._visitor, self._on_end = activity, visitor, on_end
        self._play = play = activity.play
        self._keyboard = Keyboard(lambda: play.scene)
        self._typing = play.whole_keyboard and not activity.attraction.label
        self._question: object = None  # that the highlight was placed for
        self._caption = ""

    def state(self) -> object:
        now = self.activity
        told = now.offer, now.news.lines, now.holding, now.hand_number, now.hinting, now.advice
        return told, self._shape, self._play.keys_box(), self._typing, self._keyboard.shifted

    def advance(self, seconds: float) -> Sound:
        sound = self.activity.advance(seconds)
        if self._play.finished:
            self._visitor.go_to_the_menu()
        return sound

    def frame(self) -> Frame | None:
        return None if self.activity.loading else self._play.scene.frame()

    def press(self, key: str) -> bool:
        if self._play.whole_keyboard:
            self._play.scene.press(key)
            return True
        if self.activity.loading or not self._play.takes_from_visitor(key):
            return False
        self._unless_over(partial(tap, self._play.scene, key))
        return True

    def choose(self, place: int, sheet: Sheet) -> None:
        if choice := self._choices().get(place):
            self.answer(choice)

    def click_picture(self, x: int, y: int) -> None:
        covered = self._play.keys_box()
        if len(self.activity.offer.choices) == 1 and self.activity.attraction.game:
            self.answer(self.activity.offer.choices[0])
        elif self.activity.attraction.game and not (covered and covered.contains(x, y)):
            self._play.scene.click(x, y)

    def back(self) -> bool:
        if self.activity.over:
            self._on_end()
        elif self.activity.attraction.game or self._play.whole_keyboard:
            self._visitor.open(LeaveQuestion(self._visitor.go_back, self._visitor.go_to_the_menu))
        else:
            self._visitor.go_to_the_menu()
        return True

    def help(self) -> None:
        attraction = self.activity.attraction
        paragraphs = [*filter(None, [attraction.label]), *attraction.help(self._play.request)]
        articles = [Article(attraction.title, paragraphs, steps=True)]
        if attraction.game:
            order = phrase("The best hand is at the top. The ace is always high.")
            articles.append(Article(phrase("What beats what"), [order], Picture(RANKS)))
        self._visitor.open(Reader(self._visitor, articles))

    def hint(self) -> None:
        self.activity.hint()

    def speech(self, sheet: Sheet) -> Sequence[str]:
        if self._play.whole_keyboard or not self.activity.attraction.game:
            return [self._caption]
        if self.activity.hinting:
            return [self._guidance()]
        offer = self.activity.offer
        return () if offer.busy else (self._caption, self._status(), offer.title, self._guidance())

    def draw(self, sheet: Sheet) -> None:
        tools = self._tools(sheet)
        layout = table_layout(sheet, self._shape, len(tools), keyboard=self._typing)
        sheet.wallpaper()
        self._draw_heading(sheet, layout.heading)
        if self.activity.loading:
            attraction = self.activity.attraction
            shuffling = Article(attraction.title, [self._aim()], attraction.picture)
            draw_article(sheet, layout.picture, shuffling)
        else:
            sheet.show_live(layout.picture)
            self._cover_the_keys(sheet, layout.picture)
        self._draw_choices(sheet, layout.choices, layout.picture)
        for tool, box in zip(tools, layout.tools, strict=True):
            sheet.button(tool, box)
        if self._typing:
            self._caption = ""
            self._keyboard.draw(sheet, layout.caption.inset(sheet.gap, sheet.gap))
        else:
            self._draw_caption(sheet, layout.caption)

    @property
    def _shape(self) -> Shape:
        """A BBC Micro's layout must not jump about as its program changes mode."""
        scene = self._play.scene
        return Shape(
            scene.aspect,
            WIDEST_MODE
            if self._play.whole_keyboard or self.activity.loading
            else scene.frame()[0].shape[1],
        )

    def _aim(self) -> str:
        match, attraction = self._play.request.match, self.activity.attraction
        if not attraction.game:
            return attraction.label
        if not match:
            return phrase("To win the game, win all that the others have.")
        length = counted("You play {count} hand.", "You play {count} hands.", match)
        return length + " " + phrase("Whoever has most at the end wins.")

    def _choices(self) -> dict[int, Choice]:
        """By place."""
        choices = enumerate(self.activity.offer.choices)
        return {index if each.place is None else each.place: each for index, each in choices}

    def answer(self, choice: Choice) -> None:
        self._unless_over(partial(self.activity.answer, choice.keys))

    def _unless_over(self, action: Callable[[], None]) -> None:
        (self._on_end if self.activity.over else action)()

    def _tools(self, sheet: Sheet) -> list[Button]:
        activity, tools = self.activity, []
        if self._play.whole_keyboard:
            toggle = partial(setattr, self, "_typing", not self._typing)
            tools.append(Button(phrase("Keyboard"), toggle, "keyboard", True, self._typing))
        elif self._play.has_coach:
            label = phrase("Do that") if activity.advice else phrase("Hint")
            ready = self._play.coach.has_a_question and not activity.offer.busy
            tools.append(Button(label, self.hint, "hint", quiet=not ready))
        return [
            *tools,
            Button(phrase("Help"), self.help, "help", quiet=True),
            Button(phrase("Menu"), self.back, "menu", quiet=True),
            *self._visitor.tools(sheet),
        ]

    def _guidance(self) -> str:
        activity = self.activity
        if advice := activity.advice:
            return phrase("{move}. {reason}", move=advice.choice, reason=advice.reason)
        if activity.hinting:
            return phrase("The coach is thinking.")
        return (
            phrase("The cards are being shuffled.")
            if activity.loading
            else activity.lesson or activity.offer.hint
        )

    def _status(self) -> str:
        holding = self.activity.holding
        return holding and phrase("Your hand: {hand}", hand=holding)

    def _draw_heading(self, sheet: Sheet, box: Box) -> None:
        activity, text = self.activity, self._guidance()
        face = Colour.PINE if activity.hinting else Colour.NAVY
        room = sheet.board(box, Colour.BLACK if activity.offer.busy else face)
        title = phrase("The coach says") if activity.hinting else activity.offer.title
        if text:
            tall = sheet.height_of(title, room.width, sheet.heading) + sheet.gap
            size = typeset.fitted(
                sheet.look.language(text),
                room.width,
                room.height - tall - sheet.line,
                sheet.heading - 1,
            ).size
            size = max(size, sheet.body)
            spare = room.height - tall - sheet.height_of(text, room.width, size)
            least = max(room.height // 4, sheet.line)
            top, room = cut_top(room.inset(0, max(0, spare) // 2), tall if spare >= 0 else least)
            sheet.text(text, room, size, least=sheet.small)
        else:
            top = room
        sheet.text(title, top, sheet.heading, Colour.YELLOW, least=sheet.small)

    def _draw_caption(self, sheet: Sheet, box: Box) -> None:
        activity, room = self.activity, sheet.board(box, Colour.BLACK)
        if activity.card and not activity.loading:
            number, match = activity.hand_number, self._play.request.match
            place = (
                phrase("Hand {number} of {hands}", number=number, hands=match)
                if match
                else phrase("Hand {number}", number=number)
            )
            top, room = cut_top(room, min(sheet.line, room.height // 3))
            status = joined("  ♦  ", filter(None, (place, self._status())))
            sheet.text(status, top, ink=Colour.YELLOW, least=sheet.small)
        self._caption = (
            activity.attraction.label if activity.card or activity.loading else self._aim()
        )
        for version in activity.news.versions():
            self._caption = version
            if sheet.height_of(version, room.width) <= room.height + sheet.body:
                break
        if self._caption:
            sheet.text(self._caption, room, least=sheet.small)

    def _on_screen(self, box: Box, picture: Box) -> Box:
        rows, columns = self._play.scene.frame()[0].shape
        left, right = (picture.x + x * picture.width // columns for x in (box.x, box.right))
        top, bottom = (picture.y + y * picture.height // rows for y in (box.y, box.bottom))
        return Box(left, top, right - left, bottom - top)

    def _cover_the_keys(self, sheet: Sheet, picture: Box) -> None:
        """The picture's own prompt names keys that a visitor has not got."""
        if box := self._play.keys_box():
            with sheet.over_the_picture():
                room = sheet.board(self._on_screen(box, picture), Colour.BLACK)
                sheet.text(self.activity.offer.title, room, least=typeset.SMALLEST)

    def _draw_choices(self, sheet: Sheet, room: Box, picture: Box) -> None:
        """His cards are touched where they lie, unless they are out of reach or too small."""
        offer, choices, marked = self.activity.offer, self._choices(), self._play.marked
        buttons = {
            place: Button(
                each.label,
                partial(self.answer, each),
                chosen=each.card is not None and place in marked,
                card=each.card,
            )
            for place, each in choices.items()
        }
        cards = (
            self._play.card_boxes() if any(each.card is not None for each in offer.choices) else ()
        )
        lying = {
            place: self._on_screen(box, picture)
            for place, box in enumerate(cards)
            if place in buttons and buttons[place].card is not None
        }
        in_reach = sheet.look.reach is not Reach.LOW and all(
            box.width >= NARROWEST_CARD for box in lying.values()
        )
        shown = (
            dict(enumerate(each for place, each in buttons.items() if place not in lying))
            if lying and in_reach
            else dict(buttons)
        )
        slots = max(shown, default=-1) + 1
        if self.activity.attraction.shows_source:
            source = partial(self._visitor.open, SourceReader(self._visitor))
            shown[MOST_CHOICES - 1], slots = Button(phrase("Poker source"), source), MOST_CHOICES
        for place, box in lying.items() if in_reach else ():
            sheet.target(buttons[place], box)
            with sheet.over_the_picture():
                sheet.outline(box)
        places = _places(sheet, room, slots)
        for place, button in shown.items():
            sheet.button(button, places[place])
        question = offer.title, len(offer.choices)
        if question != self._question:
            # With nothing to choose, one press too many must not land on Menu.
            self._question, self.focus = question, offer.safest if offer.choices else None


def _places(sheet: Sheet, room: Box, count: int) -> list[Box]:
    if not count:
        return []
    rows = min(count, 3, max(1, room.height // (sheet.button_height * 9 // 10)))
    columns = math.ceil(count / rows)
    rows = math.ceil(count / columns)
    area, _ = cut_bottom(room, min(room.height, rows * 2 * sheet.button_height))
    return grid(area, columns, rows, sheet.gap)
