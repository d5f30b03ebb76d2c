"""Plays a disc on either machine, and keeps what RAM held after each move."""

import hashlib
import io
import math
import re
import time
import traceback
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bbc import Machine, firmware
from bbc.devices.keyboard import NUMBERS
from bbc.media import Disc, MediaError, read_dsd, read_ssd
from tools.archive.moves import FRAMES_A_SECOND, START_FRAMES, Move

EXCEPTION = "exception"
RAM_SIZE = 0x8000
MOST_CPU_SECONDS = 20
WATCHED_SECONDS = 5
LAST_MOVES = 12  # those by which the end of a run is judged
_ERROR_LINE = re.compile(r".* at line \d+")

Bytes = NDArray[np.uint8]


@dataclass
class OurRun:
    rams: list[Bytes] = field(default_factory=list)
    pictures: list[Bytes] = field(default_factory=list)  # red, green and blue
    stopped: tuple[str, str] | None = None  # the kind of ending, and its cause
    last_frames: list[Bytes] = field(default_factory=list)  # as colour numbers
    error: str = ""  # the last that BASIC reported
    speed: float = 0  # times that of the real machine


@dataclass
class RealRun:
    rams: Bytes
    crtc: Bytes  # its registers after each move
    pictures: list[bytes] = field(default_factory=list)  # as PNG files


def play_ours(path: Path, moves: list[Move]) -> OurRun:
    run, start = OurRun(), time.process_time()
    try:
        _play(_booted(_read(path)), moves, run, start + MOST_CPU_SECONDS)
    except MediaError as error:
        run.stopped = "refused", str(error)
    except Exception as error:  # finding these is the sweep's job
        place = traceback.extract_tb(error.__traceback__)[-1]
        run.stopped = EXCEPTION, f"{error!r} in {place.name}"
    frames = sum(move.frames for move in moves[: len(run.rams)])
    run.speed = frames / FRAMES_A_SECOND / max(time.process_time() - start, 1e-3)
    return run


def watched_speed(path: Path, moves: list[Move]) -> float:
    """Times the real machine's, after the moves, with every frame drawn and its sound made."""
    machine = _booted(_read(path))
    _play(machine, [move for move in moves if not move.typed], OurRun(), math.inf)
    start = time.process_time()
    for _ in range(WATCHED_SECONDS * FRAMES_A_SECOND):
        machine.advance(1 / FRAMES_A_SECOND)
        machine.frame()
        machine.sound()
    return WATCHED_SECONDS / (time.process_time() - start)


def _read(path: Path) -> Disc:
    return (read_dsd if path.suffix.lower() == ".dsd" else read_ssd)(path.read_bytes())


def _booted(disc: Disc) -> Machine:
    machine = Machine(disc=disc)
    machine.advance(START_FRAMES / FRAMES_A_SECOND)
    machine.press("shift")
    machine.press("f12")
    machine.advance(START_FRAMES / FRAMES_A_SECOND)
    machine.release("shift")
    return machine


def _play(machine: Machine, moves: list[Move], run: OurRun, deadline: float) -> None:
    for number, move in enumerate(moves):
        machine.paste(move.typed)
        for key in move.keys:
            machine.press(key)
        machine.advance(move.held / FRAMES_A_SECOND)
        for key in move.keys:
            machine.release(key)
        machine.advance((move.frames - move.held) / FRAMES_A_SECOND)
        run.rams.append(np.frombuffer(machine.memory[:RAM_SIZE], np.uint8))
        if move.picture:
            pixels, palette = machine.frame()
            run.pictures.append(palette[pixels])
        if move.typed:
            break
        if number >= len(moves) - 1 - LAST_MOVES:
            run.last_frames.append(machine.frame()[0].copy())
        run.error = [run.error, *_ERROR_LINE.findall(machine.take_transcript())][-1]
        if machine.fault or time.process_time() > deadline:
            run.stopped = ("stopped", machine.fault) if machine.fault else ("too slow", "")
            break


def play_real(real: Any, path: Path, moves: list[Move]) -> RealRun:
    """`real` is a `tests.peer.modelb.RealMachine`. It is given our font, so that RAM compares."""
    requests = [
        asdict(move) | {"keys": [NUMBERS[k] for k in move.keys], "typed": list(move.typed.encode())}
        for move in moves
    ]
    font = firmware.os_rom()[: firmware.FONT_SIZE]
    sights = real.play(path.read_bytes(), path.suffix.lower(), requests, font)
    rams, crtc, pictures = zip(*sights, strict=True)
    return RealRun(
        np.frombuffer(b"".join(rams), np.uint8).reshape(-1, RAM_SIZE),
        np.array(crtc, np.uint8),
        [png for png in pictures if png],
    )


def recall_real(real: Any, path: Path, moves: list[Move], cache: Path) -> RealRun:
    """The real machine is slow and always does the same, so its runs are kept."""
    name = hashlib.sha256(path.read_bytes() + repr(moves).encode()).hexdigest()[:24]
    file = cache / f"{name}.npz"
    if not file.exists():
        run, packed = play_real(real, path, moves), io.BytesIO()
        changes = np.diff(run.rams, axis=0, prepend=np.zeros((1, RAM_SIZE), np.uint8))
        np.savez_compressed(packed, changes=changes, crtc=run.crtc)
        cache.mkdir(parents=True, exist_ok=True)
        file.write_bytes(packed.getvalue())
    with np.load(file) as kept:
        return RealRun(kept["changes"].cumsum(axis=0, dtype=np.uint8), kept["crtc"])
