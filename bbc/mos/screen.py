"""The OSBYTE and OSWORD calls that ask the VDU driver."""

from bbc.cpu.kernel import CARRY, PC
from bbc.devices.video.ula import FLASH
from bbc.mos import addresses as at
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte, osword, step
from bbc.mos.vdu import pace
from bbc.mos.vdu import variables as v

_FLASH_MARK = 9
_BEFORE_CLEARING = 6700  # cycles
_FILL_ENTRIES, _FILL_ENTRY_SIZE, _FIRST_FILLED = 0xCC02, 3, 0x3000


@entry(Trap.START_VDU)
def start_vdu(os: Mos) -> None:
    """The screen is cleared last, so a game can time an interrupt to spare part of it."""
    os.vdu.reset(os.a, clear=os.masked)
    if not os.masked:
        os.wait(_BEFORE_CLEARING)
        os.then(clear_new_screen)


@step("clear-new-screen")
def clear_new_screen(os: Mos) -> None:
    os.wait(os.vdu.clear_screen())


@entry(Trap.FILL)
def fill_pages(os: Mos) -> None:
    entry_number = (os.state[PC] - _FILL_ENTRIES) // _FILL_ENTRY_SIZE
    pages = range(_FIRST_FILLED + (entry_number << 8), v.RAM_END, 0x100)
    for page in pages:
        os.store(page + os.x, bytes([os.a]) * (0x100 - os.x))
    os.charge(pace.clear_screen(len(pages) * (0x100 - os.x)))
    os.x, os.zero, os.negative = 0, True, False


@osbyte(_FLASH_MARK, 10)
def set_flash_period(os: Mos) -> None:
    memory, mark = os.memory, os.a == _FLASH_MARK
    period = v.FLASH_FIRST_PERIOD if mark else v.FLASH_SECOND_PERIOD
    frames, os.x = os.x, memory[period]
    memory[period] = frames
    if not memory[v.FLASH_COUNT]:  # flashing had stopped, and starts again with this colour
        os.vdu.set_ula_control(memory[v.ULA_CONTROL] & ~FLASH | mark)
        memory[v.FLASH_COUNT] = frames


@osbyte(20)
def explode_font(os: Mos) -> None:
    first_page = os.memory[at.DEFAULT_PAGE]
    os.memory[at.PAGE] = os.vdu.explode_font(os.x, first_page)
    os.x = 0xFF


@osbyte(117)
def read_status(os: Mos) -> None:
    os.x = os.memory[v.STATUS]


@osbyte(132, 133)
def read_himem(os: Mos) -> None:
    os.xy = os.vdu.himem(os.x if os.a == 133 else None)


@osbyte(134)
def read_position(os: Mos) -> None:
    os.x, os.y = os.vdu.position()


@osbyte(135)
def read_character(os: Mos) -> None:
    os.x, os.y = os.vdu.character()


@osbyte(154)
def set_ula_control(os: Mos) -> None:
    os.vdu.set_ula_control(os.x)


@osbyte(155)
def set_ula_palette(os: Mos) -> None:
    os.vdu.set_ula_palette(os.x)


@osbyte(160)
def read_variable(os: Mos) -> None:
    os.xy = os.word(v.START + os.x)


def extend(os: Mos, code: int, carry: bool) -> None:
    """Offer a PLOT or VDU 23 that the driver does not know to the program."""
    if os.hooked(at.VDUV):
        os.call(os.word(at.VDUV), code, flags=CARRY * carry)


@osword(9, 10, 11, 12, 13)
def ask_driver(os: Mos) -> None:
    os.charge(os.vdu.osword(os.a, os.xy))
