"""Runs a BBC Micro in the terminal: its keys, its clock and its screen."""

import time
from collections import deque

from bbc import Machine
from bbc.machine import BREAK_KEY
from bbc.mos import buffers
from beebpoker.core.show import Show
from beebpoker.games.betting.text_table import WIDE
from beebpoker.hosts.terminal.console import Console
from beebpoker.hosts.terminal.monitor import Monitor
from beebpoker.hosts.terminal.painter import Painter, Picture, message

TICK_SECONDS, IDLE_SECONDS, LONGEST_STEP = 0.03, 0.1, 0.25
MOST_KEYS_AHEAD = 16  # half the machine's own buffer
CAPS_LOCK_KEY = "\x0b"  # Ctrl+K, as a terminal keeps Caps Lock to itself
PLAIN_SIZE = 80, 32
GAME_HINT = "Esc leaves the game; Ctrl+C closes"
MICRO_HINT = "F12 BREAK; Ctrl+K Caps Lock; Ctrl+C closes"


class Micro:
    def __init__(self, console: Console, show: Show, machine: Machine) -> None:
        self._console, self._show, self._machine = console, show, machine
        self._painter, self._monitor = Painter(console), Monitor(machine)
        self._keys: deque[str] = deque()
        self._notices: list[str] = []
        self._notice = ""  # until the next key
        self._cramped = False

    def run(self) -> None:
        """Until the scene is finished. Its last screen, the standings, is left behind."""
        console, show = self._console, self._show
        console.use_screen(True)
        try:
            last = time.monotonic()
            while not show.scene.finished:
                resting = self._machine.waiting and not self._keys
                pause = IDLE_SECONDS if resting and self._monitor.game else TICK_SECONDS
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
            if key == BREAK_KEY or (key == "escape" and self._buffer_is_full()):
                self._keys.clear()
                self._tap(key)
            else:
                self._keys.append("capslock" if key == CAPS_LOCK_KEY else key)

    def _buffer_is_full(self) -> bool:
        return buffers.count(self._machine.memory, buffers.KEYBOARD) >= MOST_KEYS_AHEAD

    def _tap(self, key: str) -> None:
        self._show.scene.press(key)
        self._show.scene.release(key)

    def _advance(self, seconds: float) -> None:
        """A paste is fed in as fast as the machine takes it."""
        deadline, owed = time.monotonic() + TICK_SECONDS, seconds * self._show.speed
        while True:
            for _ in range(MOST_KEYS_AHEAD):
                if self._keys and not self._buffer_is_full():
                    self._tap(self._keys.popleft())
            step = min(owed, seconds)
            self._show.scene.advance(step)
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
        if console.addressable:
            hint = GAME_HINT if monitor.game else MICRO_HINT
            picture = self._fitted(monitor.picture(console.size, painter.in_colour))
            painter.paint(picture, "" if self._cramped else self._notice or hint)
        elif self._machine.waiting and (monitor.game or self._at_rest()):
            painter.print(monitor.picture((WIDE, 0) if monitor.game else PLAIN_SIZE, False))

    def _at_rest(self) -> bool:
        """A game that is still typing its own commands is not."""
        return getattr(self._show.scene, "waiting", True) and not self._keys

    def _fitted(self, picture: Picture) -> Picture:
        columns, rows = self._console.size
        width, height = len(picture.cells[0]), len(picture.cells)
        self._cramped = width > columns or height > rows
        if not self._cramped:
            return picture
        return message(f"Too small: the table needs {width} by {height}. Ctrl+C closes.", columns)
