from itertools import groupby

import pytest

from tests.bbc.driver import answer, at_prompt, running, screen, tap, value

SHOW_CODES = 'REPEAT PRINT;GET;" ";:UNTIL FALSE'


def codes(machine):
    return [int(code) for code in machine.take_transcript().split()]


def test_caps_lock_starts_on_and_toggles():
    machine = at_prompt()
    tap(machine, "a", "B", "capslock", "c", "D", "capslock", "e")
    assert machine.take_transcript() == "ABcDE"


def test_a_program_can_turn_caps_lock_off():
    machine = at_prompt("*FX202,48\n")
    tap(machine, "a")
    assert machine.take_transcript() == "a"


def test_shift_and_caps_lock_together_make_shift_give_lower_case():
    machine = at_prompt()
    tap(machine, "capslock")
    tap(machine, "capslock", "A", holding=["shift"])
    tap(machine, "a")
    assert machine.take_transcript() == "aA"


def test_every_character_types_itself():
    machine = running("?&25A=48:" + SHOW_CODES)
    tap(machine, *map(chr, range(32, 127)), "£", "return", "backspace", "delete", "tab")
    assert codes(machine) == [*range(32, 127), 96, 13, 127, 127, 9]


def test_keys_that_a_bbc_micro_lacks_type_nothing():
    machine = running(SHOW_CODES)
    tap(machine, "é", "€", "home", "alt", "f11", "")
    assert codes(machine) == []


def test_ctrl_makes_control_codes():
    machine = running(SHOW_CODES)
    tap(machine, "g", "\x0c", holding=["ctrl"])
    assert codes(machine) == [7, 12]


def test_red_keys_expand_and_shifted_ones_give_teletext_codes():
    machine = running('OSCLI"KEY0 HI":OSCLI"KEY9 !":' + SHOW_CODES)
    tap(machine, "f10", "f9")
    tap(machine, "f1", holding=["shift"])
    tap(machine, "f2", holding=["ctrl"])
    assert codes(machine) == [*b"HI!", 129, 146]


def test_a_held_key_repeats_after_half_a_second_and_then_every_eight_hundredths():
    machine = running(SHOW_CODES)
    machine.press("X")
    machine.advance(0.47)
    assert len(codes(machine)) == 1
    machine.advance(0.8)
    assert len(codes(machine)) == 10
    machine.release("X")
    machine.advance(1)
    assert codes(machine) == []


def test_fx_11_0_stops_keys_repeating():
    machine = running('OSCLI"FX11,0":' + SHOW_CODES)
    machine.press("X")
    machine.advance(3)
    assert codes(machine) == [88]


# From the table of negative INKEY values in the User Guide.
INKEY = {"shift": -1, "ctrl": -2, "a": -66, "Z": -98, " ": -99, "return": -74, "*": -73, "/": -105}
INKEY |= {"up": -58, "down": -42, "left": -26, "right": -122, "end": -106, "f10": -33, "f4": -21}
INKEY |= {"0": -40, "6": -53, "@": -72, "tab": -97, "backspace": -90, "-": -24, "\\": -121}


@pytest.mark.parametrize(("key", "number"), INKEY.items())
def test_negative_inkey_sees_just_the_key_that_is_down(key, number):
    machine = running("K=INKEY(20):FOR K%=-128 TO -1:IF INKEY(K%) PRINT;K%:NEXT ELSE NEXT")
    machine.press(key)
    machine.advance(0.45)
    assert machine.take_transcript().split(">")[0].split() == [str(number)]


def test_a_tap_between_two_frames_is_seen_by_a_scan():
    machine = running('REPEAT UNTIL INKEY(-99):PRINT "FIRE"')
    tap(machine, " ")
    assert "FIRE" in machine.take_transcript()


def test_a_key_can_be_read_from_the_via_itself():
    machine = at_prompt()
    machine.press("ctrl")
    answer(machine, "?&FE40=3:?&FE4F=1:A=?&FE4F:?&FE4F=0:B=?&FE4F\n")
    assert (value(machine, "A"), value(machine, "B")) == ("129", "0")


@pytest.mark.parametrize("line", ["REPEAT UNTIL 0", "K=GET", "K=INKEY(999)", "INPUT A"])
def test_escape_stops_whatever_is_running(line):
    machine = running(line + ":REM")
    tap(machine, "escape")
    assert machine.take_transcript().endswith("Escape\n>")


