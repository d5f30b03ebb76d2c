"""Games in a 1280x1024 window: the py65 core's pace, and key to picture."""

import math
from collections.abc import Iterator

from bbc import Machine
from bbc.cpu import HZ
from beebpoker.core.scene import Scene
from beebpoker.core.show import Show
from beebpoker.games.betting.cross_check.script import Script
from beebpoker.games.betting.loading import PATIENCE
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.player import FRAME_SECONDS, Player
from beebpoker.hosts.window.window import Window
from bench.figure import Figure, seconds
from bench.frames import SIZE
from bench.table import CALL, LEVEL, SEED, STAND_PAT, at_prompt, knock_at_ante
from pokerref.events import Game
from pokerref.prompts import DELETE, RETURN, AskNextHand
from pokerref.session import Session

FRAMES_A_SECOND = round(1 / FRAME_SECONDS)
KEYS = 200
HOST_KEYS = {RETURN: pygame.K_RETURN, DELETE: pygame.K_BACKSPACE}


def figures() -> Iterator[Figure]:
    with Window() as window:
        pygame.display.set_mode(SIZE)
        yield _py65_pace(window)
        for name, frames in (
            ("a letter at the BASIC prompt", _frames_to_answer(window, _basic_prompt(), "a")),
            (f"the slowest of {KEYS} in Draw", max(_answers(window, Game.DRAW))),
            (f"the slowest of {KEYS} in Stud", max(_answers(window, Game.STUD))),
            ("the ante in Knock", _frames_to_answer(window, knock_at_ante(), " ")),
        ):
            yield Figure(f"Key to picture: {name}", f"frame {frames}", "", "2 frames", frames <= 2)


def _player(window: Window, scene: Scene) -> Player:
    return Player(Show(scene, "", greeting=""), window.display, window.speaker, window.gamepads)


def _py65_pace(window: Window) -> Figure:
    """Frames run back to back, and every prompt is answered at once."""
    machine = Machine.restore(at_prompt(Game.DRAW).snapshot(), cpu="py65")
    player, session, key = _player(window, machine), Session(Game.DRAW, SEED), LEVEL
    costs: list[float] = []
    while not isinstance(session.prompt, AskNextHand):
        session.press(key)
        machine.type(key)
        while not machine.waiting:
            costs.append(seconds(lambda: player.tick(FRAME_SECONDS)))
        key = STAND_PAT if STAND_PAT in session.prompt.keys else CALL
    starts = range(len(costs) - FRAMES_A_SECOND + 1)
    slowest = HZ / 1e6 / max(sum(costs[start : start + FRAMES_A_SECOND]) for start in starts)
    name = "The py65 core in a window, with sound, through a hand of Draw"
    return Figure(name, f"{slowest:.1f} MHz in its slowest second", "", "2 MHz", slowest >= 2)


def _basic_prompt() -> Machine:
    machine = Machine()
    machine.type("VDU 23,1,0;0;0;0;\n")  # a blinking cursor would pass for an answer
    machine.run_until_input(PATIENCE)
    return machine


def _answers(window: Window, game: Game) -> Iterator[float]:
    """For each key of the cross-check's script, without its nonsense."""
    machine, session = at_prompt(game), Session(game, SEED)
    script = Script(SEED, level=None, mistakes=False)
    for _ in range(KEYS):
        key = script.key_for(session.prompt)
        session.press(key)
        yield _frames_to_answer(window, machine, key)
        machine.run_until_input(PATIENCE)


def _frames_to_answer(window: Window, scene: Scene, key: str) -> float:
    """Counting the frame that takes the key."""
    player = _player(window, scene)
    player.tick(FRAME_SECONDS)
    before = scene.frame()[0].copy()
    fields = {"key": HOST_KEYS.get(key) or ord(key.lower()), "unicode": key, "mod": 0}
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        pygame.event.post(pygame.event.Event(kind, fields))
    for frame in range(1, FRAMES_A_SECOND):
        player.tick(FRAME_SECONDS)
        if (scene.frame()[0] != before).any():
            return frame
    return math.inf
