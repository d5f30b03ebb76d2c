"""*LOAD, *SAVE, *EXEC and *SPOOL. They go through the vectors, so they suit any filing system."""

import re

from bbc.mos import addresses as at
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Access, Arguments, FileAction, FileBlock
from bbc.mos.input import close_redirection
from bbc.mos.kernel import Mos, return_all
from bbc.mos.tables import command, osbyte, step

FILE_BLOCK, FILE_BLOCK_SIZE = 0x2EE, 18
_HEX, _GAP = "([0-9A-Fa-f]++)", " *,? *"
_SAVE = re.compile(rf"{_HEX}{_GAP}(\+ *)?{_HEX}(?:{_GAP}{_HEX})?(?:{_GAP}{_HEX})? *")


def _new_block(os: Mos, text: int) -> tuple[FileBlock, str]:
    """With the name filled in; and what follows the name."""
    os.store(FILE_BLOCK, text.to_bytes(2, "little").ljust(FILE_BLOCK_SIZE, b"\0"))
    line = Arguments(os, text)
    line.word()
    return FileBlock(os, FILE_BLOCK), line.rest


def _osfile(os: Mos, action: FileAction) -> None:
    os.call(at.OSFILE, action, FILE_BLOCK, FILE_BLOCK >> 8)
    os.then(return_all)


@command("LOAD")
def load(os: Mos, text: int) -> None:
    block, rest = _new_block(os, text)
    if not rest:
        block.execution.set(0xFF)
    elif address := re.fullmatch(f"{_HEX} *", rest):
        block.load.set(int(address[1], 16))
    else:
        raise Error.BAD_COMMAND() if re.match(_HEX, rest) else Error.BAD_ADDRESS()
    _osfile(os, FileAction.LOAD)


@command("SAVE")
def save(os: Mos, text: int) -> None:
    block, rest = _new_block(os, text)
    found = _SAVE.fullmatch(rest)
    if not found:
        raise Error.BAD_COMMAND()
    start, is_length, end, execution, reload = found.groups()
    block.start.set(int(start, 16))
    block.end.set(int(end, 16) + (int(start, 16) if is_length else 0))
    block.execution.set(int(execution or start, 16))
    block.load.set(int(reload or start, 16))
    _osfile(os, FileAction.SAVE)


def _redirect(os: Mos, variable: int, access: Access, text: int) -> None:
    close_redirection(os, variable)
    if Arguments(os, text).rest:
        os.call(at.OSFIND, access, text, text >> 8)
        os.then(keep_handle, variable)


@step("keep-handle")
def keep_handle(os: Mos, variable: int) -> None:
    if not os.reply.a:
        raise Error.FILE_NOT_FOUND()
    os.memory[variable] = os.reply.a


@command("EXEC")
def exec_(os: Mos, text: int) -> None:
    _redirect(os, at.EXEC_HANDLE, Access.READ, text)


@command("SPOOL")
def spool(os: Mos, text: int) -> None:
    _redirect(os, at.SPOOL_HANDLE, Access.WRITE, text)


@osbyte(119)
def end_exec_and_spool(os: Mos) -> None:
    close_redirection(os, at.EXEC_HANDLE)
    close_redirection(os, at.SPOOL_HANDLE)
