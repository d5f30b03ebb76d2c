"""The sixteen paged ROM sockets, service calls, and entering a language."""

from enum import IntEnum

from bbc.cpu.kernel import PC, ROM
from bbc.devices.rom_sockets import SOCKETS, RomSockets
from bbc.firmware import COPYRIGHT_OFFSET, HAS_SERVICE, IS_LANGUAGE, TITLE, TYPE, has_header
from bbc.mos import addresses as at
from bbc.mos.kernel import Mos, MosError
from bbc.mos.tables import Trap, command, entry, osbyte, step


class Service(IntEnum):
    COMMAND = 4
    INTERRUPT = 5
    OSBYTE = 7
    OSWORD = 8
    HELP = 9


class Sockets:
    """What the OS knows of the sockets. Sideways RAM counts as a ROM once it holds one."""

    def __init__(self, memory: bytearray, hardware: RomSockets) -> None:
        self.memory, self._hardware = memory, hardware

    def rom(self, socket: int) -> bytes | None:
        image = self._hardware.image(socket)
        return image if has_header(image) else None

    @property
    def roms(self) -> dict[int, bytes]:
        return {socket: rom for socket in range(SOCKETS) if (rom := self.rom(socket))}

    def select(self, socket: int) -> None:
        self.memory[at.CURRENT_ROM] = socket
        self._hardware.latch(socket)

    def catalogue(self) -> None:
        """Note each ROM's type, and which is BASIC: the language that has no service entry."""
        self.memory[at.BASIC_ROM] = 0xFF
        for socket, rom in sorted(self.roms.items()):
            self.memory[at.ROM_TYPES + socket] = rom[TYPE]
            if not rom[TYPE] & HAS_SERVICE:
                self.memory[at.BASIC_ROM] = socket

    def takes_calls(self, socket: int) -> bool:
        return bool(self.memory[at.ROM_TYPES + socket] & HAS_SERVICE and self.rom(socket))

    @property
    def first_language(self) -> int:
        return max(socket for socket, rom in self.roms.items() if rom[TYPE] & IS_LANGUAGE)


def offer(os: Mos, service: int, y: int) -> None:
    """Pass a service call down the ROMs. The next step finds `os.reply.a` zero if one took it."""
    os.then(offer_service, int(service), y, SOCKETS, os.memory[at.CURRENT_ROM])


@step("offer-service")
def offer_service(os: Mos, service: int, y: int, below: int, caller: int) -> None:
    for socket in reversed(range(below if service else 0)):
        if os.sockets.takes_calls(socket):
            os.sockets.select(socket)
            os.call(at.SERVICE_ENTRY, service, socket, y)
            os.then(pass_service_on, socket, caller)
            return
    os.sockets.select(caller)
    os.reply = os.reply._replace(a=service, y=y)


@step("pass-service-on")
def pass_service_on(os: Mos, socket: int, caller: int) -> None:
    offer_service(os, os.reply.a, os.reply.y, socket, caller)


@osbyte(143)
def issue_service(os: Mos) -> None:
    offer(os, os.x, os.y)
    os.then(finish_service)


@step("finish-service")
def finish_service(os: Mos) -> None:
    os.x, os.y = os.reply.a and 0xFF, os.reply.y


@entry(Trap.RDRM)
def read_rom(os: Mos) -> None:
    address = os.word(at.ROM_POINTER)
    rom = os.hardware.sockets.image(os.y % SOCKETS)
    os.answer(rom[address - ROM] if ROM <= address < at.OS_ROM else os.memory[address])
    os.x, os.y = os.memory[at.CURRENT_ROM], 0


@osbyte(142)
def select_language(os: Mos) -> None:
    os.then(announce_language, os.x)


@command("BASIC")
def basic(os: Mos, text: int) -> None:
    os.then(announce_language, os.memory[at.BASIC_ROM])


@step("announce-language")
def announce_language(os: Mos, socket: int) -> None:
    rom = os.sockets.rom(socket)
    if rom is None or not rom[TYPE] & IS_LANGUAGE:
        raise MosError(249, "Language?")
    os.memory[at.LANGUAGE_ROM] = socket
    os.sockets.select(socket)
    title = rom[TITLE : rom[COPYRIGHT_OFFSET]].partition(b"\0")[0]
    os.set_word(at.ERROR_POINTER, ROM + TITLE + len(title))  # REPORT prints what follows
    os.print(title + b"\r\r")
    os.then(enter_language)


@step("enter-language")
def enter_language(os: Mos) -> None:
    os.frames.clear()
    os.a, os.masked, os.state[PC] = 1, False, at.LANGUAGE_ENTRY
