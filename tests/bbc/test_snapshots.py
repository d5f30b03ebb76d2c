"""Snapshots of every version carry on from where they were taken, and bad ones are refused."""

import hashlib
import json
import lzma
import zlib
from inspect import signature
from pathlib import Path

import pytest

from bbc import Machine, snapshot
from bbc.media import BbcFile, Disc, Tape
from bbc.mos.tables import STEPS
from tests.bbc.driver import answer, at_prompt, hit_break
from tests.corpus import SCREEN_PAGE

FOLDER = Path(__file__).parent
# Taken by the release that wrote version 1, with what it then went on to print and show. The
# states are kept inflated, so that their copies of the ROMs pack together.
VERSION_1 = json.loads(lzma.decompress((FOLDER / "mid-call-version-1.json.xz").read_bytes()))
# A timer's interrupts are counted through IRQ2V, while sideways RAM holds 42 and a note plays.
VERSION_2_PROGRAM = """10P%=&900:[OPT 2:LDA &FE64:INC &70:LDA &FC:RTI
20.swap LDX #4:STX &FE30:LDX &8000:STA &8000:STX &71:LDX #15:STX &FE30:RTS:]
30A%=42:CALL swap:?&70=0:?&206=0:?&207=9:?&FE6B=&40:?&FE64=&4E:?&FE65=&C3:?&FE6E=&C0
40SOUND 1,-15,100,20:K%=INKEY(102):?&FE6E=&40:CALL swap:PRINT "KEPT ";?&71;" TICKS ";?&70
"""


def packed(version, text):
    return b"beebpoker machine snapshot %d\n%s" % (version, zlib.compress(text.encode(), 0))


@pytest.mark.parametrize("sample", VERSION_1["samples"], ids=lambda sample: sample["name"])
def test_version_1_carries_on_from_the_middle_of_a_call(sample):
    machine = Machine.restore(packed(1, sample["state"]))
    assert answer(machine, "", seconds=200) == sample["text"]
    screen = machine.memory[machine.memory[SCREEN_PAGE] << 8 : 0x8000]
    assert hashlib.sha256(screen).hexdigest()[:16] == sample["screen"]


def test_every_step_of_version_1_is_still_known_and_takes_the_same_arguments():
    for name, count in VERSION_1["steps"].items():
        signature(STEPS[name.replace("_", "-")]).bind(*range(count))


def test_a_machine_from_version_1_gains_the_new_devices_and_is_saved_as_version_2():
    old = Machine.restore((FOLDER / "version-1.snapshot").read_bytes())
    assert old.snapshot().startswith(b"beebpoker machine snapshot 2\n")
    machine = Machine.restore(old.snapshot())
    assert "BASIC" in hit_break(machine)
    assert "KEPT 42 TICKS 20" in answer(machine, VERSION_2_PROGRAM + "RUN\n")


def test_the_version_2_sample_carries_on():
    """It was taken half a second into VERSION_2_PROGRAM."""
    machine = Machine.restore((FOLDER / "version-2.snapshot").read_bytes())
    machine.advance(0.02)
    assert machine.sound().any()
    assert answer(machine, "") == "KEPT 42 TICKS 20\n>"


def test_a_snapshot_does_not_depend_on_what_functions_are_called(monkeypatch):
    machine = at_prompt("PRINT 6*")
    before = machine.snapshot()
    for function in STEPS.values():
        monkeypatch.setattr(function, "__name__", "renamed")
        monkeypatch.setattr(function, "__qualname__", "renamed")
    assert machine.snapshot() == before
    assert "42" in answer(Machine.restore(before), "7\n")


def busy_state():
    """With something in every list: files open on both media, and notes queued."""
    files = [BbcFile("A", b"text", 0, 0)]
    machine = at_prompt(tape=Tape(files), disc=Disc.of(files))
    answer(machine, VERSION_2_PROGRAM + 'F=OPENUP"A"\n*TAPE\nF=OPENIN"A":G=OPENOUT"B"\n\nRUN\n')
    machine.type("SOUND 2,-9,9,99:SOUND 2,-9,9,99:VDU 17\nK=INKEY(99)\nMORE")
    machine.advance(0.2)
    machine.paste("AND MORE")
    return snapshot.decode(machine.snapshot())[1]


def places(node, path=()):
    """Each field's holder, key and path. Of a list of like things, the first two stand for all."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    alike = isinstance(node, list) and len(node) > 8
    for key in list(keys)[: 2 if alike else None]:
        yield node, key, (*path, key)
        yield from places(node[key], (*path, key))


def accepted(version, state, wrong_values, monkeypatch):
    """The machines that are restored, with one field at a time replaced by each wrong value."""
    monkeypatch.setattr(snapshot, "decode", lambda _: (version, state))
    for holder, key, path in places(state):
        right = holder[key]
        for holder[key] in wrong_values(right):
            try:
                machine = Machine.restore(b"")
            except ValueError:
                continue
            yield (*path, holder[key]), machine
        holder[key] = right


def of_other_types(right):
    return [1.5, [[]], 7 if isinstance(right, str) else "text"]


def version_1_state():
    sample = next(each for each in VERSION_1["samples"] if each["name"] == "tape-read")
    return snapshot.decode(packed(1, sample["state"]))[1]


def carry_on(machine):
    """Through the keys that `busy_state` left, and then a use of every part."""
    machine.type('\x15PRINT BGET#1:CLOSE#2\n*CAT\n*DISC\nBPUT#17,1:CLOSE#0:SAVE"C"\n*CAT\n')
    machine.advance(0.03)
    machine.frame()
    machine.sound()
    machine.run_until_input(1.5)


def test_no_field_of_any_type_raises_later_in_version_1(monkeypatch):
    """A few of its fields are no longer read."""
    for _, machine in accepted(1, version_1_state(), of_other_types, monkeypatch):
        carry_on(machine)


def test_a_field_of_the_wrong_type_is_refused(monkeypatch):
    assert [path for path, _ in accepted(2, busy_state(), of_other_types, monkeypatch)] == []
