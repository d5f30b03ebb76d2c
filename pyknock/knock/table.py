"""Knock Poker as a scene: the title, then the game, with dialogs over either."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pokerref.knock.actions import View
from pokerref.knock.events import Event
from pokerref.knock.game import KnockGame
from pyknock.art import tunes
from pyknock.ega import ASPECT, Box, Frame, Speaker
from pyknock.keys import any_key
from pyknock.knock import layout, title
from pyknock.knock.controls import Choice, Control, Dialog, button
from pyknock.knock.dialogs import Confirm, ResultsDialog, Setup
from pyknock.knock.game_flow import GameFlow
from pyknock.knock.instructions import InstructionsDialog
from pyknock.knock.state import State


class KnockTable:
    """It touches no file. A host that wants anything kept gives it the means:

    `save` is called with the state after every change, and says whether it is safe.
    `write_text` stores the instructions
    and returns a line saying where. `observe` is told each event as it happens, hidden cards and
    all, and those of a resumed hand from its start. `seed` fixes the cards of a new game,
    and `match` makes it a match of so many hands. A saved game keeps its own length.
    A `bare` table asks nothing and has no buttons, since its host does.
    """

    aspect = ASPECT

    def __init__(
        self,
        seed: int,
        state: State | None = None,
        *,
        match: int | None = None,
        save: Callable[[State], bool] | None = None,
        write_text: Callable[[str], str] | None = None,
        observe: Callable[[Event], None] = lambda event: None,
        skip_title: bool = False,
        bare: bool = False,
    ) -> None:
        self.state = state or State()
        self._new_game = KnockGame(seed, match=match)
        self._keep, self._write_text, self._observe = save, write_text, observe
        self._speaker = Speaker()
        self._samples = self._speaker.advance(0)
        self._flow: GameFlow | None = None
        self._dialogs: list[Dialog] = []
        self._frame: Frame | None = None
        self._title_clock = 0.0
        self._left = False
        self._bare = bare
        if skip_title:
            self._start()
        else:
            self._speaker.play(tunes.TITLE)

    @property
    def finished(self) -> bool:
        return self._left or bool(self._flow and self._flow.finished)

    @property
    def waiting(self) -> bool:
        """Nothing more happens until the player presses a key."""
        return bool(self._dialogs or not self._flow or self._flow.prompt)

    @property
    def offers_another_game(self) -> bool:
        return bool(self._flow and self._flow.offers_another_game and not self._dialogs)

    @property
    def question(self) -> str:
        """What the game is asking the player, if anything."""
        prompt = None if self._dialogs or not self._flow else self._flow.prompt
        return prompt.text.replace("\n", " ") if prompt else ""

    @property
    def view(self) -> View | None:
        """If the human is to move, what he knows. Keys 1 to 6 go by the order of its cards."""
        return self._flow.view if self._flow else None

    def choices(self) -> list[Choice]:
        """What answers the screen now. At the table, F1 to F5 and Escape work besides."""
        controls = self._flow.controls() if self._flow and not self._dialogs else self._controls()
        return list(dict.fromkeys(Choice(control.label, control.key) for control in controls))

    def press(self, key: str) -> None:
        self._frame = None
        settings = self.state.settings
        if key == "f3":
            settings.sound = not settings.sound
            self._save()
        elif key in ("f1", "f2", "f4"):
            self._open(key)
        elif self._dialogs:
            before = repr(settings)
            if self._dialogs[-1].press(key):
                self._dialogs.pop()
            if repr(settings) != before:
                self._save()
        elif not self._flow:
            self._press_at_title(key)
        elif key == "f5":
            settings.order = settings.order.next
            self._flow.sort()
            self._save()
        elif key == "escape":
            kept = "It will be here when you come back." if self._save() else "It will not be kept."
            self._dialogs.append(Confirm("Quit", f"Leave this game?\n{kept}", self._leave))
        else:
            self._flow.press(key)

    def release(self, key: str) -> None:
        """Only presses count."""

    def click(self, x: int, y: int) -> None:
        if self._flow and not self._dialogs:
            self._frame = None
            self._flow.finish_own_move()
        for control in self._controls():
            if control.box.contains(x, y):
                self.press(control.key)
                return
        if self._flow and not self._dialogs:
            self._flow.click_elsewhere(x, y)

    def advance(self, seconds: float) -> None:
        if not self._dialogs and self._advance_picture(seconds):
            self._frame = None
        self._speaker.muted = not self.state.settings.sound
        self._samples = self._speaker.advance(seconds)

    def frame(self) -> Frame:
        if self._frame is None:
            if self._flow:
                canvas = self._flow.paint(self._menu(), bare=self._bare)
            else:
                canvas = title.paint(self._title_clock, self.state, self._new_game.match)
            if self._dialogs:
                self._dialogs[-1].paint(canvas)
            self._frame = canvas.frame()
        return self._frame

    def sound(self) -> NDArray[np.int16]:
        return self._samples

    def _advance_picture(self, seconds: float) -> bool:
        if self._flow:
            return self._flow.advance(seconds)
        before = title.faces(self._title_clock)
        self._title_clock += seconds
        return title.faces(self._title_clock) != before

    def _controls(self) -> list[Control]:
        if self._dialogs:
            return self._dialogs[-1].controls()
        if self._flow and self._bare:
            return [control for control in self._flow.controls() if control.caption is None]
        if self._flow:
            return self._menu() + self._flow.controls()
        return title.controls(resumable=bool(self.state.game))

    def _menu(self) -> list[Control]:
        sound = "Mute" if self.state.settings.sound else "Sound"
        keys = [("Help", "f1"), ("Setup", "f2"), (sound, "f3"), ("Sort", "f5"), ("Quit", "escape")]
        x, y, width, _ = layout.MENU.inset(2, 1)
        return [
            button(label, key, Box(x, y + 17 * row, width, 17))
            for row, (label, key) in enumerate(keys)
        ]

    def _open(self, key: str) -> None:
        state = self.state
        dialog: Dialog
        if key == "f1":
            dialog = InstructionsDialog(self._write_text)
        else:
            dialog = (
                Setup(state.settings)
                if key == "f2"
                else ResultsDialog(state.results, state.settings)
            )
        self._dialogs = [other for other in self._dialogs if type(other) is not type(dialog)]
        self._dialogs.append(dialog)

    def _press_at_title(self, key: str) -> None:
        if key == "escape":
            self._leave()
        elif key.lower() == "n" and self.state.game:
            question = "Give up your saved game\nand start a new one?"
            self._dialogs.append(Confirm("New game", question, self._start_afresh))
        elif any_key(key):
            self._start()

    def _start_afresh(self) -> None:
        self.state.game = self.state.hand = None
        self._save()
        self._start()

    def _start(self) -> None:
        self._speaker.play("")
        self._flow = GameFlow(
            self.state, self._new_game, self._speaker.play, self._save, self._observe
        )

    def _leave(self) -> None:
        self._left = True

    def _save(self) -> bool:
        return bool(self._keep and self._keep(self.state))
