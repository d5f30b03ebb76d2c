"""The host with no window: it types a script into a scene as fast as the scene will take it."""

from typing import Protocol

from beebpoker.scene import Scene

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
