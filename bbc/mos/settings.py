"""The OSBYTE calls that only read or set a variable."""

from bbc.mos import addresses as at
from bbc.mos.kernel import Mos, MosError
from bbc.mos.tables import osbyte
from bbc.mos.vdu import variables as v

VERSION = "OS 1.20"  # the version whose interface this is, which programs test for
_SETTINGS = {
    1: at.USER_FLAG,
    3: at.OUTPUT_STREAMS,
    4: at.CURSOR_KEYS,
    5: at.PRINTER_TYPE,
    6: at.PRINTER_IGNORES,
    11: at.REPEAT_DELAY,
    12: at.REPEAT_PERIOD,
    16: at.ADC_CHANNELS,
}
_DEFAULT_REPEAT = 50, 8


@osbyte(0)
def version(os: Mos) -> None:
    if not os.x:
        raise MosError(247, VERSION)
    os.x = 1


@osbyte(*_SETTINGS)
def change_setting(os: Mos) -> None:
    address, value = _SETTINGS[os.a], os.x
    os.x = os.memory[address]
    os.memory[address] = value
    if address == at.REPEAT_PERIOD and not value:
        os.memory[at.REPEAT_DELAY], os.memory[at.REPEAT_PERIOD] = _DEFAULT_REPEAT


@osbyte(*range(at.FIRST_VARIABLE_CALL, 256))
def change_variable(os: Mos) -> None:
    address = at.VARIABLES + os.a
    old = os.memory[address]
    os.memory[address] = old & os.y ^ os.x
    os.x, os.y = old, os.memory[address + 1]


@osbyte(130)
def high_order_address(os: Mos) -> None:
    os.xy = 0xFFFF


@osbyte(131)
def read_page(os: Mos) -> None:
    os.xy = os.memory[at.PAGE] << 8


@osbyte(144)
def set_television(os: Mos) -> None:
    new = bytes([os.x, os.y & 1])
    os.xy = os.word(v.TV_SHIFT)
    os.store(v.TV_SHIFT, new)
