"""The disc filing system, as DFS 1.20 looks to a program. Drive 2 is drive 0's other side."""

from typing import Any

from bbc.media.disc import Boot, Disc, Entry, Side, as_stored
from bbc.media.file import IO_PROCESSOR
from bbc.mos import addresses as at
from bbc.mos.filing import dfs_commands, display
from bbc.mos.filing.channel import Channel
from bbc.mos.filing.deck import store_block
from bbc.mos.filing.drives import Drives
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Access, Arguments, FileAction, FileBlock, Long
from bbc.mos.filing.names import Name, parse_drive, parse_name
from bbc.mos.filing.transfers import transfer
from bbc.mos.kernel import Mos
from bbc.saved import Count, checked

NUMBER = 4  # of the filing system, for OSARGS
NEW_FILE_ROOM = 0x4000
MAX_LENGTH = 0x3FFFF
LOCKED, LOCKING_BITS = 0x08, 0x0A  # OSFILE's attributes: locked, or not writable
READ_POINTER, WRITE_POINTER, READ_EXTENT, FLUSH = 0, 1, 2, 0xFF  # OSARGS with a handle
READ_NUMBER, READ_TAIL = 0, 1  # and without
TRANSFER_END = 0xA6  # left by a load; games seed random numbers from it, and 0 would stay 0


class Dfs:
    def __init__(self, disc: Disc) -> None:
        self.drives = Drives(disc)
        self.tail = 0  # the address of the last *RUN's arguments

    def file(self, os: Mos, action: int, block: FileBlock) -> None:
        os.a = 0
        if FileAction.DELETE < action < FileAction.LOAD:
            return
        drives = self.drives
        name = drives.name(block.name)
        if action == FileAction.SAVE:
            length = block.end.get() - block.start.get() & MAX_LENGTH
            data = os.load(block.start.get(), length)
            entry = drives.create(os, name, data, block.load.get(), block.execution.get())
        elif action == FileAction.LOAD:
            side, entry = drives.existing(os, name)
            self._load(os, side, entry, block.chosen_address)
        elif found := drives.side(os, name.drive).find(name.path):
            entry = found
            if action == FileAction.DELETE:
                drives.delete(os, name.drive, entry)
            elif action != FileAction.READ_ALL:
                self._amend(os, name, entry, action, block)
                os.a = 1
                return
        else:
            return
        os.a = 1
        block.load.set(entry.load_address)
        block.execution.set(entry.exec_address)
        block.length.set(entry.length)
        block.attributes.set(LOCKED * entry.locked)

    def _amend(self, os: Mos, name: Name, entry: Entry, action: int, block: FileBlock) -> None:
        if action == FileAction.WRITE_LOCK:
            self.drives.insist_closed(entry)
        if action in (FileAction.WRITE_ALL, FileAction.WRITE_LOAD):
            entry.load_address = as_stored(block.load.get())
        if action in (FileAction.WRITE_ALL, FileAction.WRITE_EXEC):
            entry.exec_address = as_stored(block.execution.get())
        if action in (FileAction.WRITE_ALL, FileAction.WRITE_LOCK):
            entry.locked = bool(block.attributes.get() & LOCKING_BITS)
        self.drives.commit(os, name.drive)

    def _load(self, os: Mos, side: Side, entry: Entry, address: int | None) -> None:
        self.drives.report(os, entry)
        start, data = entry.load_address if address is None else address, side.read(entry)[:0x10000]
        os.set_word(TRANSFER_END, start + len(data) & 0xFFFF)
        if os.queued:  # the report is printed first, so a picture covers it
            os.then(store_block, start, data.hex())
        else:
            os.store(start, data)

    def run(self, os: Mos, line: Arguments) -> None:
        """From the current directory, or else from the library."""
        start, text = line.address, line.word()
        for place in self.drives.current, self.drives.library:
            name = parse_name(text, place)
            side = self.drives.side(os, name.drive)
            if entry := side.find(name.path):
                self._load(os, side, entry, None)
                self.tail = line.address
                os.set_word(at.TEXT_POINTER, start)
                os.answer(1)
                os.x, os.y, os.carry, os.overflow = 0xFF, self.tail - start, True, False
                os.jump(entry.exec_address)
                return
        raise Error.BAD_COMMAND()

    def unknown_command(self, os: Mos, text: int) -> None:
        if not dfs_commands.obey(os, text):
            self.run(os, Arguments(os, text))

    def catalogue(self, os: Mos, line: Arguments) -> None:
        drives = self.drives
        drive = parse_drive(line.word()) if line.rest else drives.current.drive
        os.print(display.catalogue(drives.side(os, drive), drive, drives.current, drives.library))

    def open(self, os: Mos, access: Access, name: Arguments) -> int:
        drives = self.drives
        file = drives.name(name)
        side = drives.side(os, file.drive)
        entry, fresh = side.find(file.path), access == Access.WRITE
        if entry is None and not fresh:
            return 0
        handle = drives.free_handle()
        if entry is None:
            entry = drives.create(os, file, bytes(NEW_FILE_ROOM), 0, 0)
        elif fresh:
            drives.insist_changeable(entry)
        elif access == Access.UPDATE or drives.is_being_written(entry):
            drives.insist_closed(entry)
        extent = 0 if fresh else entry.length
        drives.channels[handle] = Channel(side, entry, access != Access.READ, extent, resized=fresh)
        return handle

    def close(self, os: Mos, handle: int) -> None:
        if handle:
            self.drives.close(handle)
        else:
            self.drives.close_all()

    def get(self, os: Mos, handle: int) -> int | None:
        return self.drives.channel(handle).get()

    def put(self, os: Mos, handle: int, byte: int) -> None:
        self.drives.channel(handle).put(bytes([byte]))

    def at_end(self, handle: int) -> bool:
        channel = self.drives.channel(handle)
        return channel.pointer == channel.extent

    def arguments(self, os: Mos, action: int, handle: int, value: Long) -> None:
        if action == FLUSH:
            for flushing in [handle] if handle else self.drives.channels:
                self.drives.flush(flushing)
        elif not handle and action == READ_NUMBER:
            os.a = NUMBER
            return
        elif not handle and action == READ_TAIL:
            value.set(IO_PROCESSOR | self.tail)
        elif handle and action == READ_POINTER:
            value.set(self.drives.channel(handle).pointer)
        elif handle and action == WRITE_POINTER:
            self.drives.channel(handle).seek(value.get() & 0xFFFFFF)
        elif handle and action == READ_EXTENT:
            value.set(self.drives.channel(handle).extent)
        else:
            return
        os.a = 0

    def transfer(self, os: Mos, action: int, block: int) -> None:
        transfer(os, self.drives, action, block)

    def option(self, os: Mos, option: int, value: int) -> None:
        drives = self.drives
        if option == 4:
            drives.side(os, drives.current.drive).boot = Boot(value & 3)
            drives.commit(os, drives.current.drive)
        elif option in (0, 1):
            drives.verbose = bool(value)
        else:
            raise Error.BAD_OPTION()

    def state(self) -> dict[str, Any]:
        return self.drives.state() | {"tail": self.tail}

    def restore(self, state: dict[str, Any]) -> None:
        self.drives.restore(state)
        self.tail = checked(state["tail"], Count)
