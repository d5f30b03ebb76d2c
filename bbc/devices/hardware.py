"""All the devices, wired together and found by their addresses in &FC00-&FEFF."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bbc.cpu import Cpu
from bbc.cpu.kernel import CYCLES, IO_END, IRQ
from bbc.devices.analogue import AnaloguePort
from bbc.devices.keyboard import KeyboardMatrix
from bbc.devices.rom_sockets import RomSockets
from bbc.devices.serial import SerialPort
from bbc.devices.sound_chip import Chip
from bbc.devices.system_via import SystemVia
from bbc.devices.via import TIMELESS, Via
from bbc.devices.video import Video
from bbc.scheduler import IrqLine, Scheduler

FRED, SHEILA = 0xFC00, 0xFE00
CRTC, ACIA, SERIAL_ULA, VIDEO_ULA, ROM_LATCH = 0xFE00, 0xFE08, 0xFE10, 0xFE20, 0xFE30
SYSTEM_VIA, USER_VIA, DISC, ECONET, ANALOGUE, TUBE = 0xFE40, 0xFE60, 0xFE80, 0xFEA0, 0xFEC0, 0xFEE0
SYSTEM_VIA_IRQ, USER_VIA_IRQ, SERIAL_IRQ = 0xFF, 0xFF00, 0xFF0000  # parts of the line

_SAVED = "video", "sound_chip", "sockets", "analogue", "system_via", "user_via", "serial"


class UnsupportedError(Exception):
    """The program needs something that this machine lacks."""


class Port(NamedTuple):
    """What answers at one address."""

    register: int
    slow: bool  # on the 1 MHz bus, for which the 6502 has to wait
    read: Callable[[int], int]
    write: Callable[[int, int], None]
    steady_until: Callable[[int], int] = lambda register: 0
    timeless: bool = False  # an access does the same at any moment between two alarms


def _ignore(register: int, value: int) -> None:
    pass


def _floating(register: int) -> int:
    return 0xFE  # nothing drives the bus, which still holds the address's page


def _write_disc_controller(register: int, value: int) -> None:
    raise UnsupportedError(f"the disc controller at &{DISC + register:04X}")


class Hardware:
    def __init__(self, cpu: Cpu, roms: dict[int, bytes]) -> None:
        self.scheduler = scheduler = Scheduler(cpu.state, CYCLES)
        self.keyboard, self.sound_chip = KeyboardMatrix(scheduler), Chip()
        self.video = video = Video(cpu.memory, scheduler)
        self.analogue = analogue = AnaloguePort(scheduler)
        self.sockets = sockets = RomSockets(cpu.memory, roms, cpu.allow_sideways_writes)
        irq = IrqLine(cpu.state, IRQ, SYSTEM_VIA_IRQ)
        system = SystemVia(scheduler, irq, self.keyboard, self.sound_chip, video, analogue)
        user = Via(scheduler, IrqLine(cpu.state, IRQ, USER_VIA_IRQ))
        self.system_via, self.user_via = system, user
        self.serial = serial = SerialPort(scheduler, IrqLine(cpu.state, IRQ, SERIAL_IRQ))

        # From each address to the next: the number of registers, and the rest of a `Port`.
        layout: dict[int, tuple[Any, ...]] = {
            FRED: (1, True, lambda _: 0xFF, _ignore),
            CRTC: (2, True, video.read_crtc, video.write_crtc),
            ACIA: (2, True, serial.read, serial.write, serial.steady_until),
            SERIAL_ULA: (1, True, lambda _: 0, serial.write_ula),
            VIDEO_ULA: (2, False, _floating, video.poke_ula),
            ROM_LATCH: (1, False, _floating, lambda _, socket: sockets.latch(socket)),
            SYSTEM_VIA: (16, True, system.read, system.write, system.steady_until),
            USER_VIA: (16, True, user.read, user.write, user.steady_until),
            DISC: (8, False, lambda _: 0, _write_disc_controller),  # an idle 8271
            ECONET: (1, False, _floating, _ignore),
            ANALOGUE: (4, True, analogue.read, analogue.write),
            TUBE: (1, False, _floating, _ignore),
        }
        self.ports: dict[int, Port] = {}
        for start, end in zip(layout, [*list(layout)[1:], IO_END], strict=True):
            count, *rest = layout[start]
            ports = [Port(register, *rest) for register in range(count)]
            if start in (SYSTEM_VIA, USER_VIA):
                ports = [port._replace(timeless=port.register in TIMELESS) for port in ports]
            self.ports |= {address: ports[address % count] for address in range(start, end)}

    def read(self, address: int) -> int:
        """As a program would, but in no time."""
        self.scheduler.ring(self.scheduler.now())
        port = self.ports[address]
        return port.read(port.register)

    def write(self, address: int, value: int) -> None:
        self.scheduler.ring(self.scheduler.now())
        port = self.ports[address]
        port.write(port.register, value)

    def reset(self) -> None:
        """BREAK does not reach the system VIA, which is how the OS tells it from power-on."""
        self.user_via.reset()

    def state(self) -> dict[str, Any]:
        return {name: getattr(self, name).state() for name in _SAVED}

    def restore(self, state: dict[str, Any]) -> None:
        for name in _SAVED:
            getattr(self, name).restore(state[name])
