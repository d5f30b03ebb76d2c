"""The devices at &FC00-&FEFF, as far as programs that bypass the OS can use them here."""

from bbc.mos.clock import TICK
from bbc.mos.kernel import Mos, UnsupportedError
from bbc.via import (
    DDRA,
    DDRB,
    IER,
    IFR,
    ORA,
    ORA_QUIET,
    ORB,
    SET,
    T1C_H,
    T1L_H,
    T2C_H,
    T2C_L,
    TIMER_FLAGS,
    Via,
)

SHEILA = 0xFE00
_CRTC, _ACIA, _SERIAL_ULA, _VIDEO_ULA, _ROM_LATCH = 0xFE00, 0xFE08, 0xFE10, 0xFE20, 0xFE30
_SYSTEM_VIA, _USER_VIA, _DISC, _ECONET = 0xFE40, 0xFE60, 0xFE80, 0xFEA0
_ANALOGUE, _TUBE = 0xFEC0, 0xFEE0
_ANALOGUE_AT_REST = 0x40, 0x80, 0, 0  # the conversion is done, and its result is half way
_SERIAL_PATIENCE = 500  # reads; a sweep through memory makes eight


# Outputs of the latch on the system VIA's port B.
_SOUND_WRITE, _WRAP_LOW, _WRAP_HIGH = 0, 4, 5
_WRAP_SIZES = 0x4000, 0x2000, 0x5000, 0x2800
_NO_BUTTONS = 0xF0


def _unsupported(device: str, address: int) -> UnsupportedError:
    return UnsupportedError(f"{device} at &{address:04X}")


class Hardware:
    def __init__(self, os: Mos) -> None:
        self._os = os
        self.system, self.user = Via(), Via()
        self.system.registers[DDRB], self.system.registers[DDRA] = 0x0F, 0x7F
        self.user.registers[DDRA] = 0xFF
        self._serial_reads = 0

    def read(self, address: int) -> int:
        if _CRTC <= address < _ACIA:
            return self._os.video.read(address)
        if _ACIA <= address < _SERIAL_ULA:
            return self._read_serial(address)
        if _SYSTEM_VIA <= address < _USER_VIA:
            return self._read_system(address % 16)
        if _USER_VIA <= address < _DISC:
            return self.user.read(address % 16, self._os.now)
        if _DISC <= address < _ECONET:
            return 0  # an idle 8271, for a menu that asks which controller is fitted
        if _ANALOGUE <= address < _TUBE:
            return _ANALOGUE_AT_REST[address % 4]
        return 0xFF if address < SHEILA else 0xFE  # nothing drives the bus

    def write(self, address: int, value: int) -> None:
        os = self._os
        if _CRTC <= address < _ACIA or _VIDEO_ULA <= address < _ROM_LATCH:
            os.video.write(address, value)
        elif _ROM_LATCH <= address < _SYSTEM_VIA:
            os.sockets.latch(value)
        elif _SYSTEM_VIA <= address < _USER_VIA:
            self._write_system(address, value)
        elif _USER_VIA <= address < _DISC:
            if address % 16 == IER and value & SET and value & sum(TIMER_FLAGS.values()):
                raise _unsupported("VIA timer interrupts", address)
            self.user.write(address % 16, value, os.now)
        elif _DISC <= address < _ECONET:
            raise _unsupported("the disc controller", address)

    def _read_serial(self, address: int) -> int:
        """A passing read is harmless. A program that keeps asking would wait for ever."""
        self._serial_reads = (self._serial_reads + 1) % _SERIAL_PATIENCE
        if not self._serial_reads:
            raise _unsupported("the serial chip", address)
        return 0

    def _read_system(self, register: int) -> int:
        os, clock = self._os, self._os.clock
        if register == IFR:
            return clock.flags | self.system.read(IFR, os.now) | SET * bool(clock.interrupting)
        if register == IER:
            return clock.enabled | SET
        if register in (ORA, ORA_QUIET):
            key = self.system.registers[ORA] & 0x7F
            return key | os.keyboard.is_down(key) << 7
        if register == ORB:
            return self.system.registers[ORB] | _NO_BUTTONS
        self.system.expiry[0] = os.now + (clock.next_tick - os.now) % TICK
        return self.system.read(register, os.now)

    def _write_system(self, address: int, value: int) -> None:
        os, clock, register = self._os, self._os.clock, address % 16
        if register in (T1C_H, T1L_H) or (register == T2C_H and clock.enabled & TIMER_FLAGS[T2C_L]):
            raise _unsupported("VIA timer interrupts", address)
        self.system.write(register, value, os.now)
        if register == IFR:
            clock.flags &= ~value
        elif register == IER:
            clock.enabled = clock.enabled | value & 0x7F if value & SET else clock.enabled & ~value
        elif register == ORB:
            self._latch(value & 7, value >> 3 & 1)

    def _latch(self, output: int, level: int) -> None:
        os = self._os
        if output == _SOUND_WRITE and not level:
            os.sound.chip.write(os.now, self.system.registers[ORA])
        elif output in (_WRAP_LOW, _WRAP_HIGH):
            bit = output - _WRAP_LOW
            index = _WRAP_SIZES.index(os.video.wrap_size) & ~(1 << bit) | level << bit
            os.video.wrap_size = _WRAP_SIZES[index]
