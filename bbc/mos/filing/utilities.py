"""The star commands that a disc interface adds for every filing system."""

from bbc.mos import addresses as at
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Access, Arguments, acknowledge_escape, stop_if_escaped
from bbc.mos.filing.table import Table
from bbc.mos.kernel import LINE_FEED, RETURN, Mos
from bbc.mos.tables import step

TABLE = Table()
command = TABLE.command
DUMP_ROW = 8
# *BUILD reads each line into the last page of DFS's workspace.
LINE_REQUEST, LINE_BUFFER, LINE_LENGTH = 0x1800, 0x1805, 250


def _open(os: Mos, access: Access, line: Arguments, job: str) -> None:
    os.call(at.OSFIND, access, line.address, line.address >> 8)
    os.then(start_utility, job)


def _close(os: Mos, handle: int) -> None:
    os.call(at.OSFIND, Access.CLOSE, y=handle)


@command("BUILD <fsp>")
def build(os: Mos, line: Arguments) -> None:
    _open(os, Access.WRITE, line, "build")


@command("DISC")
def disc(os: Mos, line: Arguments) -> None:
    os.filing.select_disc(os)


@command("DUMP <fsp>")
def dump(os: Mos, line: Arguments) -> None:
    _open(os, Access.READ, line, "dump")


@command("LIST <fsp>")
def list_(os: Mos, line: Arguments) -> None:
    _open(os, Access.READ, line, "list")


@command("TYPE <fsp>")
def type_(os: Mos, line: Arguments) -> None:
    _open(os, Access.READ, line, "type")


@step("start-utility")
def start_utility(os: Mos, job: str) -> None:
    handle = os.reply.a
    if not handle:
        raise Error.NOT_FOUND()
    if job == "build":
        _ask_for_line(os, handle, 1)
        return
    os.call(at.OSBGET, y=handle)
    if job == "dump":
        os.then(dump_byte, handle, 0, [])
    else:
        os.then(type_byte, handle, 0 if job == "list" else None, True)


def _read_on(os: Mos, handle: int) -> None:
    if os.escaped:
        _close(os, handle)
        stop_if_escaped(os)
    os.call(at.OSBGET, y=handle)


@step("type-byte")
def type_byte(os: Mos, handle: int, lines: int | None, at_start: bool) -> None:
    """`lines` counts them if they are to be numbered."""
    byte = os.reply.a
    if os.reply.carry:
        os.print("\n")
        _close(os, handle)
        return
    if byte != LINE_FEED:
        if at_start and lines is not None:
            lines += 1
            os.print(_line_number(lines))
        os.print(bytes([byte]))
        at_start = byte == RETURN
    _read_on(os, handle)
    os.then(type_byte, handle, lines, at_start)


@step("dump-byte")
def dump_byte(os: Mos, handle: int, offset: int, row: list[int]) -> None:
    ended = os.reply.carry
    row = row if ended else [*row, os.reply.a]
    if ended or len(row) == DUMP_ROW:
        codes = "".join(f"{byte:02X} " for byte in row) + "** " * (DUMP_ROW - len(row))
        text = "".join(chr(byte) if 32 <= byte < 127 else "." for byte in row)
        os.print(f"{offset & 0xFFFF:04X} {codes}{text:.<{DUMP_ROW}}\n")
        offset, row = offset + DUMP_ROW, []
    if ended:
        _close(os, handle)
    else:
        _read_on(os, handle)
        os.then(dump_byte, handle, offset, row)


def _line_number(number: int) -> str:
    return f"{number % 10000:04} "


def _ask_for_line(os: Mos, handle: int, number: int) -> None:
    os.print(_line_number(number))
    os.store(LINE_REQUEST, LINE_BUFFER.to_bytes(2, "little") + bytes([LINE_LENGTH, 0, 255]))
    os.call(at.OSWORD, 0, LINE_REQUEST, LINE_REQUEST >> 8)
    os.then(build_line, handle, number)


@step("build-line")
def build_line(os: Mos, handle: int, number: int) -> None:
    escaped = os.reply.carry
    for byte in os.load(LINE_BUFFER, os.reply.y + (not escaped)):
        os.call(at.OSBPUT, byte, y=handle)
    if escaped:
        acknowledge_escape(os)
        _close(os, handle)
        os.print("\n")
    else:
        _ask_for_line(os, handle, number + 1)
