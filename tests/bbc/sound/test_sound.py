import numpy as np
import pytest

from bbc.cpu import HZ
from bbc.devices.sound_chip import SAMPLE_RATE
from bbc.mos.clock import TICK
from tests.bbc.driver import answer, at_prompt, running
from tests.bbc.sound.tunes import SECONDS, TUNES, Score, recorded


def loudest_frequency(samples):
    return np.argmax(abs(np.fft.rfft(samples))) * SAMPLE_RATE / len(samples)


def second_of(line):
    machine = running("K=INKEY(40):" + line)
    machine.advance(0.5)
    machine.advance(1)
    return machine.sound()


@pytest.mark.parametrize("name", TUNES)
def test_the_chip_is_told_what_the_real_machine_tells_it(name):
    machine, score = at_prompt("K=INKEY(40)\n"), Score()
    machine.type(TUNES[name] + "\n")
    for tick in range(SECONDS * 100):
        machine.advance(0.01)
        score.listen(tick * TICK, machine._os.sound.chip.registers)
    assert score.lines() == recorded()[name]


def test_a_tone_is_125_kilohertz_over_its_period():
    assert loudest_frequency(second_of("SOUND 1,-15,89,255")) == round(125_000 / 278)


def test_each_step_of_volume_is_two_decibels():
    loud, soft = (second_of(f"SOUND 1,{volume},89,255").std() for volume in (-15, -10))
    assert 20 * np.log10(loud / soft) == pytest.approx(10, abs=0.1)


def test_periodic_noise_follows_channel_one_a_fifteenth_as_fast():
    spectrum = abs(np.fft.rfft(second_of("SOUND 1,0,208,255:SOUND 0,-15,3,255")))
    assert np.argmax(spectrum[:250]) == pytest.approx(125_000 / 50 / 15, abs=1)


def test_white_noise_has_no_pitch():
    power = abs(np.fft.rfft(second_of("SOUND 0,-15,4,255"))) ** 2
    assert power.max() < power.sum() / 100


def test_a_program_can_write_to_the_chip_itself():
    write = "?&FE43=255:?&FE4F={}:?&FE40=0:?&FE40=8"
    samples = second_of(":".join(write.format(byte) for byte in (0x8D, 0x07, 0x90)))
    assert loudest_frequency(samples) == 125_000 / 0x7D


def test_a_program_can_play_samples_as_the_volume_of_a_tone_too_high_to_hear():
    write = "LDA #{}:STA &FE4F:LDA #0:STA &FE40:LDA #8:STA &FE40:"
    wait = "LDX #200:DEX:BNE P%-1:"  # with the writes, 1,024 or 1,025 cycles
    start = "SEI:LDA #255:STA &FE43:" + write.format(0x81) + write.format(0)
    machine = at_prompt(f"P%=&900:[OPT 2:{start}]\n")
    answer(machine, f"[OPT 2:.L {write.format(0x90)}{wait}{write.format(0x9F)}{wait}JMP L:]\n")
    machine.advance(0.5)
    machine.type("CALL &900\n")
    machine.advance(0.2)
    machine.advance(1)
    samples = machine.sound()
    assert loudest_frequency(samples) == pytest.approx(HZ / 2050, rel=0.01)
    assert samples.std() > 2000


def test_a_note_is_the_same_however_the_frames_fall():
    def heard(frames):
        machine, pieces = running("SOUND 2,-15,100,255"), []
        for seconds in frames:
            machine.advance(seconds)
            pieces.append(machine.sound())
        return np.concatenate(pieces).astype(int)

    assert abs(heard([0.02] * 10) - heard([0.003, 0.19, 0.007])).max() <= 1


def test_the_machine_beeps_when_switched_on_and_is_then_silent():
    machine = at_prompt()
    machine.advance(0.5)
    assert machine.sound().size == SAMPLE_RATE // 2
    machine.advance(0.5)
    assert machine.sound().size == 0


def test_fx_210_silences_it():
    assert second_of('OSCLI"FX210,1":SOUND 1,-15,89,255').size == 0
