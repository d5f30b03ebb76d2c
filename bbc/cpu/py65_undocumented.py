"""The undocumented opcodes for py65, made where they can be from its own documented ones."""

from collections.abc import Callable
from functools import partial
from typing import Any

from py65.devices.mpu6502 import MPU

from bbc.cpu import kernel as k
from bbc.cpu.opcodes import UNDOCUMENTED, UNDOCUMENTED_NAMES
from bbc.cpu.py65_bus import Addressing

_Operation = Callable[[Any, Addressing], None]

# py65's name for each way of finding an address, and the operand's length.
_MODES = {
    k.IMPLIED: ("ProgramCounter", 0),
    k.IMMEDIATE: ("ProgramCounter", 1),
    k.ZP: ("ZeroPageAddr", 1),
    k.ZP_INDEXED: ("ZeroPageXAddr", 1),
    k.ZP_INDEXED | k.BY_Y: ("ZeroPageYAddr", 1),
    k.ABSOLUTE: ("AbsoluteAddr", 2),
    k.ABS_INDEXED: ("AbsoluteXAddr", 2),
    k.ABS_INDEXED | k.BY_Y: ("AbsoluteYAddr", 2),
    k.IND_X: ("IndirectXAddr", 1),
    k.IND_Y | k.BY_Y: ("IndirectYAddr", 1),
}


def _both(modify: Any, use: Any, mpu: Any, addressing: Addressing) -> None:
    """Change a byte of memory, then give the new byte to an operation on A."""
    address, a = addressing(), mpu.a
    mpu.a = mpu.ByteAt(address)
    modify(mpu, None)
    mpu.memory[address] = value = mpu.a
    read, mpu.a, mpu.ByteAt = mpu.ByteAt, a, lambda _: value  # ROM would give the old byte
    use(mpu, lambda: address)
    mpu.ByteAt = read


def _lax(mpu: Any, addressing: Addressing) -> None:
    if addressing == mpu.ProgramCounter:
        mpu.a |= k.LEAKING_BITS
        mpu.opAND(addressing)
    else:
        mpu.opLDA(addressing)
    mpu.x = mpu.a


def _las(mpu: Any, addressing: Addressing) -> None:
    mpu.a = mpu.x = mpu.sp = mpu.ByteAt(addressing()) & mpu.sp
    mpu.FlagsNZ(mpu.a)


def _sax(mpu: Any, addressing: Addressing) -> None:
    address = addressing()
    mpu.memory[address] = mpu.a & mpu.x


def _ane(mpu: Any, addressing: Addressing) -> None:
    mpu.a = (mpu.a | k.LEAKING_BITS) & mpu.x
    mpu.opAND(addressing)


def _anc(mpu: Any, addressing: Addressing) -> None:
    mpu.opAND(addressing)
    mpu.p = mpu.p & ~k.CARRY | mpu.a >> 7


def _alr(mpu: Any, addressing: Addressing) -> None:
    mpu.opAND(addressing)
    mpu.opLSR(None)


def _arr(mpu: Any, addressing: Addressing) -> None:
    mpu.opAND(addressing)
    tens, units = divmod(mpu.a, 16)
    mpu.opROR(None)
    mpu.p = mpu.p & ~k.OVERFLOW | (mpu.a ^ mpu.a << 1) & k.OVERFLOW
    carry = tens >= (5 if mpu.p & k.DECIMAL else 8)
    mpu.p = mpu.p & ~k.CARRY | carry
    if mpu.p & k.DECIMAL:
        mpu.a = mpu.a + 0x60 * carry & 0xF0 | mpu.a + 6 * (units >= 5) & 0x0F


def _sbx(mpu: Any, addressing: Addressing) -> None:
    mpu.opCMPR(addressing, mpu.a & mpu.x)
    mpu.x = (mpu.a & mpu.x) - mpu.ByteAt(addressing()) & 0xFF


def _store_with_page(mpu: Any, addressing: Addressing, value: int) -> None:
    """The byte and the address's page spoil each other."""
    indirect = addressing == mpu.IndirectYAddr
    page, low = divmod(mpu.WrapAt(mpu.ImmediateByte()) if indirect else mpu.WordAt(mpu.pc), 256)
    low += mpu.x if addressing == mpu.AbsoluteXAddr else mpu.y
    value &= page + 1
    address = (value if low > 0xFF else page) << 8 | low & 0xFF
    mpu.pass_devices(page << 8 | low & 0xFF, address)
    if address >= k.ROM:
        mpu.above_ram(address)
    mpu.memory[address] = value


def _tas(mpu: Any, addressing: Addressing) -> None:
    _store_with_page(mpu, addressing, mpu.a & mpu.x)
    mpu.sp = mpu.a & mpu.x


_OPERATIONS: dict[str, _Operation] = {
    "SLO": partial(_both, MPU.opASL, MPU.opORA),
    "RLA": partial(_both, MPU.opROL, MPU.opAND),
    "SRE": partial(_both, MPU.opLSR, MPU.opEOR),
    "RRA": partial(_both, MPU.opROR, MPU.opADC),
    "DCP": partial(_both, MPU.opDECR, lambda mpu, addressing: MPU.opCMPR(mpu, addressing, mpu.a)),
    "ISC": partial(_both, MPU.opINCR, MPU.opSBC),
    "LAX": _lax,
    "LAS": _las,
    "SAX": _sax,
    "ANE": _ane,
    "ANC": _anc,
    "ALR": _alr,
    "ARR": _arr,
    "SBX": _sbx,
    "SHA": lambda mpu, addressing: _store_with_page(mpu, addressing, mpu.a & mpu.x),
    "SHX": lambda mpu, addressing: _store_with_page(mpu, addressing, mpu.x),
    "SHY": lambda mpu, addressing: _store_with_page(mpu, addressing, mpu.y),
    "TAS": _tas,
    "SBC": lambda mpu, addressing: mpu.opSBC(addressing),
    "NOP": lambda mpu, addressing: mpu.ByteAt(addressing()),
}


def _handle(operation: _Operation, addressing: str, length: int, mpu: Any) -> None:
    operation(mpu, getattr(mpu, addressing))
    mpu.pc += length


HANDLERS = {
    code: partial(_handle, _OPERATIONS[name], *_MODES[UNDOCUMENTED[code].mode])
    for code, name in UNDOCUMENTED_NAMES.items()
}
