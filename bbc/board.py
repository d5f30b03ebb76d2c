"""The circuit board: runs the 6502 from one need of a device or the OS to the next."""

from array import array
from functools import partial
from typing import Annotated, Any

from msgspec import Meta

from bbc.bus import Bus
from bbc.cpu import Cpu, choice
from bbc.cpu.kernel import (
    ADDRESS,
    CYCLES,
    DEADLINE,
    HARDWARE,
    INTERRUPT,
    IRQ,
    JAMMED,
    OPEN,
    PC,
    SP,
    STACK,
    VECTORED,
    WATCHED,
    A,
    P,
)
from bbc.devices.hardware import Hardware, UnsupportedError
from bbc.devices.video.display import FIELD
from bbc.mos import addresses as at
from bbc.mos import interrupts, reset, routine, saving, screen, sounds
from bbc.mos.filing import Filing
from bbc.mos.input import Typist
from bbc.mos.kernel import Mos
from bbc.mos.keyboard import Keyboard
from bbc.mos.output import Transcript, is_held_back
from bbc.mos.paged import Sockets
from bbc.mos.routine import PRINTED
from bbc.mos.sound import Sound
from bbc.mos.tables import ENTRIES, TRAP_OPCODE
from bbc.mos.vdu import Vdu
from bbc.saved import Byte, Cycle, Word, checked
from bbc.scheduler import NEVER

_LONGEST_ACCESS = 16  # cycles, from the start of an instruction to the end of its last stretch
_LONGEST_SLIDE = 16  # bytes, through a gap in the OS ROM: see roms/os/gaps.inc
_PHOTOGRAPH_CYCLES = 16 * 128  # scan lines between two looks at the memory behind the beam
_Memory = Annotated[bytes, Meta(min_length=0x10000, max_length=0x10000)]
_Registers = tuple[Byte, Byte, Byte, Byte, Byte, Word, Cycle]


def must_compile(core: str) -> bool:
    """Whether the next machine with this core will take some seconds to compile it."""
    return choice.must_compile(core, routine.__name__)


