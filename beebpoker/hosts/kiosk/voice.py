"""Reads captions aloud with espeak-ng. Its sound joins the game's, so one volume governs both."""

import io
import logging
import shutil
import subprocess
import wave
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from beebpoker.core.scene import SAMPLE_RATE, SILENCE, Sound

PROGRAM = "espeak-ng"
WORDS_A_MINUTE = 150
PATIENCE = 10  # seconds

log = logging.getLogger(__name__)


class Speech(NamedTuple):
    language: str
    text: str


def can_speak() -> bool:
    return shutil.which(PROGRAM) is not None


def spoken(speech: Speech) -> Sound:
    """Raises OSError or SubprocessError, as for a language that it has no voice for."""
    voice = speech.language.replace("_", "-").lower()
    command = [PROGRAM, "-v", voice, "-s", str(WORDS_A_MINUTE), "-b", "1", "--stdin", "--stdout"]
    done = subprocess.run(
        command, input=speech.text.encode(), capture_output=True, timeout=PATIENCE, check=True
    )
    with wave.open(io.BytesIO(done.stdout)) as file:
        samples = np.frombuffer(file.readframes(len(done.stdout)), "<i2")
        return samples.repeat(round(SAMPLE_RATE / file.getframerate()))


class Voice:
    """Whatever it is given to say cuts short what it was saying."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "voice")
        self._speech: Speech | None = None
        self._coming: Future[Sound] | None = None
        self._left = SILENCE
        self._failed: set[str] = set()

    def say(self, speech: Speech | None) -> None:
        if speech != self._speech:
            if self._coming:
                self._coming.cancel()
            self._speech, self._left = speech, SILENCE
            self._coming = self._thread.submit(self._synthesise, speech) if speech else None

    def over(self, sound: Sound, seconds: float) -> Sound:
        """The game's sound for so long, made quieter under any words."""
        if self._coming and self._coming.done():
            self._left, self._coming = self._coming.result(), None
        if not len(self._left):
            return sound
        mixed = sound // 4 if len(sound) else np.zeros(round(seconds * SAMPLE_RATE), np.int16)
        words, self._left = self._left[: len(mixed)], self._left[len(mixed) :]
        mixed[: len(words)] += words // 4 * 3
        return mixed

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _synthesise(self, speech: Speech) -> Sound:
        try:
            return spoken(speech)
        except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
            if speech.language not in self._failed:
                self._failed.add(speech.language)
                log.warning("Captions cannot be read aloud in %s: %s", speech.language, error)
            return SILENCE
