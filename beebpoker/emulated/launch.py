"""Starts Draw or Stud on the 6502, in whichever host there is."""

import secrets
from pathlib import Path

import click

from beebpoker.emulated.game import EmulatedGame
from beebpoker.emulated.headless import run_headless
from beebpoker.emulated.setup import Setup
from beebpoker.emulated.shelf import Shelf
from beebpoker.options import DEFAULT_SECONDS, LARGEST_SEED
from beebpoker.refusal import script
from beebpoker.storage import unused_name
from pokerref.events import Game
from pokerref.prompts import AskNextHand
from pokerref.session import Session

SAMPLE_LEVEL = "3"
CALL, STAND_PAT = "3", "0"


def fresh_seed() -> int:
    return secrets.randbelow(LARGEST_SEED) + 1


def launch(game: Game, seed: int | None, setup: Setup) -> int:
    """Returns the exit status."""
    shelf, keys = Shelf(), script(setup.keys)
    machine = setup.switch_on(shelf.open(None).tape)
    scene = EmulatedGame(machine, Session(game, seed or fresh_seed()))
    if setup.headless or keys:
        scene.type(keys)
    if setup.headless:
        return run_headless(machine, "", setup)

    from beebpoker.window.display import has_display
    from beebpoker.window.window import Window

    if not has_display():
        _play_a_sample_hand(scene)
        return 0
    with Window() as window:
        window.play(shelf.show(scene, machine, f"{game.value.title()} Poker", setup.speed))
    return 0


def _play_a_sample_hand(scene: EmulatedGame) -> None:
    from beebpoker.screenshot import save_screenshot

    click.echo("There is no display to open a window on, so the 6502 plays a sample hand.")
    session, key = scene.session, SAMPLE_LEVEL
    while scene.playing and not isinstance(session.prompt, AskNextHand):
        scene.type(key)
        if not scene.machine.run_until_input(DEFAULT_SECONDS):
            break
        key = STAND_PAT if STAND_PAT in session.prompt.keys else CALL
    path = unused_name(Path.cwd(), f"{session.game.value}-poker", ".png")
    save_screenshot(scene.frame(), path)
    click.echo(f"The end of the hand is in {path}.")
