import pytest

from tests.bbc.driver import at_prompt
from tests.bbc.mos.wild_calls import CALLS_IN_A_PROGRAM, play


@pytest.mark.parametrize("seed", range(12))
def test_no_call_raises_whatever_has_been_poked(seed):
    assert len(list(play(seed))) >= CALLS_IN_A_PROGRAM


def test_clearing_a_window_that_is_poked_inside_out_does_not_turn_time_back():
    machine = at_prompt()
    machine.type("VDU28,0,24,0,0:?&308=250:CLS:?&308=0:?&70=1\n")
    latest = machine.cycles
    while not machine.memory[0x70]:
        machine.step(whole_wait=True)
        assert machine.cycles >= latest
        latest = machine.cycles
