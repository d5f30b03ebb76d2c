"""ADVAL, and the calls that reach devices and memory for a program."""

from bbc.cpu.kernel import CARRY
from bbc.mos import addresses as at
from bbc.mos import analogue, buffers
from bbc.mos.kernel import Mos
from bbc.mos.tables import osbyte, osword

_FRED = 0xFC00  # JIM and SHEILA are the next two pages
_ACCESS_CYCLES = 18


@osbyte(118, 123, 158, 159)
def accept(os: Mos) -> None:
    """Lamps, the printer and speech: there is nothing here for them to act on."""
    os.polls.excuse()


@osbyte(128)
def adval(os: Mos) -> None:
    buffer = os.x ^ 0xFF
    if buffer in buffers.BUFFERS:
        if buffer == buffers.KEYBOARD:
            os.typist.offer_pasted(os)
        wants_space = buffer > buffers.SERIAL_IN
        if os.hooked(at.CNPV):
            os.call(os.word(at.CNPV), os.a, buffer, os.y, CARRY * wants_space)
            os.then(buffers.return_reply)
            return
        os.xy = (buffers.space if wants_space else buffers.count)(os.memory, buffer)
        os.charge(30)
    else:
        os.xy = analogue.read(os, os.x)
    os.polls.note(os)


@osbyte(*range(146, 152))
def access_device(os: Mos) -> None:
    """Read or write FRED, JIM or SHEILA."""
    page, writing = divmod(os.a - 146, 2)
    address = _FRED + (page << 8) + os.x
    os.charge(_ACCESS_CYCLES)
    if writing:
        os.hardware.write(address, os.y)
    else:
        os.y = os.hardware.read(address)


@osword(5)
def read_memory(os: Mos) -> None:
    os.store(os.xy + 4, os.load(os.word(os.xy), 1))


@osword(6)
def write_memory(os: Mos) -> None:
    os.store(os.word(os.xy), os.load(os.xy + 4, 1))
