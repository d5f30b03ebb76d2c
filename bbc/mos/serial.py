"""The calls that set up the serial chip and the cassette motor."""

from bbc.mos import addresses as at
from bbc.mos.kernel import Mos
from bbc.mos.tables import osbyte

_RECEIVE_RATE, _TRANSMIT_RATE = 7, 8
_RATE_BITS = 0x07
# The serial ULA's code for 75, 150, 300, 1200, 2400, 4800, 9600 and 19200 baud; 0 asks for 9600.
_RATE_CODES = (4, 7, 3, 5, 1, 6, 2, 4, 0)
_MOTOR = 0x80


def _change_ula(os: Mos, mask: int, bits: int) -> None:
    os.x = os.y = old = os.memory[at.SERIAL_ULA]
    os.memory[at.SERIAL_ULA] = old & ~mask | bits


@osbyte(_RECEIVE_RATE, _TRANSMIT_RATE)
def set_baud_rate(os: Mos) -> None:
    shift = 3 if os.a == _RECEIVE_RATE else 0
    os.carry = os.x >= len(_RATE_CODES)
    _change_ula(os, _RATE_BITS << shift, _RATE_CODES[-1 if os.carry else os.x] << shift)


@osbyte(137)
def switch_motor(os: Mos) -> None:
    _change_ula(os, _MOTOR, _MOTOR * bool(os.x))


@osbyte(156)
def change_control(os: Mos) -> None:
    old = os.memory[at.SERIAL_CONTROL]
    os.memory[at.SERIAL_CONTROL] = old & os.y ^ os.x
    os.x = old