class Board:
    def __init__(self, core: str, os_rom: bytes, roms: dict[int, bytes], filing: Filing) -> None:
        self.memory = memory = bytearray(at.OS_ROM) + os_rom
        self.cpu = cpu = Cpu(memory, core, routine.__name__)
        cpu.state[WATCHED] = at.WRCHV
        self.hardware = hardware = Hardware(cpu, roms)
        self._bus, self._scheduler = Bus(cpu, hardware), hardware.scheduler
        self.os = os = Mos(cpu, hardware)
        os.keyboard, os.typist, os.transcript = Keyboard(hardware), Typist(), Transcript()
        os.filing, os.sockets = filing, Sockets(memory, hardware.sockets)
        hardware.serial.next_recording = filing.cassette.next_recording
        os.sound = Sound(hardware.sound_chip, sounds.Queues(os), hardware.scheduler.now)
        os.vdu = Vdu(memory, hardware, partial(sounds.bell, os), partial(screen.extend, os))
        self._routine = routine.Routine(os)
        self.fault: str | None = None
        self.wakes_at = 0  # the cycle at which the latest sleep was to end
        self._irq_unseen_at = 0  # an instruction ended here, too soon to see the line go up
        self._keys_at_fault = -1

    def run(self, deadline: int, until_input: bool = False) -> None:
        """Run to a cycle or, if asked, to the first wait for a key that is not there."""
        os, state, scheduler = self.os, self.cpu.state, self._scheduler
        aided, words = None if is_held_back(os) else self.cpu.run_aided, self._routine.words
        run = aided or self.cpu.run
        polls, memory, perform, call_for = os.polls, self.memory, os.perform, ENTRIES.get
        ring, serve_at_once = scheduler.ring, interrupts.serve_at_once
        polls.stops += 1  # the host may have changed anything
        dozing = False  # in a wait for a key, which the clock's interrupts alone cannot end
        # Whether to hope that the interrupts to come have only counting to do.
        quiet = scheduler.next < deadline and not os.waiting
        while (now := state[CYCLES]) < deadline:
            if now >= scheduler.next:
                ring(now)
            if state[IRQ] and not state[P] & INTERRUPT:
                if now != self._irq_unseen_at:
                    polls.stops += 1
                    # With no program's code to call, the OS's work is done without the 6502.
                    if not (quiet := serve_at_once(os)):
                        self.cpu.interrupt()
                        dozing = False
                    elif os.queued:
                        perform(lambda _: None)
                        dozing = False
                    continue
                stop = run(now + 1)
            elif dozing := dozing and not os.keyboard.active:
                self.wakes_at = scheduler.next
                state[CYCLES] = scheduler.next if scheduler.next < deadline else deadline
                continue
            elif quiet and aided and not os.sound.active:
                stop = self._routine.run_quietly(aided, deadline)
            else:
                stop = run(scheduler.next if scheduler.next < deadline else deadline)
            quiet = False
            if words[PRINTED]:
                self._routine.collect_printing()
            if not stop:
                continue
            try:
                if stop == HARDWARE:
                    stop = self._use_devices(deadline)
                polls.stops += stop != DEADLINE
                if stop == JAMMED:
                    pc = state[PC]
                    is_trap = at.OS_ROM <= pc < 0xFFFF and memory[pc] == TRAP_OPCODE
                    if not (is_trap and (call := call_for(memory[pc + 1]))):
                        raise self._jammed(pc)
                    state[PC] = pc + 2
                    perform(call)
                elif stop == VECTORED:
                    os.transcript.codes.append(state[A])
            except UnsupportedError as error:
                self._recover(f"Not supported: {error}")
            if os.asleep_until:
                until, os.asleep_until, self._irq_unseen_at = os.asleep_until, 0, 0
                if until_input and os.waiting:
                    break
                if state[PC] == at.RESUME and not state[IRQ]:
                    self.wakes_at = min(until, scheduler.next)
                    state[CYCLES] = max(state[CYCLES], min(self.wakes_at, deadline))
                    dozing = os.waiting and not (os.keyboard.active or os.hooked(at.REMV))
        scheduler.ring(state[CYCLES])
        os.transcript.limit()

    def run_watched(self, deadline: int) -> None:
        """Run to a cycle at which the picture may be wanted.

        A game rubs out and redraws behind the beam, so its picture is right only if each part of
        the memory is seen as the beam passes. That changes nothing in the run itself.
        """
        video, state = self.hardware.video, self.cpu.state
        if deadline - state[CYCLES] > 2 * FIELD:
            self.run(deadline - 2 * FIELD)
        while state[CYCLES] < min(deadline, video.followed_until):
            asleep_until = self.wakes_at if state[PC] == at.RESUME else 0
            self.run(min(max(state[CYCLES] + _PHOTOGRAPH_CYCLES, asleep_until), deadline))
            video.photograph()
        self.run(deadline)

    def _use_devices(self, deadline: int) -> int:
        """Run an instruction that touches a device, and on to the next stop that is not for one."""
        os, state, bus, scheduler = self.os, self.cpu.state, self._bus, self._scheduler
        polls, access, run, stop = os.polls, bus.access, self.cpu.run, HARDWARE
        while stop == HARDWARE:
            seen = access()
            if not bus.timeless:
                polls.stops += 1
            elif not bus.wrote:
                polls.stops += 1
                polls.note(os, bus.open_until if state[OPEN] else NEVER)
            end = scheduler.next
            if (seen or state[IRQ]) and not state[P] & INTERRUPT:
                stop = DEADLINE
                if seen:
                    self.cpu.interrupt()
                else:
                    self._irq_unseen_at = state[CYCLES]
            else:
                if state[OPEN]:
                    end = (end if end < bus.open_until else bus.open_until) - _LONGEST_ACCESS
                stop = run(end if end < deadline else deadline)
            if state[OPEN]:
                bus.close()
        return stop

    def notice_keys(self) -> None:
        """Let the OS take a key at once, if it would soon, so that the host can see the result."""
        os = self.os
        if not os.masked and not os.hooked(at.IRQ1V) and os.keyboard.listening:
            os.perform(os.keyboard.interrupt)

    def _jammed(self, pc: int) -> UnsupportedError:
        if pc >= at.OS_ROM:
            # A gap in our ROM lets a few instructions run, so look for the jump that led there.
            word, state = self.os.word, self.cpu.state
            targets = word(word(STACK + 1 + state[SP]) - 1), state[ADDRESS]
            start = next((each for each in targets if 0 <= pc - each <= _LONGEST_SLIDE), pc)
            return UnsupportedError(f"a jump into Acorn's OS at &{start:04X}")
        return UnsupportedError(f"opcode &{self.memory[pc]:02X} at &{pc:04X}")

    def _recover(self, message: str) -> None:
        # A language ROM that fails before it reads a key would otherwise restart for ever.
        keys = self.os.typist.taken
        pause = keys == self._keys_at_fault
        self.fault, self._keys_at_fault = message, keys + pause
        self.os.perform(partial(reset.recover, message=message, pause=pause))

    def state(self) -> dict[str, Any]:
        self._scheduler.ring(self.os.now)
        return {
            "memory": self.memory,
            "cpu": list(self.cpu.state[: CYCLES + 1]),
            "irq_unseen_at": self._irq_unseen_at,
            "devices": self.hardware.state(),
            "os": saving.state(self.os),
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Keys that were down are up: nobody will release them."""
        self.memory[:] = checked(state["memory"], _Memory)
        memoryview(self.cpu.state)[: CYCLES + 1] = array("q", checked(state["cpu"], _Registers))
        self._irq_unseen_at = checked(state["irq_unseen_at"], Cycle)
        self.hardware.restore(state["devices"])
        saving.restore(self.os, state["os"])
