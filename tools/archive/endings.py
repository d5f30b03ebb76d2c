"""Says how a disc ended: by itself, and against what the real machine did."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tools.archive.moves import PROMPT_MARK, PROMPT_MARK_ADDRESS
from tools.archive.playing import EXCEPTION, LAST_MOVES, RAM_SIZE, Bytes, OurRun, RealRun

RUNS, STILL, LEFT_OUT = "runs", "still", "left out"
_PIECE = 32  # bytes of RAM that are compared as one
_FIRST_PIECE = 0x1900 // _PIECE  # above the workspace of the OS, BASIC and the disc
_LEAST_LIKENESS = 0.6
_LEAST_MOVEMENT = 4  # of the last moves, after which the real screen must change to be moving
_END = slice(-1 - LAST_MOVES, -1)  # the very last move only tests for the prompt
_LOWEST_SCREEN = 0x3000
_FEWEST_PIXELS = 100  # more than a cursor has

_COLUMNS, _ROWS, _START_HIGH, _START_LOW = 1, 6, 12, 13  # CRTC registers
_TELETEXT, _TELETEXT_SCREEN = 0x2000, 0x7C00


class Ending(NamedTuple):
    kind: str
    cause: str = ""


def _at_prompt(ram: Bytes) -> bool:
    return ram[PROMPT_MARK_ADDRESS:].tobytes().startswith(PROMPT_MARK)


def _movement(screens: Bytes) -> int:
    return int((screens[1:] != screens[:-1]).any(axis=1).sum())


def _screen(crtc: Bytes) -> slice:
    """The RAM on show. A screen that has scrolled round the end is taken whole."""
    start = int(crtc[_START_HIGH]) << 8 | int(crtc[_START_LOW])
    if start & _TELETEXT:
        return slice(_TELETEXT_SCREEN, RAM_SIZE)
    size = min(int(crtc[_COLUMNS]) * int(crtc[_ROWS]) * 8, RAM_SIZE)
    first = min(start * 8, RAM_SIZE - size)
    return slice(first, first + size)


def _is_blank(frame: Bytes) -> bool:
    return bool(frame.size - np.bincount(frame.ravel(), minlength=1).max() < _FEWEST_PIXELS)


def _differ(one: Bytes, other: Bytes) -> bool:
    return one.shape != other.shape or bool(np.count_nonzero(one != other) >= _FEWEST_PIXELS)


def our_ending(run: OurRun) -> Ending:
    """With nothing to compare, a game that waits for some other key is as still as a hung one."""
    if run.stopped:
        return Ending(*run.stopped)
    if _at_prompt(run.rams[-1]):
        return Ending("prompt", run.error)
    if all(map(_is_blank, run.last_frames)):
        return Ending("blank")
    # Flashing changes only the picture, and a busy loop only the memory.
    drawn = _movement(np.array(run.rams[_END])[:, _LOWEST_SCREEN:])
    shown = any(_differ(*pair) for pair in pairwise(run.last_frames))
    return Ending(RUNS if drawn and shown else STILL)


def real_ending(run: RealRun) -> Ending:
    if _at_prompt(run.rams[-1]):
        return Ending("prompt")
    screens = (ram[_screen(crtc)] for ram, crtc in zip(run.rams[_END], run.crtc[_END], strict=True))
    return Ending(RUNS if any(len(np.unique(screen)) > 1 for screen in screens) else "blank")


def likeness(ours: OurRun, real: RealRun) -> float:
    """The most that ours held, in its last moves, of what stayed put in the real machine's RAM."""
    theirs = real.rams[-4:-1].reshape(3, -1, _PIECE)[:, _FIRST_PIECE:]
    last = theirs[-1]
    telling = (theirs == last).all(axis=(0, 2)) & (last != last[:, :1]).any(axis=1)
    if not telling.any():
        return 1
    mine = np.array(ours.rams[_END]).reshape(-1, RAM_SIZE // _PIECE, _PIECE)[:, _FIRST_PIECE:]
    return float((mine[:, telling] == last[telling]).all(axis=2).mean(axis=1).max())


def compared_ending(ours: OurRun, real: RealRun) -> Ending:
    """It runs if it has the same program in RAM, and has not frozen where the real one moves."""
    ending = our_ending(ours)
    if ending.kind != EXCEPTION and (theirs := real_ending(real).kind) != RUNS:
        return Ending(LEFT_OUT, f"{ending.kind} here, {theirs} on the real machine")
    if ending.kind not in (RUNS, STILL):
        return ending
    if (share := likeness(ours, real)) < _LEAST_LIKENESS:
        return Ending("elsewhere", f"{share:.0%} of RAM is as the real machine's")
    screen = _screen(real.crtc[-2])
    moving = _movement(real.rams[_END, screen]) >= _LEAST_MOVEMENT
    if moving and not _movement(np.array(ours.rams[_END])[:, screen]):
        return Ending("frozen")
    return Ending(RUNS)
