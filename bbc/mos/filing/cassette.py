"""The cassette filing system. The tape is a loop, so any file can be loaded at any time."""

from dataclasses import asdict, astuple, dataclass, field
from enum import IntEnum
from typing import Any, Literal

from bbc.devices.serial import Recording
from bbc.media.file import BbcFile
from bbc.media.tape import BLOCK_SIZE, LAST, MAX_NAME, Block, Tape, TapeFullError, block_of
from bbc.mos.filing.deck import LONG, SHORT, SILENT, pass_block, play_file
from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Access, Arguments, FileAction, FileBlock, Long, await_return
from bbc.mos.kernel import Mos
from bbc.mos.tables import step
from bbc.saved import Count, LongWord, Text, Word, checked

INPUT, OUTPUT = 1, 2  # the only handles
OPTIONS, BLOCK_GAP = 0xE3, 0x3D1
# In OPTIONS, the high half is for whole files and the low half for open ones.
DEFAULT_OPTIONS = 0xA1
MESSAGE_BITS, ERROR_BITS = 0xCC, 0x33
_OPTION_BITS = {1: (MESSAGE_BITS, (0x00, 0x88, 0xCC)), 2: (ERROR_BITS, (0x00, 0x22, 0x11))}
NO_ADDRESS = 0xFFFFFFFF  # where an open file says that it loads
_PASSING_CYCLES = 2000  # for a file passed in silence, so that a long search spans many frames
MAX_OPEN_LENGTH = 1 << 20  # two and a half hours of tape
_SavedFile = tuple[Text, bytes, LongWord, LongWord, bool]


class Source(IntEnum):
    """The filing system numbers that OSARGS gives."""

    TAPE_1200 = 1
    TAPE_300 = 2
    ROM = 3


@dataclass
class Stream:
    name: Text
    data: bytearray = field(default_factory=bytearray)
    pointer: Count = 0
    warned: bool = False  # of the end of the file


