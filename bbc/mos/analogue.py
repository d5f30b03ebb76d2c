"""The OS's use of the analogue port: it converts each channel in turn, from the highest down.

The real OS never stops. Ours starts once anything could tell: when a joystick moves, or a program
asks about one. Until then the clock's interrupt is charged for the time.
"""

from bbc.devices.analogue import AT_REST, CHANNELS, CONTROL, HIGH_BYTE, LOW_BYTE, PRECISE
from bbc.devices.hardware import ANALOGUE, SYSTEM_VIA
from bbc.devices.via import CB1, ORB
from bbc.mos import addresses as at
from bbc.mos.events import Event, signal
from bbc.mos.kernel import Mos
from bbc.mos.tables import osbyte

_EIGHT_BITS = 8  # as *FX190 asks for them


def reset(os: Mos) -> None:
    os.store(at.ADC_LOW, bytes(CHANNELS) + bytes([AT_REST >> 8]) * CHANNELS + bytes([CHANNELS]))
    if set(os.hardware.analogue.levels) != {AT_REST}:
        keep_converting(os)


def _convert(os: Mos, channel: int) -> None:
    os.memory[at.ADC_CHANNEL] = channel = min(channel, CHANNELS)
    if channel:
        precision = 0 if os.memory[at.ADC_BITS] == _EIGHT_BITS else PRECISE
        os.hardware.write(ANALOGUE + CONTROL, channel - 1 | precision)


def keep_converting(os: Mos) -> None:
    if not os.hardware.analogue.due and not os.hardware.system_via.flags & CB1:
        _convert(os, os.memory[at.ADC_CHANNELS])


def take_result(os: Mos) -> None:
    memory, channel = os.memory, os.memory[at.ADC_CHANNEL]
    if 1 <= channel <= CHANNELS:
        memory[at.ADC_LOW + channel - 1] = os.hardware.read(ANALOGUE + LOW_BYTE)
        memory[at.ADC_HIGH + channel - 1] = os.hardware.read(ANALOGUE + HIGH_BYTE)
        memory[at.ADC_LAST] = channel
        signal(os, Event.CONVERSION, channel)
        _convert(os, channel - 1 or memory[at.ADC_CHANNELS])


def read(os: Mos, channel: int) -> int:
    """ADVAL of a channel, or with 0 the last one converted and the fire buttons."""
    keep_converting(os)
    if not channel:
        return os.memory[at.ADC_LAST] << 8 | ~os.hardware.read(SYSTEM_VIA + ORB) >> 4 & 3
    index = min(channel, CHANNELS) - 1
    return os.memory[at.ADC_HIGH + index] << 8 | os.memory[at.ADC_LOW + index]


@osbyte(17)
def convert_now(os: Mos) -> None:
    os.memory[at.ADC_LAST] = 0
    _convert(os, os.x)
