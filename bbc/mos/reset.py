"""Power-on, BREAK, CTRL+BREAK and SHIFT+BREAK."""

import textwrap
from enum import IntEnum

from bbc.cpu.kernel import CARRY, ROM, SP, STACK
from bbc.mos import addresses as at
from bbc.mos import buffers, interrupts, serial, softkeys
from bbc.mos.kernel import Mos
from bbc.mos.keyboard import CTRL, SHIFT
from bbc.mos.paged import announce_language
from bbc.mos.tables import Trap, entry, step
from bbc.mos.vdu import variables as v


class Reset(IntEnum):
    SOFT = 0
    POWER_ON = 1
    HARD = 2


# The variables from OSBYTE 166 to 255, as the real machine reports them after power-on.
_FIRST_VARIABLE = at.VARIABLES + at.FIRST_VARIABLE_CALL
_DEFAULTS = bytes.fromhex(
    "90 01 9f 0d a1 02 2b f0 00 03"  # 166: where the OS keeps its tables
    "00 00 ff 0e 0e 01 00 00 00 00 00 ff 04 04 00 ff"  # 176: input, PAGE, ROMs, analogue port
    "56 19 19 19 32 08 00 00 00 00 20 09 00 00 00 00"  # 192: flashing, auto-repeat, Caps Lock
    "00 50 00 03 90 64 06 81 00 00 00 09 1b 01 d0 e0"  # 208: the bell, TAB, ESCAPE, key bases
    "f0 01 80 90 00 00 00 ff ff ff 00 00 00 00 00 00"  # 224: red keys, Escape's effects, streams
    "00 00 64 05 00 01 0a 00 00 00 00 00 00 00 80 ff"  # 240: printer, RAM size, start-up links
)
# From here to the end of the clock, variables outlive the reset.
_KEPT_FROM = {
    Reset.SOFT: at.CURSOR_KEYS + 1,
    Reset.HARD: at.BREAK_INTERCEPT,
    Reset.POWER_ON: v.TV_SHIFT,
}
_OS_ZERO_PAGE, _LANGUAGE_WORKSPACE = 0x90, 0x400
_CLEARS_MEMORY = 0x02  # of *FX200
_NO_BOOT = 0x08  # of the start-up links, which SHIFT reverses
_LINE = 39  # a full line of MODE 7 would add a blank one
_JMP, _RTI = 0x4C, 0x40
_NMI_ROUTINE = 0xD00
_BREAK_KEY = 0xCA  # expands as *KEY10


def _initialise(os: Mos, kind: Reset) -> None:
    memory = os.memory
    os.frames.clear()
    os.queued.clear()
    os.state[SP], os.waiting, os.masked = 0xFF, False, False
    os.store(_OS_ZERO_PAGE, bytes(0x100 - _OS_ZERO_PAGE))
    os.store(at.USERV, os.load(os.word(at.DEFAULT_VECTORS), memory[at.VECTOR_BYTES]))
    os.store(_FIRST_VARIABLE, _DEFAULTS[: _KEPT_FROM[kind] - _FIRST_VARIABLE])
    cleared_from = at.INTERVAL_TIMER if kind == Reset.SOFT else v.TV_SHIFT
    os.store(cleared_from, bytes(v.START - cleared_from))
    os.store(at.BUFFER_OUT, b"\xff" * 2 * len(buffers.BUFFERS))
    if kind != Reset.SOFT:
        memory[at.STARTUP_OPTIONS] = _DEFAULTS[at.STARTUP_OPTIONS - _FIRST_VARIABLE]
    memory[at.LAST_BREAK], memory[_NMI_ROUTINE] = kind, _RTI
    memory[at.DEFAULT_PAGE] = memory[at.PAGE] = os.filing.page >> 8
    os.sockets.catalogue()
    if kind != Reset.SOFT:
        softkeys.clear(os)
        memory[at.LANGUAGE_ROM] = os.sockets.first_language
    os.sockets.select(memory[at.LANGUAGE_ROM])
    os.hardware.reset()
    interrupts.set_up(os)
    serial.reset(os)
    os.sound.reset()
    os.vdu.reset(memory[at.STARTUP_OPTIONS] & 7)


def _intercept(os: Mos, flags: int) -> None:
    if os.memory[at.BREAK_INTERCEPT] == _JMP:
        os.call(at.BREAK_INTERCEPT, flags=flags)


def reset(os: Mos, kind: Reset) -> None:
    if kind == Reset.POWER_ON or os.memory[at.BREAK_EFFECT] & _CLEARS_MEMORY:
        for page in range(_LANGUAGE_WORKSPACE, ROM, 0x100):
            os.store(page + 1, bytes(0xFF))  # OS 1.20 misses the first byte of each page
    _initialise(os, kind)
    buffers.put(os.memory, buffers.KEYBOARD, _BREAK_KEY)
    _intercept(os, 0)
    os.print("\nBBC Computer \a\n\n" if kind == Reset.SOFT else "\nBBC Computer 32K\a\n\n")
    _intercept(os, CARRY)
    no_boot = bool(os.memory[at.STARTUP_OPTIONS] & _NO_BOOT)
    os.then(start_filing, os.keyboard.is_down(SHIFT) == no_boot)
    os.then(announce_language, os.memory[at.LANGUAGE_ROM])


def power_on(os: Mos) -> None:
    os.store(STACK, b"\xff" * (ROM - STACK))  # as the real machine's RAM is, until it is cleared
    reset(os, Reset.POWER_ON)


@entry(Trap.RESET)
def press_break(os: Mos) -> None:
    # As after power-on, which programs imitate with ?&FE4E=127.
    if not os.hardware.system_via.enabled:
        reset(os, Reset.POWER_ON)
    else:
        reset(os, Reset.HARD if os.keyboard.is_down(CTRL) else Reset.SOFT)


def recover(os: Mos, message: str, pause: bool) -> None:
    """A BREAK that says why, and that the program cannot intercept."""
    _initialise(os, Reset.SOFT)
    os.print(f"\nBBC Computer\n\n{textwrap.fill(message, _LINE)}\n\n")
    if pause:
        os.call(at.OSRDCH)
    os.then(start_filing, False)
    os.then(announce_language, os.sockets.first_language)


@step("start-filing")
def start_filing(os: Mos, boot: bool) -> None:
    os.filing.reset(os, boot)
