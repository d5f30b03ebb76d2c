"""Each half of our firmware, paired with Acorn's other half, does what the real machine does."""

import pytest

from tests.corpus import ROMS, programs
from tests.corpus.ours import our_outcome
from tests.peer.modelb import acorn_rom
from tests.peer.record import real_outcome

pytestmark = pytest.mark.parametrize("program", programs(), ids=str)


def test_the_recording_is_what_the_real_machine_does(real, program):
    assert real_outcome(real, program) == program.recorded()


def test_our_basic_under_acorns_os(real, program):
    assert real_outcome(real, program, (ROMS / "basic.rom").read_bytes()) == program.recorded()


def test_acorns_basic_on_our_os(program):
    assert our_outcome(program, acorn_rom("BASIC.ROM")) == program.recorded()
