import queue

import numpy as np

from beebpoker.core.scene import SAMPLE_RATE
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.speaker import Speaker

FRAME, STALL = 0.02, 0.15


class Recorder(queue.Queue):
    """A channel of the mixer that always has room."""

    def __init__(self):
        super().__init__()
        self.channel = type("Channel", (), {"get_busy": bool, "queue": self.put})

    def hear(self, seconds):
        samples = np.zeros(0, np.int16)
        while len(samples) < seconds * SAMPLE_RATE:
            samples = np.append(samples, np.frombuffer(self.get(timeout=5).get_raw(), np.int16))
        return samples


def test_a_note_sounds_on_unbroken_through_a_stall_of_the_host(monkeypatch, request):
    recorder = Recorder()
    monkeypatch.setattr(pygame.mixer, "Channel", lambda _: recorder.channel)
    speaker = Speaker()
    request.addfinalizer(speaker.close)
    note = (5000 * np.cos(np.arange(SAMPLE_RATE) * 2 * np.pi / 100)).round().astype(np.int16)
    speaker.play(note[: round(FRAME * SAMPLE_RATE)], FRAME)
    lead = len(recorder.hear(FRAME)) / SAMPLE_RATE  # of silence
    heard = recorder.hear(FRAME + STALL)
    assert lead < 0.1
    np.testing.assert_array_equal(heard, note[: len(heard)])
