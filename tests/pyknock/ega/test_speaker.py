import numpy as np

from pyknock.ega import Speaker


def test_concert_a_is_a_square_wave_of_440_cycles_a_second():
    speaker = Speaker()
    speaker.play("A4:1000")
    samples = np.concatenate([speaker.advance(1 / 60) for _ in range(60)])
    assert len(samples) == 44_100
    assert len(set(samples)) == 2
    assert np.count_nonzero(np.diff(samples) > 0) in (439, 440)
    assert not speaker.advance(1).size


def test_a_tune_that_passes_while_muted_is_not_heard_later():
    speaker = Speaker()
    speaker.muted = True
    speaker.play("C4:100")
    assert not speaker.advance(0.2).size
    speaker.muted = False
    assert not speaker.advance(0.2).size
