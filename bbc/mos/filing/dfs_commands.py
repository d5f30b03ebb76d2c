"""The star commands that work while the disc filing system is selected."""

from bbc.media.disc import MAX_TITLE, SECTOR
from bbc.mos import addresses as at
from bbc.mos.filing import display
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Arguments, stop_if_escaped
from bbc.mos.filing.names import Name, parse_drive, parse_name, parse_place
from bbc.mos.filing.table import Table
from bbc.mos.kernel import Mos
from bbc.mos.tables import step

TABLE = Table()
command, obey = TABLE.command, TABLE.obey
_RENAME = "RENAME <old fsp> <new fsp>"
_GO = "Go (Y/N) ? "


@command("ACCESS <afsp> (L)")
def access(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    pattern, attributes = drives.name(line), line.word().upper()
    if attributes.strip("L"):
        raise Error.BAD_ATTRIBUTE()
    entries = drives.matching(os, pattern)
    for entry in entries:
        drives.insist_closed(entry)
    for entry in entries:
        entry.locked = bool(attributes)
        drives.report(os, entry)
    drives.commit(os, pattern.drive)


@command("COMPACT (<drive>)")
def compact(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    drive = parse_drive(line.word()) if line.rest else drives.current.drive
    os.print(f"Compacting :{drive}\n")
    drives.close_all()
    side = drives.side(os, drive)
    free = side.catalogue_sectors
    contents = [(entry, side.read(entry)) for entry in reversed(side.entries)]
    if sum(entry.end - entry.start for entry in side.entries) > side.sectors - free:
        raise Error.DISC_FULL()  # files that share sectors cannot be laid end to end
    for entry, data in contents:
        if entry.start != free:
            entry.start = free
            side.write(free * SECTOR, data)
            side.write_catalogue()
        free = entry.end
        os.print(display.info(entry))
    drives.disc.on_change()
    os.print(f"{side.sectors - free:03X} free sectors\n")


@command("DELETE <fsp>")
def delete(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    name = drives.name(line)
    _, entry = drives.existing(os, name)
    drives.report(os, entry)
    drives.delete(os, name.drive, entry)


@command("DESTROY <afsp>")
def destroy(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    pattern = drives.name(line)
    if drives.enabled:
        _list_doomed(os, pattern)
    else:
        _ask(os, _GO, "list", pattern)


@command("DIR (<dir>)")
def directory(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    if line.rest:
        drives.current = parse_place(line.word(), drives.current)


@command("DRIVE <drive>")
def drive(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    drives.current = drives.current._replace(drive=parse_drive(line.word()))


@command("ENABLE")
def enable(os: Mos, line: Arguments) -> None:
    os.filing.drives.enabled = 2


@command("INFO <afsp>")
def info(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    os.print("".join(map(display.info, drives.matching(os, drives.name(line)))))


@command("LIB (<dir>)")
def library(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    drives.library = parse_place(line.word(), drives.current) if line.rest else drives.current


@command(_RENAME)
def rename(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    old = drives.name(line)
    side, entry = drives.existing(os, old)
    drives.insist_changeable(entry)
    if not line.rest:
        raise Error.SYNTAX(_RENAME)
    new = parse_name(line.word(), drives.current._replace(drive=old.drive))
    if new.drive != old.drive:
        raise Error.BAD_DRIVE()
    if side.find(new.path) not in (None, entry):
        raise Error.EXISTS()
    entry.directory, entry.name = new.directory, new.name
    drives.commit(os, old.drive)


@command("TITLE <title>")
def title(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    drives.side(os, drives.current.drive).title = line.word().ljust(MAX_TITLE)
    drives.commit(os, drives.current.drive)


@command("WIPE <afsp>")
def wipe(os: Mos, line: Arguments) -> None:
    drives = os.filing.drives
    pattern = drives.name(line)
    for entry in drives.matching(os, pattern):
        if not entry.locked:
            name = Name(pattern.drive, entry.directory, entry.name)
            _ask(os, f"{display.entry_name(entry)} : ", "wipe", name)


def _ask(os: Mos, question: str, action: str, name: Name) -> None:
    os.print(question)
    os.call(at.OSRDCH)
    os.then(take_answer, action, *name)


@step("take-answer")
def take_answer(os: Mos, action: str, drive: int, directory: str, name: str) -> None:
    stop_if_escaped(os)
    agreed = chr(os.reply.a) in "Yy"
    os.print("Y\n" if agreed else "N\n")
    if agreed:
        _ON_YES[action](os, Name(drive, directory, name))


def _list_doomed(os: Mos, pattern: Name) -> None:
    for entry in os.filing.drives.matching(os, pattern):
        if not entry.locked:
            os.print(display.entry_name(entry) + "\n")
    _ask(os, _GO, "destroy", pattern)


def _destroy(os: Mos, pattern: Name) -> None:
    drives = os.filing.drives
    entries = drives.matching(os, pattern)
    drives.delete(os, pattern.drive, *(entry for entry in entries if not entry.locked))
    os.print("Deleted\n")


def _wipe(os: Mos, name: Name) -> None:
    drives = os.filing.drives
    drives.delete(os, name.drive, drives.existing(os, name)[1])


_ON_YES = {"list": _list_doomed, "destroy": _destroy, "wipe": _wipe}
