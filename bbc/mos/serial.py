"""The serial chip's driver: its settings, the cassette motor, and bytes that arrive."""

from bbc.devices import serial as chip
from bbc.devices.hardware import ACIA, SERIAL_ULA
from bbc.mos import addresses as at
from bbc.mos import buffers
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.tables import osbyte

_RECEIVE_RATE, _TRANSMIT_RATE = 7, 8
# The serial ULA's code for 75, 150, 300, 1200, 2400, 4800, 9600 and 19200 baud; 0 asks for 9600.
_RATE_CODES = (4, 7, 3, 5, 1, 6, 2, 4, 0)


def reset(os: Mos) -> None:
    os.hardware.write(ACIA + chip.CONTROL, chip.MASTER_RESET)
    _change_control(os, 0, 0)
    _change_ula(os, chip.MOTOR, 0)


def _change_ula(os: Mos, mask: int, bits: int) -> int:
    old = os.memory[at.SERIAL_ULA]
    os.memory[at.SERIAL_ULA] = new = old & ~mask | bits
    os.hardware.write(SERIAL_ULA, new)
    return old


def _change_control(os: Mos, mask: int, bits: int) -> int:
    old = os.memory[at.SERIAL_CONTROL]
    os.memory[at.SERIAL_CONTROL] = new = old & ~mask ^ bits
    os.hardware.write(ACIA + chip.CONTROL, new)
    return old


def serve(os: Mos) -> bool:
    """Serve the chip's interrupt, if there is one that the program has left to the OS."""
    status = os.hardware.read(ACIA + chip.STATUS) & os.memory[at.SERIAL_MASK]
    if not status & chip.INTERRUPTING:
        return False
    if status & (chip.RECEIVED | chip.CARRIER):
        byte = os.hardware.read(ACIA + chip.DATA)
        if status & chip.OVERRUN:
            signal(os, Event.SERIAL_ERROR, status >> 1, byte)
        elif status & chip.RECEIVED and not os.memory[at.SERIAL_IGNORED]:
            buffers.enter_character(os, buffers.SERIAL_IN, byte)
    elif status & chip.EMPTY:
        _change_control(os, chip.TRANSMITTER, 0)  # there is never anything to send
    else:
        return False
    return True


@osbyte(2)
def select_input(os: Mos) -> None:
    """0 is the keyboard, 1 the serial chip, and 2 the keyboard with the chip still listening."""
    listening = chip.RECEIVE_INTERRUPT * bool(os.x)
    _change_control(
        os, chip.RECEIVE_INTERRUPT | chip.TRANSMITTER, listening | chip.TRANSMIT_INTERRUPT
    )
    os.x, os.memory[at.INPUT_SOURCE] = os.memory[at.INPUT_SOURCE], os.x & 1


@osbyte(_RECEIVE_RATE, _TRANSMIT_RATE)
def set_baud_rate(os: Mos) -> None:
    shift = 3 if os.a == _RECEIVE_RATE else 0
    os.carry = os.x >= len(_RATE_CODES)
    code = _RATE_CODES[-1 if os.carry else os.x]
    os.x = os.y = _change_ula(os, chip.RATE_BITS << shift, code << shift)


@osbyte(137)
def switch_motor(os: Mos) -> None:
    os.x = os.y = _change_ula(os, chip.MOTOR, chip.MOTOR * bool(os.x))


@osbyte(156)
def change_control(os: Mos) -> None:
    os.x = _change_control(os, ~os.y, os.x)
