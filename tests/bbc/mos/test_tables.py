import re

from bbc import Machine, firmware
from bbc.mos.tables import ENTRIES, Trap


def test_the_rom_and_python_number_the_traps_alike():
    source = (firmware.FOLDER / "os" / "traps.inc").read_text(encoding="utf-8")
    assert re.findall(r"TRAP_(\w+)", source) == [trap.name for trap in sorted(Trap)]


def test_every_trap_has_its_call():
    Machine()
    assert set(ENTRIES) == set(Trap)
