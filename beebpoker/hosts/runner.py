"""The one place that starts Draw or Stud: on either side, in any host, afresh or resumed."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from beebpoker.core.refusal import script
from beebpoker.core.seeds import fresh_seed
from beebpoker.core.show import Show
from beebpoker.games.betting.emulated_play import Emulated
from beebpoker.games.betting.saved import Saved
from beebpoker.hosts.terminal import in_terminal
from beebpoker.micro.setup import Setup
from beebpoker.records.format import EMULATED, NATIVE, Header
from beebpoker.records.recorder import Recorder, report
from beebpoker.records.slot import Slot
from pokerref.events import Game
from pokerref.session import Session

if TYPE_CHECKING:
    from beebpoker.games.betting.native import Native


@dataclass
class Sitting:
    """One game from the start of a run to its end. Saved state is touched only through `saved`."""

    game: Game
    seed: int | None = None
    native: bool = False
    record: Path | None = None
    setup: Setup = field(default_factory=Setup)
    ends_with_game: bool = False  # or else the BBC Micro stays, at its prompt

    def __post_init__(self) -> None:
        self.title = f"{self.game.value.title()} Poker"
        self._keys = script(self.setup.keys)
        self._slot = Slot(self.game, native=self.native)

    @cached_property
    def saved(self) -> Saved | None:
        """The game that could be resumed. A run that is meant to repeat has none."""
        repeatable = self.seed or self.setup.keys or self.setup.headless
        return None if repeatable else self._slot.open(self.setup.cpu)

    def opening(self) -> Show:
        """The game, after the offer of a saved one if there is any."""
        from beebpoker.screens.resume_offer import KEY_HELP, Offer

        if not self.saved:
            return self.show(resume=False)
        offer = Offer(self.title, self.saved.session.table if self.saved.session else None)

        def sequel() -> Show | None:
            return None if offer.resume is None else self.show(offer.resume)

        return Show(offer, self.title, key_help=KEY_HELP, greeting="", sequel=sequel)

    def show(self, resume: bool) -> Show:
        """Its `close` saves the game and ends the record."""
        saved = self.saved
        side, recorder = self._start(saved if resume else None)
        show = side.show(self.title)
        sources = show.notices, self._slot.take_notices, recorder.take_notices

        def notices() -> list[str]:
            return [notice for source in sources for notice in source()]

        def close() -> None:
            side.close()
            show.close()
            report(notices())  # the window is no longer there to tell them

        return replace(show, notices=notices, close=close)

    def run_unseen(self) -> int:
        """Headless, or else a sample hand. Returns the exit status."""
        side, recorder = self._start(None)
        if self.setup.headless or not isinstance(side, Emulated):
            status = side.run_headless()
        else:
            side.play_a_sample_hand()
            status = 0
        report(recorder.take_notices(), failure=recorder.trouble)
        return status

    def _start(self, saved: Saved | None) -> tuple["Emulated | Native", Recorder]:
        session = (saved and saved.session) or Session(self.game, self.seed or fresh_seed())
        header = Header(self.game.value, NATIVE if self.native else EMULATED, session.seed)
        recorder = Recorder(self.record, header)
        if saved:
            self._slot.claim()
        side: Emulated | Native
        if self.native:
            from beebpoker.games.betting import native

            side = native.Native(session, self.setup, recorder, self._slot)
        else:
            side = Emulated(
                session, saved, self.setup, recorder, self._slot, ends_with_game=self.ends_with_game
            )
        if self._keys or self.setup.headless:
            side.type(self._keys)
        return side, recorder


def game_show(game: Game, *, native: bool = False) -> Show:
    """For the menu: it finishes when the player leaves the game."""
    return Sitting(game, native=native, ends_with_game=True).opening()


def play(sitting: Sitting, *, terminal: bool = False) -> int:
    """In whichever host there is. Returns the exit status."""
    if sitting.setup.headless:
        return sitting.run_unseen()
    if in_terminal(terminal):
        from beebpoker.hosts.terminal.console import Console
        from beebpoker.hosts.terminal.launch import play_poker

        with Console() as console:
            play_poker(console, sitting)
        return 0

    from beebpoker.hosts.window.display import has_display
    from beebpoker.hosts.window.window import Window
    from beebpoker.screens.buttons.strip import with_strip

    if not has_display() and not sitting.native:
        return sitting.run_unseen()
    with Window() as window:
        window.play(with_strip(sitting.opening()))
    return 0
