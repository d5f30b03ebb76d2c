import re

from bbc import Machine, firmware
from bbc.mos.tables import ENTRIES, STEPS, Trap


def test_the_rom_and_python_number_the_traps_alike():
    source = (firmware.FOLDER / "os" / "traps.inc").read_text(encoding="utf-8")
    assert re.findall(r"TRAP_(\w+)", source) == [trap.name for trap in sorted(Trap)]


def test_every_trap_has_its_call():
    Machine()
    assert set(ENTRIES) == set(Trap)


def test_every_step_that_a_version_1_snapshot_may_name_still_exists():
    names = """announce_language await_ctrl_shift await_frame await_shift call_6502 edit_line
    enter_language finish_key_test finish_offered_byte finish_offered_command finish_service
    insist_on_known jump_6502 offer_service pass_service_on queue_note raise_error read_key
    return_reply start_filing take_from_file take_from_hook wait_for wait_until"""
    assert set(names.split()) <= set(STEPS)
