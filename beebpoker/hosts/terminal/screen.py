"""Runs a BBC Micro in the terminal: its keys, its clock and its screen."""

import textwrap
import time
from collections import deque

from bbc.machine import BREAK_KEY
from beebpoker.core.play import Play
from beebpoker.core.scene import tap
from beebpoker.core.terminal import Monitor, Picture
from beebpoker.hosts.terminal.console import Console
from beebpoker.hosts.terminal.painter import Painter, message, page_of

TICK_SECONDS, IDLE_SECONDS, LONGEST_STEP = 0.03, 0.1, 0.25
MOST_KEYS_A_STEP = 16
CAPS_LOCK_KEY = "\x0b"  # Ctrl+K, as a terminal keeps Caps Lock to itself
PLAIN_SIZE, LIST_SIZE = (80, 32), (62, 0)
PAGE_WIDTH = 78
GAME_HINT = "Esc leaves the game; Ctrl+C closes"
LEAVING_HINT = "Esc leaves; Ctrl+C closes"
MICRO_HINT = "F12 BREAK; Ctrl+K Caps Lock; Ctrl+C closes"


class TextScreen:
    def __init__(self, console: Console, play: Play, monitor: Monitor) -> None:
        self._console, self._scene, self._show = console, play.scene, play.show()
        self._painter, self._monitor = Painter(console), monitor
        self._keys: deque[str] = deque()
        self._notices: list[str] = []
        self._notice = ""  # until the next key
        self._play = play
        self._wanted = ""  # an aside's key. It waits for the table, which the rules run ahead of
        self._unread: list[str] = []  # lines that cover the table, a page at a time
        self._hint = (self._show.hint or "").partition("\n")[0]  # until a line is typed
        self._cramped = False

    def run(self) -> None:
        """Until the scene is finished. Its last screen, the standings, is left behind."""
        console, show = self._console, self._show
        console.use_screen(True)
        try:
            last = time.monotonic()
            while not self._scene.finished:
                resting = self._show.idle() and not self._keys
                pause = IDLE_SECONDS if resting and self._monitor.at_table else TICK_SECONDS
                self._take(console.read(pause if resting or show.speed <= 1 else 0))
                now = time.monotonic()
                if not self._cramped:
                    self._advance(min(now - last, LONGEST_STEP))
                last = now
                self._draw()
        finally:
            console.use_screen(False)
            for notice in self._notices:
                console.say(notice)
        if console.addressable:
            lines = self._monitor.picture(PLAIN_SIZE, in_colour=False).lines
            console.say("\n".join(lines).strip("\n>"))

    def _take(self, keys: list[str]) -> None:
        """While the table cannot be seen, no key can be meant."""
        for key in () if self._cramped else keys:
            self._notice = ""
            self._hint *= key != "return"
            if self._unread:
                del self._unread[: None if key == "escape" else self._page_length]
            elif self._play.at_table and (
                self._play.aside_for(key) or self._play.calls_the_coach(key)
            ):
                self._wanted = key
            elif key == BREAK_KEY or (key == "escape" and self._monitor.buffer_is_full):
                self._keys.clear()
                tap(self._scene, key)
            else:
                self._keys.append("capslock" if key == CAPS_LOCK_KEY else key)

    def _advance(self, seconds: float) -> None:
        """A paste is fed in as fast as the machine takes it."""
        deadline, owed = time.monotonic() + TICK_SECONDS, seconds * self._show.speed
        while True:
            for _ in range(MOST_KEYS_A_STEP):
                if self._keys and not self._monitor.buffer_is_full:
                    tap(self._scene, self._keys.popleft())
            step = min(owed, seconds)
            self._scene.advance(step)
            owed -= step
            if owed <= 0 or self._show.idle() or time.monotonic() > deadline:
                return

    def _draw(self) -> None:
        console, painter, monitor = self._console, self._painter, self._monitor
        if notices := self._show.notices():
            self._notices += notices
            self._notice = notices[-1]
            console.wiped = True  # it may have been printed over the picture too
        monitor.look()
        if self._at_rest():
            wanted, self._wanted = self._wanted, ""
            self._tell([*self._play.answer_aside(wanted), *self._play.take_news()])
        if self._unread:
            width, page = min(console.size[0], PAGE_WIDTH), self._unread[: self._page_length]
            more = "Any key for more" if page != self._unread else "Any key goes back to the table"
            painter.paint(page_of(page, width), more)
        elif console.addressable:
            hint = self._hint or (GAME_HINT if monitor.at_table else MICRO_HINT)
            if monitor.at_table and self._play.at_table:
                hint = f"{self._play.aside_keys}; {LEAVING_HINT}"
            picture = self._fitted(monitor.picture(console.size, painter.in_colour))
            painter.paint(picture, "" if self._cramped else self._notice or hint)
        elif self._show.idle() and (monitor.at_table or self._at_rest()):
            painter.print(monitor.picture(LIST_SIZE if monitor.at_table else PLAIN_SIZE, False))

    @property
    def _page_length(self) -> int:
        return max(1, self._console.size[1] - 2)

    def _tell(self, sentences: list[str]) -> None:
        if not self._console.addressable:
            for sentence in sentences:
                self._console.say(sentence)
            return
        width = min(self._console.size[0], PAGE_WIDTH)
        for line in "\n".join(sentences).splitlines():
            self._unread += textwrap.wrap(line, width, subsequent_indent="  ")

    def _at_rest(self) -> bool:
        """A game that is still typing its own commands is not."""
        return self._scene.waiting and not self._keys

    def _fitted(self, picture: Picture) -> Picture:
        columns, rows = self._console.size
        width, height = len(picture.cells[0]), len(picture.cells)
        self._cramped = width > columns or height > rows
        if not self._cramped:
            return picture
        return message(f"Too small: the table needs {width} by {height}. Ctrl+C closes.", columns)
