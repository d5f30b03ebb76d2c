"""Short ways to put a machine through something."""

from bbc import Machine
from bbc.mos.vdu.readback import read_text


def at_prompt(keys="", **options):
    machine = Machine(**options)
    answer(machine, keys)
    return machine


def answer(machine, keys, seconds=60):
    """What the machine prints, echo and all, once it has had the keys."""
    machine.type(keys)
    assert machine.run_until_input(seconds), machine.take_transcript()
    return machine.take_transcript()


def value(machine, expression):
    return answer(machine, f"PRINT;{expression}\n").splitlines()[-2]


def running(line, **options):
    machine = at_prompt(**options)
    machine.type(line + "\n")
    machine.advance(0.2)
    machine.take_transcript()
    return machine


def tap(machine, *keys, holding=()):
    for modifier in holding:
        machine.press(modifier)
    for key in keys:
        machine.press(key)
        machine.release(key)
        machine.advance(0.05)
    for modifier in holding:
        machine.release(modifier)


def screen(machine):
    return "\n".join(read_text(machine.memory)).strip()


def hit_break(machine, *held):
    """What the machine prints, from BREAK to the next wait for a key."""
    tap(machine, "f12", holding=held)
    return answer(machine, "")