def test_escape_frees_a_program_held_up_by_a_full_sound_queue():
    machine = running("REPEAT SOUND 1,-15,9,255:UNTIL 0")
    tap(machine, "escape")
    machine.advance(0.1)
    assert machine.waiting
    assert machine.sound().size == 0


def test_copy_retypes_what_is_on_the_screen():
    machine = at_prompt("CLS\nPRINT 6*7\n")
    tap(machine, "up", "up", *["end"] * 9, "0", "return")
    assert machine.take_transcript().split() == ["PRINT", "6*70", "420", ">"]


def test_paged_mode_waits_for_shift():
    machine = running("VDU 14:FOR I%=1 TO 30:PRINT I%:NEXT")
    machine.advance(2)
    assert "30" not in screen(machine).split()[-2:]
    machine.press("shift")
    assert machine.run_until_input(2)


def test_ctrl_and_shift_hold_a_listing():
    machine = running("REPEAT PRINT TIME:UNTIL FALSE")
    machine.press("ctrl")
    machine.press("shift")
    machine.advance(1)
    assert machine.take_transcript().count("\n") == 1
    machine.release("shift")
    machine.advance(1)
    assert machine.take_transcript().count("\n") > 9


def test_break_then_old_gets_the_program_back():
    machine = at_prompt('10PRINT "BACK"\nMODE 2\n')
    tap(machine, "f12")
    assert screen(machine) == "BBC Computer\n\nBASIC\n\n>"
    assert "BACK" not in answer(machine, "LIST\n")
    assert "\nBACK\n" in answer(machine, "OLD\nRUN\n")


def test_break_stops_machine_code_that_has_masked_interrupts():
    machine = running("P%=&900:[OPT 2:SEI:JMP P%:]:CALL &900")
    tap(machine, "f12")
    assert machine.run_until_input(1)


def test_ctrl_break_forgets_the_red_keys_and_the_time():
    machine = at_prompt("*KEY1 KEPT\nTIME=9999\n")
    tap(machine, "f12", "f1")
    assert screen(machine).endswith(">KEPT")
    tap(machine, "f12", holding=["ctrl"])
    tap(machine, "f1")
    assert screen(machine) == "BBC Computer 32K\n\nBASIC\n\n>"
    assert value(machine, "TIME<100") == "-1"


def test_a_long_paste_arrives_whole_in_an_inkey_loop():
    machine = running("S%=0:REPEAT K%=INKEY(0):S%=S%-(K%>0)*K%:UNTIL K%=33:PRINT S%")
    machine.paste("ab\r\n" * 500 + "!")
    assert machine.run_until_input(20)
    assert machine.take_transcript().split()[0] == str(sum(b"ab\r") * 500 + 33)


def test_escape_drops_the_rest_of_a_paste():
    machine = at_prompt()
    machine.paste("REM\n" * 1000)
    tap(machine, "escape")
    assert machine.waiting
    assert not machine.pasting


def test_scripted_keys_are_not_given_to_inkey():
    machine = at_prompt()
    assert answer(machine, "PRINT;INKEY(5);GET\nA").splitlines()[1] == "-165"


def test_the_last_key_shows_without_bit_7_as_it_goes_down_and_as_it_comes_up():
    """The sequence is the real machine's. Games wait for either form."""
    machine, seen = running("REPEAT UNTIL FALSE"), []
    for change in machine.press, machine.release:
        change("1")
        for _ in range(100):
            machine.advance(0.001)
            seen.append(machine.memory[0xEC])
    assert [number for number, _ in groupby(seen)] == [0x30, 0xB0, 0x30, 0]


@pytest.mark.parametrize("poke", ["", ":?&FE43=255", ":?&FE40=0", ":?&FE40=3", ":?&FE42=7"])
def test_testing_a_key_leaves_the_devices_the_same_by_the_short_way(monkeypatch, poke):
    def devices_after_scans():
        machine = at_prompt(f"A=INKEY-1{poke}:A=INKEY-99:A=INKEY-66\n")
        return machine._board.hardware.state(), value(machine, "A")

    short = devices_after_scans()
    monkeypatch.setattr("bbc.mos.keyboard._AFTER_SCAN", None)
    assert short == devices_after_scans()
