"""The OS's seven filing calls, and the OSBYTEs that go with them."""

from bbc.mos import addresses as at
from bbc.mos.commands import Control
from bbc.mos.filing import utilities
from bbc.mos.filing.cassette import Source
from bbc.mos.filing.commands import end_exec_and_spool
from bbc.mos.filing.dfs import FLUSH
from bbc.mos.filing.interface import (
    END_OF_FILE_BYTE,
    Access,
    Arguments,
    FileAction,
    FileBlock,
    Long,
)
from bbc.mos.kernel import Mos
from bbc.mos.tables import Call, Trap, entry, osbyte, step

BYTE_CYCLES, CALL_CYCLES = 250, 2000


def _finish(os: Mos, carry: bool, overflow: bool = False) -> None:
    """Programs branch on A as soon as a filing call returns."""
    os.answer(os.a)
    os.carry, os.overflow = carry, overflow


@entry(Trap.FILE)
def osfile(os: Mos) -> None:
    os.charge(CALL_CYCLES)
    action = os.a
    os.filing.current.file(os, action, FileBlock(os, os.xy))
    changed = action != FileAction.READ_ALL
    _finish(os, carry=changed, overflow=changed if os.a else os.overflow and changed)


@entry(Trap.ARGS)
def osargs(os: Mos) -> None:
    os.charge(BYTE_CYCLES)
    action = os.a
    os.filing.current.arguments(os, action, os.y, Long(os, os.x))
    if os.y and not os.filing.on_disc:
        os.negative, os.zero, os.carry = False, False, True
    else:
        flushes_all = action == FLUSH and not os.y
        _finish(os, carry=flushes_all, overflow=os.overflow and not os.y and not flushes_all)


@entry(Trap.BGET)
def osbget(os: Mos) -> None:
    os.charge(BYTE_CYCLES)
    byte = os.filing.current.get(os, os.y)
    os.a = END_OF_FILE_BYTE if byte is None else byte
    _finish(os, carry=byte is None)


@entry(Trap.BPUT)
def osbput(os: Mos) -> None:
    os.charge(BYTE_CYCLES)
    # If a *SPOOL file fails, printing the error must not write to it again.
    spool, handle = os.memory[at.SPOOL_HANDLE], os.y
    os.memory[at.SPOOL_HANDLE] = 0 if spool == handle else spool
    os.filing.current.put(os, handle, os.a)
    os.memory[at.SPOOL_HANDLE] = spool
    _finish(os, carry=False)


@osbyte(157)
def put_from_x(os: Mos) -> None:
    os.call(at.OSBPUT, os.x, os.x, os.y)


@entry(Trap.GBPB)
def osgbpb(os: Mos) -> None:
    os.charge(CALL_CYCLES)
    os.filing.current.transfer(os, os.a, os.xy)
    if os.filing.on_disc:
        _finish(os, os.carry)


@entry(Trap.FIND)
def osfind(os: Mos) -> None:
    os.charge(CALL_CYCLES)
    access = Access(os.a & Access.UPDATE)
    if access != Access.CLOSE:
        os.a = os.filing.current.open(os, access, Arguments(os, os.xy))
        _finish(os, carry=os.carry and not os.a, overflow=access != Access.WRITE)
        return
    for variable in at.EXEC_HANDLE, at.SPOOL_HANDLE:
        if os.y in (0, os.memory[variable]):
            os.memory[variable] = 0
    os.filing.current.close(os, os.y)
    _finish(os, carry=False, overflow=os.overflow and not os.filing.on_disc)


@entry(Trap.FSC)
def control(os: Mos) -> None:
    os.charge(BYTE_CYCLES)
    if request := _CONTROLS.get(os.a):
        request(os)


def _test_end_of_file(os: Mos) -> None:
    os.x = 0xFF * os.filing.current.at_end(os.x)


def _run(os: Mos) -> None:
    os.filing.current.run(os, Arguments(os, os.xy))


def _unknown_command(os: Mos) -> None:
    filing, text = os.filing, os.xy
    filing.drives.enabled = max(filing.drives.enabled - 1, 0)
    is_disc = os.line(text).upper().rstrip() in (b"DISC", b"DISK")
    if is_disc and (filing.has_disc or filing.disc_on_request):
        filing.select_disc(os)
    elif not (filing.has_disc and utilities.TABLE.obey(os, text)):
        filing.current.unknown_command(os, text)


_CONTROLS: dict[int, Call] = {
    Control.OPTION: lambda os: os.filing.current.option(os, os.x, os.y),
    Control.END_OF_FILE: _test_end_of_file,
    Control.SLASH: _run,
    Control.UNKNOWN: _unknown_command,
    Control.RUN: _run,
    Control.CATALOGUE: lambda os: os.filing.current.catalogue(os, Arguments(os, os.xy)),
    Control.SHUT_DOWN: end_exec_and_spool,
}


@osbyte(127)
def end_of_file(os: Mos) -> None:
    os.call(os.word(at.FSCV), Control.END_OF_FILE, os.x)
    os.then(return_filing_x)


@step("return-filing-x")
def return_filing_x(os: Mos) -> None:
    os.x = os.reply.x


@osbyte(139)
def option(os: Mos) -> None:
    os.call(os.word(at.FSCV), Control.OPTION, os.x, os.y)


@osbyte(140)
def tape(os: Mos) -> None:
    os.filing.select_cassette(os, Source.TAPE_300 if os.x == 3 else Source.TAPE_1200)


@osbyte(141)
def rom(os: Mos) -> None:
    os.filing.select_cassette(os, Source.ROM)
