"""A sum that a core must get right before it is trusted with a game."""

from array import array
from collections.abc import Callable

from bbc.cpu.kernel import PC, SLOTS

_START, _TOTAL, _ENOUGH_CYCLES = 0x200, 0x70, 5000
_ADD_1_TO_100 = bytes.fromhex(
    "A2 64"  # LDX #100
    "20 0B 02"  # next: JSR add
    "CA D0 FA"  # DEX : BNE next
    "4C 08 02"  # done: JMP done
    "8A 18 65 70 85 70"  # add: TXA : CLC : ADC total : STA total
    "90 02 E6 71"  # BCC out : INC total+1
    "60"  # out: RTS
)


def check(core: Callable[[bytearray, "array[int]"], Callable[[int], int]]) -> None:
    memory, state = bytearray(0x10000), array("q", [0] * SLOTS)
    memory[_START : _START + len(_ADD_1_TO_100)] = _ADD_1_TO_100
    state[PC] = _START
    core(memory, state)(_ENOUGH_CYCLES)
    if int.from_bytes(memory[_TOTAL : _TOTAL + 2], "little") != sum(range(101)):
        raise RuntimeError("it failed its self-test")
