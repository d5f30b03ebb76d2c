"""Games in a 1280x1024 window: the py65 core's pace, the cost of waiting, and key to picture."""

import math
from collections.abc import Iterator
from time import perf_counter

from bbc import Machine
from bbc.cpu import HZ
from beebpoker.scene import Scene
from beebpoker.show import Show
from beebpoker.window import pygame
from beebpoker.window.player import FRAME_SECONDS, Player
from beebpoker.window.window import Window
from bench.figure import Figure, seconds
from bench.frames import SIZE
from bench.table import LEVEL, SEED, draw_after, knock_at_first_turn
from pokerref.events import Game
from pokerref.prompts import AskNextHand
from pokerref.session import Session

FRAMES_A_SECOND = round(1 / FRAME_SECONDS)
IDLE_SECONDS = 3
CALL, RAISE, STAND_PAT = "3", "4", "0"


def figures() -> Iterator[Figure]:
    with Window() as window:
        pygame.display.set_mode(SIZE)
        yield _py65_pace(window)
        draw, knock = (_idle_share(window, s) for s in (draw_after(LEVEL), knock_at_first_turn()))
        name, measured = "Waiting for the player: Draw and Knock", f"{draw:.1%} and {knock:.1%}"
        yield Figure(name, measured, "", "under 5% of a core", max(draw, knock) < 0.05)
        for name, scene, key in (
            ("a letter at the BASIC prompt", _basic_prompt(), "a"),
            ("a move in Draw", draw_after(LEVEL), CALL),
            ("a digit of a raise in Draw", draw_after(LEVEL + RAISE), "5"),
            ("the arrow key in Knock", knock_at_first_turn(), "right"),
        ):
            frames = _frames_to_answer(window, scene, key)
            yield Figure(f"Key to picture: {name}", f"frame {frames}", "", "2 frames", frames <= 2)


def _player(window: Window, scene: Scene) -> Player:
    return Player(Show(scene, "", greeting=""), window.display, window.speaker, window.gamepads)


def _py65_pace(window: Window) -> Figure:
    """Frames run back to back, and every prompt is answered at once."""
    machine = Machine.restore(draw_after("").snapshot(), cpu="py65")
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
    mean = HZ / 1e6 * FRAME_SECONDS * len(costs) / sum(costs)
    name = "The py65 core in a window, with sound, through a hand of Draw"
    measured = f"{mean:.2f} MHz; {slowest:.2f} in its slowest second"
    return Figure(name, measured, "", "holds 2 MHz", slowest >= 2)


def _idle_share(window: Window, scene: Scene) -> float:
    pygame.time.set_timer(pygame.QUIT, IDLE_SECONDS * 1000, loops=1)
    start = perf_counter()
    return seconds(lambda: window.play(Show(scene, "", greeting=""))) / (perf_counter() - start)


def _basic_prompt() -> Machine:
    machine = Machine()
    machine.type("VDU 23,1,0;0;0;0;\n")  # a blinking cursor would pass for an answer
    machine.run_until_input(5)
    return machine


def _frames_to_answer(window: Window, scene: Scene, key: str) -> float:
    """Counting the frame that takes the key."""
    player = _player(window, scene)
    player.tick(FRAME_SECONDS)
    before, text = scene.frame()[0].copy(), key if len(key) == 1 else ""
    code = pygame.key.key_code(key)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code, mod=0, unicode=text, scancode=0))
    for frame in range(1, FRAMES_A_SECOND):
        player.tick(FRAME_SECONDS)
        if (scene.frame()[0] != before).any():
            return frame
    return math.inf