class Cassette:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.position = 0  # the next file to reach the head
        self.block = 0  # and the next of its blocks, for a program that reads the serial chip
        self.source = Source.TAPE_1200
        self.streams: dict[int, Stream] = {}

    @property
    def files(self) -> list[BbcFile]:
        """The ROM filing system is this one with nothing to read."""
        return [] if self.source == Source.ROM else self.tape.files

    def wind_to(self, place: int) -> None:
        self.position, self.block = place, 0

    def next_recording(self) -> Recording | None:
        """Pass the next block over the head, for the serial chip to hear."""
        if not (files := self.tape.files):
            return None
        block = block_of(files[self.position % len(files)], self.block)
        self.block += 1
        if block.flags & LAST:
            self.wind_to(self.position % len(files) + 1)
        return block.lead_in, bytes(block)

    def reset(self, os: Mos) -> None:
        self.source, self.streams = Source.TAPE_1200, {}
        os.memory[OPTIONS] = DEFAULT_OPTIONS

    def file(self, os: Mos, action: int, block: FileBlock) -> None:
        if action == FileAction.LOAD:
            file = self._load(os, block.name, block.chosen_address, to_run=False)
            block.length.set(len(file.data))
            block.attributes.set(0)
            os.a = 0
        elif action == FileAction.SAVE:
            name, start = self._new_name(block.name), block.start.get()
            data = os.load(start, block.end.get() - start & 0xFFFF)
            _prompt(os)
            os.then(record_file, name, data.hex(), block.load.get(), block.execution.get(), True)

    def run(self, os: Mos, line: Arguments) -> None:
        os.jump(self._load(os, line, None, to_run=True).exec_address)

    def _load(self, os: Mos, name: Arguments, address: int | None, to_run: bool) -> BbcFile:
        messages = _messages(os, whole_file=True)
        place = self._search(os, _name(name), messages)
        file = self.files[place]
        if file.locked and not to_run:
            self.wind_to(place + 1)
            raise Error.LOCKED_ON_TAPE()
        _say(os, messages, "\nLoading\n")
        os.then(play_file, place, messages, file.load_address if address is None else address)
        _say(os, messages, "\a\n")
        return file

    def _search(self, os: Mos, name: str, messages: int) -> int:
        """Play up to the file, or once round the loop. No name means the next file."""
        _say(os, messages, "Searching\n")
        count = len(self.files)
        for place in (place % count for place in range(self.position, self.position + count)):
            if not name or self.files[place].name.upper() == name.upper():
                return place
            os.then(play_file, place, messages, None)
            if not messages:
                os.wait(_PASSING_CYCLES)
        raise Error.FILE_NOT_FOUND()

    def catalogue(self, os: Mos, line: Arguments) -> None:
        for place in range(len(self.files)):
            os.then(play_file, place, max(_messages(os, whole_file=True), SHORT), None)
        _say(os, len(self.files), "\n")

    def _new_name(self, line: Arguments) -> str:
        if self.source == Source.ROM:
            raise Error.BAD_COMMAND()
        if not (name := _name(line)):
            raise Error.BAD_STRING()
        return name

    def open(self, os: Mos, access: Access, name: Arguments) -> int:
        if access == Access.WRITE:
            self.streams[OUTPUT] = Stream(self._new_name(name))
            _prompt(os)
            return OUTPUT
        messages = _messages(os, whole_file=False)
        place = self._search(os, _name(name), messages)
        file = self.files[place]
        if file.locked:
            raise Error.LOCKED_ON_TAPE()
        self.streams[INPUT] = Stream(file.name, bytearray(file.data))
        _say(os, messages, "\nLoading\n")
        os.then(play_file, place, messages, None)
        _say(os, messages, "\a\n")
        return INPUT

    def close(self, os: Mos, handle: int) -> None:
        if handle in (0, INPUT):
            self.streams.pop(INPUT, None)
        if handle in (0, OUTPUT) and (stream := self.streams.pop(OUTPUT, None)):
            os.then(record_file, stream.name, stream.data.hex(), NO_ADDRESS, NO_ADDRESS, False)

    def _stream(self, handle: int, wanted: int) -> Stream:
        if handle != wanted or handle not in self.streams:
            raise Error.CHANNEL()
        return self.streams[handle]

    def get(self, os: Mos, handle: int) -> int | None:
        stream = self._stream(handle, INPUT)
        if stream.pointer < len(stream.data):
            stream.pointer += 1
            return stream.data[stream.pointer - 1]
        if stream.warned:
            raise Error.END_OF_FILE()
        stream.warned = True
        return None

    def put(self, os: Mos, handle: int, byte: int) -> None:
        stream = self._stream(handle, OUTPUT)
        if len(stream.data) >= MAX_OPEN_LENGTH:
            raise Error.CANT_EXTEND()
        stream.data.append(byte)
        if len(stream.data) % BLOCK_SIZE == 0:
            number, data = len(stream.data) // BLOCK_SIZE - 1, bytes(stream.data[-BLOCK_SIZE:])
            block = Block(stream.name, NO_ADDRESS, NO_ADDRESS, number, 0, data)
            pass_block(os, block, _messages(os, whole_file=False))

    def at_end(self, handle: int) -> bool:
        stream = self._stream(handle, handle)
        return handle == OUTPUT or stream.pointer == len(stream.data)

    def arguments(self, os: Mos, action: int, handle: int, value: Long) -> None:
        if action == handle == 0:
            os.a = self.source

    def transfer(self, os: Mos, action: int, block: int) -> None:
        """OS 1.20 has no OSGBPB for tape."""

    def option(self, os: Mos, option: int, value: int) -> None:
        if option == 0:
            os.memory[OPTIONS] = DEFAULT_OPTIONS
        elif option == 3:
            os.memory[BLOCK_GAP] = value
        elif option in _OPTION_BITS and value <= 2:
            mask, choices = _OPTION_BITS[option]
            os.memory[OPTIONS] = os.memory[OPTIONS] & ~mask | choices[value]
        else:
            raise Error.BAD_COMMAND()

    def unknown_command(self, os: Mos, text: int) -> None:
        raise Error.BAD_COMMAND()

    def state(self) -> dict[str, Any]:
        return {
            "files": [astuple(file) for file in self.tape.files],
            "position": self.position,
            "block": self.block,
            "source": int(self.source),
            "streams": [[handle, asdict(stream)] for handle, stream in self.streams.items()],
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.tape.files = [BbcFile(*file) for file in checked(state["files"], list[_SavedFile])]
        self.position = checked(state["position"], Count)
        self.source = checked(state["source"], Source)
        self.block = checked(state.get("block", 0), Word)  # not in version 1
        self.streams = dict(checked(state["streams"], list[tuple[Literal[1, 2], Stream]]))


def _name(line: Arguments) -> str:
    name = line.word()
    if len(name) > MAX_NAME or "\0" in name:
        raise Error.BAD_STRING()
    return name


def _messages(os: Mos, whole_file: bool) -> int:
    bits = os.memory[OPTIONS] >> (6 if whole_file else 2) & 3
    return bits if bits in (SHORT, LONG) else SILENT


def _say(os: Mos, messages: int, text: str) -> None:
    if messages:
        os.print(text)


def _prompt(os: Mos) -> None:
    if _messages(os, whole_file=True):
        os.print("RECORD then RETURN")
        os.then(await_return)
        os.print("\n")


@step("record-file")
def record_file(os: Mos, name: str, data: str, load: int, execution: int, whole: bool) -> None:
    """The file is safely on the tape before it is seen to go, so Escape cannot spoil it."""
    cassette = os.filing.cassette
    file = BbcFile(name, bytes.fromhex(data), load, execution)
    try:
        place = cassette.tape.record(file)
    except TapeFullError:
        raise Error.TAPE_FULL() from None
    messages = _messages(os, whole)
    os.then(play_recording, place, messages, 0 if whole else len(file.data) // BLOCK_SIZE)
    _say(os, messages, "\a\n")
    cassette.wind_to(place)  # so that loading it straight back finds it first


@step("play-recording")
def play_recording(os: Mos, place: int, messages: int, number: int) -> None:
    for file in os.filing.cassette.files[place : place + 1]:
        block = block_of(file, number)
        pass_block(os, block, messages)
        if not block.flags & LAST:
            os.then(play_recording, place, messages, number + 1)
