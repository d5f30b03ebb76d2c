from oaknut.basic import tokenise

from bbc import Machine
from bbc.statement_tracer import traced_machine

LISTING = '10A%=1:IF A%=2 THEN PRINT "no" ELSE B%=2\n20END:C%=3\n'


def run(machine):
    machine.type(LISTING + "RUN\n")
    assert machine.run_until_input(10)
    return machine


def test_it_notes_just_the_statements_that_run_and_takes_no_cycles():
    program, started = tokenise(LISTING), set()
    traced = run(traced_machine(program, 0xE00, started))
    wanted = b"A%=1", b"\xe7", b"B%=2", b"\xe0"  # IF and END
    assert {offset for offset in started if offset >= 0} == set(map(program.index, wanted))
    assert traced.cycles == run(Machine()).cycles
