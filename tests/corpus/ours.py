import re

from bbc import Machine
from bbc.media import read_ssd
from tests.corpus import BREAK, CTRL_BREAK, SECONDS, SHIFT_BREAK

CHORDS = {BREAK: ["f12"], SHIFT_BREAK: ["shift", "f12"], CTRL_BREAK: ["ctrl", "f12"]}


def our_outcome(program, basic_rom=None):
    image = program.disc_image
    machine = Machine(basic_rom=basic_rom, disc=image and read_ssd(image))
    for keys in re.split(f"([{''.join(CHORDS)}])", program.keys):
        for key in CHORDS.get(keys, ()):
            machine.press(key)
        if keys not in CHORDS:
            machine.type(keys)
        assert machine.run_until_input(SECONDS), machine.take_transcript()
        for key in CHORDS.get(keys, ()):
            machine.release(key)
    return program.outcome(machine.take_transcript(), machine.memory)
