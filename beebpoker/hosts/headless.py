"""The host with no window: it types a script into a scene as fast as the scene will take it."""

from pathlib import Path
from typing import Protocol

import click

from beebpoker.commands.options import OUT_OF_TIME
from beebpoker.core.scene import Scene

STEP = 0.1
KEY_NAMES = {
    "\n": "return",
    "\r": "return",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
    "\t": "tab",
}


class Game(Scene, Protocol):
    @property
    def waiting(self) -> bool:
        """Nothing more happens until the player presses a key."""


class NativeTable(Game, Protocol):
    @property
    def question(self) -> str: ...


def tap(scene: Scene, character: str) -> None:
    key = KEY_NAMES.get(character, character)
    scene.press(key)
    scene.release(key)


def run_script(game: Game, keys: str, seconds: float) -> bool:
    """Hand over one key each time the game waits. False if `seconds` ran out first."""
    script = iter(keys)
    elapsed = 0.0
    while not game.finished:
        if game.waiting:
            if (character := next(script, None)) is None:
                break
            tap(game, character)
        elif elapsed >= seconds:
            return False
        else:
            game.advance(STEP)
            elapsed += STEP
    return True


def run_table(table: NativeTable, keys: str, seconds: float, screenshot: Path | None) -> int:
    """Run the script, and print the question at which it stops. Returns the exit status."""
    done = run_script(table, keys, seconds)
    if table.question:
        click.echo(table.question)
    if screenshot:
        from beebpoker.hosts.window.screenshot import save_screenshot

        save_screenshot(table.frame(), screenshot)
    return 0 if done else OUT_OF_TIME
