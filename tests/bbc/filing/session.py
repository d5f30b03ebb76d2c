from bbc import Machine


def switch_on(**options):
    machine = Machine(**options)
    assert machine.run_until_input(5)
    machine.take_transcript()
    return machine


def enter(machine, keys, seconds=60):
    """Type, and give all that is printed until the machine wants more."""
    machine.type(keys)
    assert machine.run_until_input(seconds)
    return machine.take_transcript()


def hit_break(machine, *held):
    for key in (*held, "f12"):
        machine.press(key)
    machine.advance(0.1)
    for key in ("f12", *held):
        machine.release(key)
    return enter(machine, "")
