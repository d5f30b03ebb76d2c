"""Starts Draw or Stud on the 6502, afresh or from a saved machine, and keeps it."""

import hashlib
from dataclasses import replace
from pathlib import Path

import click

from beebpoker import games
from beebpoker.core.show import Show
from beebpoker.core.storage import unused_name
from beebpoker.games.betting.cross_check.verifier import Witness
from beebpoker.games.betting.emulated import PATIENCE, EmulatedGame
from beebpoker.games.betting.saved import Saved
from beebpoker.micro.headless import run_headless
from beebpoker.micro.media_library import Shelf
from beebpoker.micro.setup import Setup
from beebpoker.records.recorder import Recorder
from beebpoker.records.slot import Slot
from pokerref.prompts import AskNextHand
from pokerref.session import Session

KEY_HELP = ("Esc", "Leave the game"), ("Backspace", "DELETE")
SAMPLE_LEVEL = "3"
CALL, STAND_PAT = "3", "0"
LEAVING_SECONDS = 0.5  # for a game that has been told to leave


def fingerprint(program: games.BuiltGame) -> str:
    return hashlib.sha256(program.main + program.art).hexdigest()


class Emulated:
    """With `saved`, its machine carries on from where it stood."""

    def __init__(
        self,
        session: Session,
        saved: Saved | None,
        setup: Setup,
        recorder: Recorder,
        slot: Slot,
        *,
        ends_with_game: bool = False,
    ) -> None:
        self._setup, self._recorder, self._slot = setup, recorder, slot
        self._shelf = Shelf()
        program = games.shipped_game(session.game)
        self._fingerprint = fingerprint(program)
        machine = saved.machine if saved else None
        if machine:
            self._shelf.adopt(machine)
        self.scene = scene = EmulatedGame(
            machine or setup.switch_on(self._shelf.open(None).tape),
            session,
            ends_with_game=ends_with_game,
            resumed=bool(saved),
        )
        if saved and not (saved.session and saved.program == self._fingerprint):
            scene.playing, scene.program = False, None
            recorder.retract("the saved game runs another version of the BASIC program")
        elif recorder.recording or not setup.headless:
            scene.witness = Witness(scene.machine, scene.session, program.map)
            # Events are written as soon as the engine has them, and taken back if they prove wrong.
            scene.on_events = recorder.write
            scene.on_verdict = self._judged
            recorder.write(scene.session.hand.events if saved else ())

    def type(self, keys: str) -> None:
        self.scene.type(keys)

    def show(self, title: str) -> Show:
        show = self._shelf.show(self.scene, self.scene.machine, title, self._setup.speed)
        return replace(show, key_help=[*KEY_HELP, *show.key_help])

    def run_headless(self) -> int:
        """Returns the exit status."""
        status = run_headless(self.scene.machine, "", self._setup, self.scene.take_transcript)
        self.scene.verify()
        self._recorder.retract()
        return status

    def play_a_sample_hand(self) -> None:
        from beebpoker.hosts.window.screenshot import save_screenshot

        click.echo("There is no display to open a window on, so the 6502 plays a sample hand.")
        scene, session, key = self.scene, self.scene.session, SAMPLE_LEVEL
        while scene.playing and not isinstance(session.prompt, AskNextHand):
            scene.type(key)
            if not scene.machine.run_until_input(PATIENCE):
                break
            key = STAND_PAT if STAND_PAT in session.prompt.keys else CALL
        scene.verify()
        self._recorder.retract()
        path = unused_name(Path.cwd(), f"{session.game.value}-poker", ".png")
        save_screenshot(scene.frame(), path)
        click.echo(f"The end of the hand is in {path}.")

    def close(self) -> None:
        """The opponents first finish what they are doing, so that it can be checked."""
        scene = self.scene
        if scene.playing and scene.session.table.seats:
            scene.machine.run_until_input(PATIENCE)
            scene.verify()
        elif scene.running:
            scene.machine.run_until_input(LEAVING_SECONDS)
        self._recorder.retract()
        self._keep()

    def _judged(self, agreed: bool) -> None:
        if not agreed:
            self._recorder.retract("the BASIC program does not play as the reference engine does")
            return
        self._recorder.confirm()
        # A machine that is in the middle of taking a key cannot be saved.
        if self.scene.waiting and isinstance(self.scene.session.prompt, AskNextHand):
            self._keep()

    def _keep(self) -> None:
        scene = self.scene
        if scene.playing and not scene.session.position:
            self._slot.clear()
        elif scene.playing and scene.waiting:
            self._slot.keep(Saved(scene.session, scene.machine, self._fingerprint))
        elif scene.running:
            self._slot.keep(Saved(None, scene.machine))
        elif not scene.broken:  # BREAK may have been a slip of the finger
            self._slot.clear()
