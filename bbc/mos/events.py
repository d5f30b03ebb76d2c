"""Events: calls through EVNTV, for a program that has enabled them."""

from enum import IntEnum

from bbc.cpu.kernel import INTERRUPT
from bbc.mos import addresses as at
from bbc.mos.kernel import Mos
from bbc.mos.tables import Trap, entry, osbyte

ENABLE = 14


class Event(IntEnum):
    OUTPUT_EMPTY = 0
    INPUT_FULL = 1
    CHARACTER = 2
    CONVERSION = 3
    FRAME = 4
    TIMER = 5
    ESCAPE = 6
    SERIAL_ERROR = 7
    USER = 9


def signal(os: Mos, event: int, x: int = 0, y: int = 0) -> bool:
    """Raise the event if it is enabled, and say whether it is."""
    if not os.memory[at.EVENTS_ENABLED + event]:
        return False
    if os.hooked(at.EVNTV):
        os.call(os.word(at.EVNTV), event, x, y, INTERRUPT)
    return True


@entry(Trap.EVEN)
def oseven(os: Mos) -> None:
    os.carry = not signal(os, os.y, os.x, os.a)


@osbyte(13, ENABLE)
def switch_event(os: Mos) -> None:
    os.carry = os.x > Event.USER
    if os.carry:
        os.xy = ENABLE if os.a == ENABLE else 0
    else:
        flag = at.EVENTS_ENABLED + os.x
        os.x = os.y = os.memory[flag]
        os.memory[flag] = ENABLE if os.a == ENABLE else 0
