"""Plays a scene's samples without gaps. With no sound device it does nothing."""

import contextlib
import math
import os
import queue
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from beebpoker.core.scene import SAMPLE_RATE
from beebpoker.hosts.window import pygame

DEVICE_BUFFER = 512
LEAD_SECONDS = 0.08  # a frame may be this late before the sound runs dry
HOLD_SECONDS = 0.14  # and then this much later still, while the last note is held
LINGER_SECONDS = 0.5  # rests up to this long are played, so that a tune keeps its rhythm
MOST_QUEUED = 15  # frames of sound; beyond this the device has stalled, and they are dropped
FEED_INTERVAL = 0.004
FEED_MARGIN = 0.018  # the next sound must be with the mixer this long before the last one ends
STANDARD_ERROR = 2
_JOIN, _SHORTEST_LOOP = 128, 256  # samples


def _silence(seconds: float) -> NDArray[np.int16]:
    return np.zeros(round(seconds * SAMPLE_RATE), np.int16)


def _held(samples: NDArray[np.int16]) -> Iterator[NDArray[np.int16]]:
    """More of the note with which they end, by looping back to where the wave joins best."""
    ending = samples[-round(SAMPLE_RATE * FEED_MARGIN * 2) :].astype(float)
    if len(ending) <= _JOIN + _SHORTEST_LOOP or not ending[-_SHORTEST_LOOP:].any():
        return
    earlier = sliding_window_view(ending[:-_SHORTEST_LOOP], _JOIN)
    start = int(((earlier - ending[-_JOIN:]) ** 2).sum(axis=1).argmin()) + _JOIN
    loop = ending[start:].astype(np.int16)
    piece = np.tile(loop, math.ceil(SAMPLE_RATE * FEED_MARGIN / len(loop)))
    yield from [piece] * math.ceil(SAMPLE_RATE * HOLD_SECONDS / len(piece))


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a page of complaints straight to standard error when there is no device."""
    saved = os.dup(STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), STANDARD_ERROR)
        yield
    finally:
        os.dup2(saved, STANDARD_ERROR)
        os.close(saved)


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._quiet_for = LINGER_SECONDS
        self._chunks: queue.Queue[NDArray[np.int16]] = queue.Queue(MOST_QUEUED)
        self._closing = threading.Event()
        self._feeder: threading.Thread | None = None
        self.trouble = ""  # why there is no sound
        try:
            with _hushed():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, DEVICE_BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            self.trouble = str(error)
        else:
            self._feeder = threading.Thread(target=self._feed, daemon=True)
            self._feeder.start()

    def play(self, samples: NDArray[np.int16], seconds: float) -> None:
        """Queue the sound of the last `seconds`; no samples means that they were silent."""
        resting = self._quiet_for >= LINGER_SECONDS
        if len(samples) and self.volume:
            if resting:
                self._queue(_silence(LEAD_SECONDS))
                samples = samples[(samples != 0).argmax() :]  # or it would lag behind the picture
            self._queue((samples * self.volume).astype(np.int16))
            self._quiet_for = 0
        elif not resting:
            self._queue(_silence(seconds))
            self._quiet_for += seconds

    def close(self) -> None:
        if self._feeder:
            self._closing.set()
            self._queue(_silence(FEED_INTERVAL))
            self._feeder.join()
            pygame.mixer.quit()

    def _queue(self, samples: NDArray[np.int16]) -> None:
        if self._feeder and len(samples):
            with contextlib.suppress(queue.Full):
                self._chunks.put_nowait(samples)

    def _feed(self) -> None:
        """The mixer holds only one sound in waiting, so a thread keeps that place filled.

        If the host stalls, the note goes on, as a sound chip's does while its computer is busy.
        A longer lead would do as well, but every sound would then lag behind its picture.
        """
        channel, samples, spare = pygame.mixer.Channel(0), _silence(0), _held(_silence(0))
        while not self._closing.is_set():
            if channel.get_busy() and channel.get_queue():
                time.sleep(FEED_INTERVAL)
                continue
            try:
                samples = self._chunks.get(timeout=max(len(samples) / SAMPLE_RATE - FEED_MARGIN, 0))
                spare = _held(samples)
            except queue.Empty:
                if (more := next(spare, None)) is None:
                    more = self._chunks.get()
                    spare = _held(more)
                samples = more
            channel.queue(pygame.mixer.Sound(buffer=samples.tobytes()))
