"""OSCLI: star commands and their abbreviations."""

import re
from enum import IntEnum

from bbc.cpu.kernel import OVERFLOW
from bbc.mos import addresses as at
from bbc.mos.dispatch import bad_command
from bbc.mos.kernel import RETURN, Mos, return_all
from bbc.mos.paged import Service, offer
from bbc.mos.settings import VERSION
from bbc.mos.tables import COMMANDS, Command, Trap, command, entry, step

# An abbreviation means the first of these that it fits, so *. is *CAT and *L. is *LOAD.
_ORDER = "CAT FX BASIC CODE EXEC HELP KEY LOAD LINE MOTOR OPT RUN ROM SAVE SPOOL TAPE TV".split()  # noqa: SIM905
_OSBYTE_ALIASES = {"CODE": 136, "MOTOR": 137, "OPT": 139, "TAPE": 140, "ROM": 141, "TV": 144}
_NAME = re.compile(rb"([ *]*)([A-Za-z]*)(\.?) *")
_NUMBERS = re.compile(rb"(?:(\d+)(?: *,? *(\d+)(?: *,? *(\d+))?)?)? *")
_CYCLES = 800


class Control(IntEnum):
    """What the filing system is asked through FSCV."""

    OPTION = 0
    END_OF_FILE = 1
    SLASH = 2
    UNKNOWN = 3
    RUN = 4
    CATALOGUE = 5
    SHUT_DOWN = 6


def _ask_filing(os: Mos, request: Control, text: int) -> None:
    os.call(os.word(at.FSCV), request, text, text >> 8)
    os.then(return_all)


@entry(Trap.CLI)
def oscli(os: Mos) -> None:
    os.charge(_CYCLES)
    os.set_word(at.TEXT_POINTER, os.xy)
    line = os.line(os.xy)
    parts = _NAME.match(line)
    assert parts, "every part of the pattern is optional"
    indent, word, abbreviated = parts.end(1), parts[2].decode().upper(), parts[3]
    first = line[indent : indent + 1]
    if first in (b"", b"|"):
        os.answer(first[0] if first else RETURN)
        os.y, os.zero, os.carry = indent, True, True
        return
    if first == b"/":
        _ask_filing(os, Control.SLASH, os.xy + indent + 1)
        return
    for name in _ORDER:
        if name == word:
            COMMANDS[name](os, os.xy + (parts.end(2) if abbreviated else parts.end()))
            return
        if abbreviated and name.startswith(word):
            COMMANDS[name](os, os.xy + parts.end())
            return
    offer(os, Service.COMMAND, indent)
    os.then(finish_offered_command, os.xy + indent)


@step("finish-offered-command")
def finish_offered_command(os: Mos, text: int) -> None:
    if os.reply.a:
        _ask_filing(os, Control.UNKNOWN, text)


def _numbers(os: Mos, text: int) -> list[int]:
    parts = _NUMBERS.fullmatch(os.line(text))
    if not parts:
        raise bad_command()
    return [int(number) for number in parts.groups() if number]


def _osbyte(os: Mos, numbers: list[int]) -> None:
    if len(numbers) > 3 or max(numbers, default=0) > 255:
        raise bad_command()
    os.call(at.OSBYTE, *numbers)
    os.then(insist_on_known)


@step("insist-on-known")
def insist_on_known(os: Mos) -> None:
    if os.reply.p & OVERFLOW:
        raise bad_command()
    return_all(os)


@command("FX")
def effect(os: Mos, text: int) -> None:
    numbers = _numbers(os, text)
    if not numbers:
        raise bad_command()
    _osbyte(os, numbers)


def _alias(number: int) -> Command:
    return lambda os, text: _osbyte(os, [number, *_numbers(os, text)])


for _name, _number in _OSBYTE_ALIASES.items():
    command(_name)(_alias(_number))


@command("CAT")
def catalogue(os: Mos, text: int) -> None:
    _ask_filing(os, Control.CATALOGUE, text)


@command("RUN")
def run(os: Mos, text: int) -> None:
    _ask_filing(os, Control.RUN, text)


@command("LINE")
def user_line(os: Mos, text: int) -> None:
    os.call(os.word(at.USERV), 1, text, text >> 8)


@command("HELP")
def help_(os: Mos, text: int) -> None:
    offer(os, Service.HELP, text - os.word(at.TEXT_POINTER))
    os.print(f"{os.filing.help(os.line(text))}\n{VERSION}\n")
