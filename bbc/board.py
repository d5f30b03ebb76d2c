"""The circuit board: wires the devices together, and runs the 6502 between their needs."""

from array import array
from collections import deque
from dataclasses import asdict
from functools import partial
from typing import Any

from bbc.cpu import Cpu, opcodes
from bbc.cpu.kernel import (
    ADDRESS,
    CYCLES,
    GUARD,
    GUARD_DOWN,
    GUARD_UP,
    HARDWARE,
    INTERRUPT,
    IRQ,
    PC,
    UNDOCUMENTED,
    VECTORED,
    WATCHED,
    A,
    P,
)
from bbc.hardware import Hardware
from bbc.mos import addresses as at
from bbc.mos import reset, screen, sounds
from bbc.mos.clock import Clock, serve_interrupts
from bbc.mos.filing import Filing
from bbc.mos.input import Typist
from bbc.mos.kernel import Frame, Mos, UnsupportedError
from bbc.mos.keyboard import Keyboard
from bbc.mos.output import Transcript
from bbc.mos.paged import Sockets
from bbc.mos.tables import ENTRIES, STEPS, TRAP_OPCODE
from bbc.mos.vdu import Vdu
from bbc.sound import Sound
from bbc.via import Via
from bbc.video import Video

_OS_PAGE = at.OS_ROM >> 8
_DEVICES = "video", "vdu", "sound", "filing"  # those that save their own state


def _keyed(frame: Frame) -> list[list[Any]]:
    keys = {function: key for key, function in STEPS.items()}
    return [[keys[function], *arguments] for function, *arguments in frame.steps]


class Board:
    def __init__(self, core: str, os_rom: bytes, roms: dict[int, bytes], filing: Filing) -> None:
        self.memory = memory = bytearray(at.OS_ROM) + os_rom
        self.cpu = Cpu(memory, core)
        self.cpu.state[WATCHED] = at.WRCHV
        self.os = os = Mos(self.cpu)
        os.clock, os.keyboard, os.typist = Clock(), Keyboard(), Typist()
        os.transcript, os.filing, os.sockets = Transcript(), filing, Sockets(memory, roms)
        os.sound = Sound(sounds.Queues(os), lambda: os.now)
        os.video = Video(memory)
        os.vdu = Vdu(memory, os.video, partial(sounds.bell, os), partial(screen.extend, os))
        self.hardware = Hardware(os)
        self.fault: str | None = None
        self.wakes_at = 0  # the cycle at which the latest sleep was to end
        self._keys_at_fault = -1

    def run(self, deadline: int, until_input: bool = False) -> None:
        """Run to a cycle or, if asked, to the first wait for a key that is not there."""
        os, state, run = self.os, self.cpu.state, self.cpu.run
        clock, polls, memory, perform = os.clock, os.polls, self.memory, os.perform
        polls.stops += 1  # the host may have changed anything
        while state[CYCLES] < deadline:
            if state[CYCLES] >= clock.next_tick:
                clock.tick()
                self._interrupt()
                continue
            stop = run(clock.next_tick if clock.next_tick < deadline else deadline)
            polls.stops += 1
            if not stop:
                continue
            try:
                if stop == UNDOCUMENTED:
                    pc = state[PC]
                    is_trap = pc >= at.OS_ROM and memory[pc] == TRAP_OPCODE
                    if not (is_trap and (call := ENTRIES.get(memory[pc + 1 & 0xFFFF]))):
                        raise self._undocumented(pc)
                    state[PC] = pc + 2
                    perform(call)
                elif stop == HARDWARE:
                    self._access(state[ADDRESS])
                elif stop == VECTORED:
                    os.transcript.codes.append(state[A])
            except UnsupportedError as error:
                self._recover(f"Not supported: {error}")
            if state[IRQ]:
                self._interrupt()
            if os.asleep_until:
                until, os.asleep_until = os.asleep_until, 0
                if until_input and os.waiting:
                    break
                if state[PC] == at.RESUME:
                    self.wakes_at = min(until, clock.next_tick)
                    state[CYCLES] = max(state[CYCLES], min(self.wakes_at, deadline))
        os.transcript.limit()

    def _interrupt(self) -> None:
        os, state = self.os, self.cpu.state
        state[IRQ] = 0
        if not os.clock.flags & os.clock.enabled:
            return
        if state[P] & INTERRUPT:
            state[IRQ] = 1
        elif self.memory[at.IRQ1V + 1] < _OS_PAGE:
            self.cpu.interrupt()
        else:
            os.perform(serve_interrupts)

    def _undocumented(self, pc: int) -> UnsupportedError:
        if pc >= at.OS_ROM:
            return UnsupportedError(f"a jump into Acorn's OS at &{pc:04X}")
        return UnsupportedError(f"opcode &{self.memory[pc]:02X} at &{pc:04X}")

    def _access(self, address: int) -> None:
        """Run one instruction with the device's register standing in memory."""
        memory, state = self.memory, self.cpu.state
        opcode = memory[state[PC]]
        if opcode in opcodes.READERS:
            memory[address] = self.hardware.read(address)
        state[GUARD] = GUARD_DOWN
        self.cpu.run(state[CYCLES] + 1)
        state[GUARD] = GUARD_UP
        value, memory[address] = memory[address], 0xFF
        if opcode in opcodes.WRITERS:
            self.hardware.write(address, value)

    def _recover(self, message: str) -> None:
        # A language ROM that fails before it reads a key would otherwise restart for ever.
        keys = self.os.typist.taken
        pause = keys == self._keys_at_fault
        self.fault, self._keys_at_fault = message, keys + pause
        self.os.perform(partial(reset.recover, message=message, pause=pause))

    def state(self) -> dict[str, Any]:
        os = self.os
        os.transcript.digest()
        return {
            "memory": self.memory,
            "cpu": list(self.cpu.state[: IRQ + 1]),
            "roms": list(os.sockets.roms.items()),
            "socket": os.sockets.latched,
            "calls": [asdict(frame) | {"steps": _keyed(frame)} for frame in os.frames],
            "waiting": os.waiting,
            "clock": asdict(os.clock),
            "typist": asdict(os.typist),
            "parameters": os.transcript.parameters,
            "vias": [asdict(self.hardware.system), asdict(self.hardware.user)],
            **{name: getattr(os, name).state() for name in _DEVICES},
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Keys that were down are up: nobody will release them."""
        os, typist = self.os, state["typist"]
        memoryview(self.memory)[:] = state["memory"]
        memoryview(self.cpu.state)[: IRQ + 1] = array("q", state["cpu"])
        os.sockets.roms, os.sockets.latched = dict(state["roms"]), state["socket"]
        os.frames = [Frame(**frame) for frame in state["calls"]]
        for frame in os.frames:
            frame.steps = [[STEPS[key.replace("_", "-")], *rest] for key, *rest in frame.steps]
        os.waiting, os.clock = state["waiting"], Clock(**state["clock"])
        os.typist = Typist(**typist | {key: deque(typist[key]) for key in ("scripted", "pasted")})
        os.transcript.parameters = state["parameters"]
        self.hardware.system, self.hardware.user = (Via(**via) for via in state["vias"])
        for name in _DEVICES:
            getattr(os, name).restore(state[name])
        os.keyboard.active = True
