import re

from bbc import Machine, firmware
from bbc.mos.tables import ENTRIES, STEPS, Trap


def test_the_rom_and_python_number_the_traps_alike():
    source = (firmware.FOLDER / "os" / "traps.inc").read_text(encoding="utf-8")
    assert re.findall(r"TRAP_(\w+)", source) == [trap.name for trap in sorted(Trap)]


def test_every_trap_has_its_call():
    Machine()
    assert set(ENTRIES) == set(Trap)


def test_every_step_that_a_version_1_snapshot_may_name_is_still_there():
    """None of their keys may be taken out or changed."""
    names = """
    announce_language await_ctrl_shift await_frame await_return await_shift build_line call_6502
    check_for_return dump_byte edit_line enter_language finish_key_test finish_offered_byte
    finish_offered_command finish_service insist_on_known jump_6502 keep_handle offer_service
    pass_service_on play_file play_recording queue_note raise_error read_key record_file
    return_filing_x return_reply start_filing start_utility stop_if_escaped store_block
    take_answer take_from_file take_from_hook take_over_filing type_byte wait_for wait_until
    wind_until
    """
    assert set(STEPS) >= set(names.replace("_", "-").split())
