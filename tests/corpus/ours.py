from bbc import Machine
from bbc.media import read_ssd
from tests.corpus import SECONDS


def our_outcome(program, basic_rom=None):
    image = program.disc_image
    machine = Machine(basic_rom=basic_rom, disc=image and read_ssd(image))
    machine.type(program.keys)
    assert machine.run_until_input(SECONDS), machine.take_transcript()
    return program.outcome(machine.take_transcript(), machine.memory)
