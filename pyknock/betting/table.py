"""Draw or Stud as a scene: a session, its table in view, and the player's keys and clicks."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from pokerref import prompts
from pokerref.cards import HAND_SIZE
from pokerref.events import HUMAN, Event, GameEnded
from pokerref.prompts import ESCAPE, NAMED_KEYS, Prompt
from pokerref.session import Session
from pokerref.table import Table
from pyknock.art import tunes
from pyknock.betting import layout, screens, words
from pyknock.betting.answers import keys_with_marks
from pyknock.betting.questions import Button, Question, question
from pyknock.betting.view import TableView
from pyknock.ega import ASPECT, Canvas, Frame
from pyknock.keys import any_key

KEY_HELP = (
    ("1-5", "Answer the question; or click"),
    ("Esc", "Leave the game"),
)
STANDINGS_SECONDS = 3.0


class BettingTable:
    """A session that already has keys is taken up at its prompt.

    As on the BBC Micro, a key pressed early is not lost: it cuts the wait short and then counts.
    `on_events` is called after each key that reaches the session, with all that came of it.
    A `bare` table asks nothing and has no buttons, since its host does.
    """

    aspect = ASPECT

    def __init__(self, session: Session, *, bare: bool = False) -> None:
        self.session, self._bare = session, bare
        self.on_events: Callable[[list[Event]], None] = lambda events: None
        self.view = TableView(session.game)
        self.view.stage.table = Table(match=session.match, names=session.table.names)
        self.view.decorate = self._decorate
        self.marked: frozenset[int] = frozenset()  # the cards picked out to change
        self._standings_left = STANDINGS_SECONDS
        if session.table.seats:
            self._catch_up()

    @property
    def finished(self) -> bool:
        return self._standings_left <= 0

    @property
    def waiting(self) -> bool:
        """Nothing more happens until the player presses a key."""
        return not self.view.busy and not self._gone

    @property
    def question(self) -> str:
        """What the game is asking the player, if anything."""
        return self._question().text.replace("*", "") if self.waiting else ""

    def press(self, key: str) -> None:
        if not any_key(key) and key != "escape":
            return
        if self._gone:
            self._standings_left = 0
        elif keys := self.keys_for(key):
            for each in keys:
                self.answer(each)
        else:
            self.view.speaker.play(tunes.REFUSED)

    def keys_for(self, key: str) -> Sequence[str]:
        """A key may finish a draw that the mouse began."""
        character = NAMED_KEYS.get(key, key)
        return keys_with_marks(character, self.marked) if len(character) == 1 else [key]

    def answer(self, key: str) -> list[Event]:
        """Hand a key to the session, even one that `press` would keep for the table itself."""
        self.view.finish()
        before = self.session.prompt
        events = self.session.press(key)
        if events or self.session.prompt != before:
            self.marked = frozenset()
        self._show(events)
        if self._question().refused:
            self.view.speaker.play(tunes.REFUSED)
        self.on_events(events)
        return events

    def release(self, key: str) -> None:
        """Only presses count."""

    def click(self, x: int, y: int) -> None:
        keys = self.keys_for_click(x, y)
        if keys[:1].isdigit():
            self.marked = frozenset()  # they are the whole answer
        for key in keys:
            self.press(key)

    def keys_for_click(self, x: int, y: int) -> str:
        """The keys that a click stands for. One that only marks a card, or hurries, has none."""
        if self._gone:
            return " "
        for button in self.buttons():
            if button.box.contains(x, y):
                return button.keys
        if self.view.busy:
            self.view.finish()
        elif isinstance(self.session.prompt, prompts.AskHowMany):
            under = [place for place in range(HAND_SIZE) if layout.own_card(place).contains(x, y)]
            self.marked ^= frozenset(under[-1:])
            self.view.redraw()
        return ""

    def buttons(self) -> list[Button]:
        if self._bare:
            return []
        buttons = [*self._question().buttons] if self.waiting else []
        if isinstance(self.session.prompt, prompts.AskLeave):
            return buttons
        buttons.append(Button(ESCAPE, layout.LEAVE, "Leave", "Esc"))
        return buttons

    def advance(self, seconds: float) -> None:
        was_busy = self.view.busy
        self.view.advance(seconds)
        if was_busy and self._his_turn():
            self.view.speaker.play(tunes.YOUR_TURN)
        if self._gone:
            self._standings_left -= seconds

    def frame(self) -> Frame:
        return self.view.frame()

    def sound(self) -> NDArray[np.int16]:
        return self.view.sound()

    @property
    def _gone(self) -> bool:
        return isinstance(self.session.prompt, prompts.Gone)

    def _behind_leave(self) -> Prompt:
        prompt = self.session.prompt
        return prompt.resume if isinstance(prompt, prompts.AskLeave) else prompt

    def _his_turn(self) -> bool:
        return self.waiting and isinstance(self._behind_leave(), prompts.OwnTurn)

    def _question(self) -> Question:
        return question(
            self.session.prompt, self.view.stage.news, self.marked, self.session.table.pot
        )

    def _show(self, events: list[Event]) -> None:
        prompt = self._behind_leave()
        self.view.turn_after = HUMAN if isinstance(prompt, prompts.OwnTurn) else None
        if isinstance(prompt, prompts.AskLevel):
            self.view.stage.moods = {}
        elif isinstance(prompt, prompts.Gone):  # or they would stick out behind the standings
            self.view.stage.banner = self.view.stage.news = ""
        self.view.show(events)

    def _catch_up(self) -> None:
        self.view.stage.table.hands = self.session.table.hands - 1
        prompt = self._behind_leave()
        if not isinstance(prompt, prompts.AskLevel):
            over = [GameEnded(prompt.won)] if isinstance(prompt, prompts.AskAnotherGame) else []
            self._show([*self.session.hand.events, *over])
            self.view.finish()

    def _decorate(self, canvas: Canvas) -> None:
        prompt, stage = self.session.prompt, self.view.stage
        if isinstance(self._behind_leave(), prompts.AskLevel) or not stage.table.seats:
            asked = question(prompts.AskLevel(), "", frozenset())
            screens.title(canvas, stage, asked, self.session.stakes)
        if self._gone:
            screens.standings(canvas, words.worths(self.session))
            return
        if self.waiting and not self._bare and not isinstance(prompt, prompts.AskLevel):
            screens.ask(canvas, self._question())
            chosen = prompt.chosen if isinstance(prompt, prompts.AskWhich) else self.marked
            screens.discards(canvas, chosen)
        for button in self.buttons():
            button.draw(canvas)
