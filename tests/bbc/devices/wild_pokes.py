"""Writes every value to every device register, in a seeded order, while a program runs.

`python -m tests.bbc.devices.wild_pokes 5` does so with five seeds in each mode, looks far more
often, and gives the processor time of the slowest frame.
"""

import random
import sys
import time
from contextlib import suppress

from bbc import Machine
from bbc.devices.hardware import CRTC, UnsupportedError
from bbc.media import BbcFile, Tape
from tests.bbc.driver import at_prompt

FRAME = 0.02
CRTC_REGISTERS = 32  # that can be selected, of which 18 exist
PROGRAM = "MODE {}:REPEAT PRINT TIME;ADVAL 1;INKEY 0;:SOUND 17,-15,TIME,1:UNTIL FALSE\n"
LOOKS_IN_A_LIFE = 6  # a wrecked machine soon stops using its devices, so it is started afresh


def registers(hardware):
    """The writes that reach each, but for the last one's value."""
    distinct = {port: address for address, port in hardware.ports.items()}
    crtc = [([(CRTC, number)], CRTC + 1) for number in range(CRTC_REGISTERS)]
    return crtc + [([], address) for address in distinct.values()]


def play(mode, seed, looks):
    """Yields each register and value as it is written, and None after each frame."""
    rng = random.Random(seed * 8 + mode)
    machine = at_prompt(tape=Tape([BbcFile("A", bytes(300))]))
    machine.type(PROGRAM.format(mode))
    machine.advance(0.2)
    start, hardware = machine.snapshot(), machine._board.hardware
    pokes = [(*register, value) for register in registers(hardware) for value in range(256)]
    rng.shuffle(pokes)
    for look in range(looks):
        for before, address, value in pokes[look::looks]:
            with suppress(UnsupportedError):  # the disc controller's
                for write in *before, (address, value):
                    hardware.write(*write)
            assert hardware.read(address) in range(256)
            yield address, value
            if rng.random() < 0.02:
                machine.step()
        machine.advance(FRAME)
        pixels, palette = machine.frame()
        assert pixels.size
        assert pixels.max() < len(palette)
        machine.sound()
        yield None
        if look % LOOKS_IN_A_LIFE == LOOKS_IN_A_LIFE - 1:
            Machine.restore(machine.snapshot())
            machine = Machine.restore(start)
            hardware = machine._board.hardware


def main(seeds):
    slowest = 0
    for seed in range(seeds):
        for mode in range(8):
            for poke in play(mode, seed, looks=300):
                if poke:
                    start = time.process_time()
                else:
                    slowest = max(slowest, time.process_time() - start)
    print(f"The slowest frame took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main(int(sys.argv[1]))
