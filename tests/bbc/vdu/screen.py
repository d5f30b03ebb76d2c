"""A VDU driver and video hardware with no processor, for tests."""

from pathlib import Path

from bbc.cpu import Cpu
from bbc.devices.hardware import SYSTEM_VIA, Hardware
from bbc.devices.via import DDRB
from bbc.mos.vdu import Vdu
from bbc.mos.vdu import variables as v
from bbc.mos.vdu.font import ROM_FONT

ROMS = Path(__file__).parents[3] / "roms"
FONT = (ROMS / "font.bin").read_bytes()


def words(*values):
    return b"".join((value & 0xFFFF).to_bytes(2, "little") for value in values)


def plot(code, x, y):
    return bytes([25, code]) + words(x, y)


class Screen:
    def __init__(self, mode=7):
        self.memory = bytearray(0x10000)
        self.memory[ROM_FONT : ROM_FONT + len(FONT)] = FONT
        self.memory[v.FLASH_FIRST_PERIOD] = self.memory[v.FLASH_SECOND_PERIOD] = 25
        self.bells = 0
        hardware = Hardware(Cpu(self.memory, "py65"), {})
        hardware.write(SYSTEM_VIA + DDRB, 0x0F)
        self.video = hardware.video
        self.vdu = Vdu(self.memory, hardware, self._ring)
        self.vdu.reset(mode)

    def _ring(self):
        self.bells += 1

    def vsync(self):
        self.video.fields += 1
        self.vdu.vsync()

    def send(self, *items):
        """Codes, bytes and text. Returns the cycles taken."""
        cycles = 0
        for item in items:
            codes = item.encode("latin-1") if isinstance(item, str) else item
            cycles += sum(map(self.vdu.write, [codes] if isinstance(codes, int) else codes))
        return cycles

    @property
    def pixels(self):
        return self.video.frame()[0]
