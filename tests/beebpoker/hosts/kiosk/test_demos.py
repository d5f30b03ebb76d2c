from bbc.devices.sound_chip import SAMPLE_RATE
from beebpoker.hosts.kiosk.attractions import attractions
from beebpoker.hosts.kiosk.demos import Demo


def test_winding_the_tape_on_never_gives_more_sound_than_a_step_has_time_for():
    demo, lengths = Demo(attractions()["draw"], seed=1), []
    while demo.caption.title != demo.attraction.title:
        demo.advance(0.5)
        lengths.append(len(demo.sound()))
    assert max(lengths) == SAMPLE_RATE // 2
