"""The machine's own tokeniser: each line is typed into the BASIC ROM, on a 6502 with no OS."""

from py65.devices.mpu6502 import MPU

from bbc import firmware

LINE_HEADER = 4  # CR, the line's number and its length
_LANGUAGE, _OS = 0x8000, 0xC000
_OSWORD, _OSBYTE, _BREAK_VECTOR = 0xFFF1, 0xFFF4, 0xFFFE
_ON_ERROR = 0xFF00
_PAGE, _HIMEM = 0x2000, 0x3000
_LIMITS = {0x83: _PAGE, 0x84: _HIMEM}  # what BASIC asks OSBYTE for
_ZERO_PAGE_AND_STACK = 0x200
# The keyboard takes 238 characters, but keywords spelt out can make a listed line far longer.
_LONGEST_TEXT = 0x1000
_END = b"\r\xff"


class LineTooLongError(ValueError):
    pass


class Tokeniser:
    def __init__(self) -> None:
        self._memory = memory = bytearray(0x10000)
        memory[_LANGUAGE:_OS] = firmware.basic_rom()
        memory[_BREAK_VECTOR:] = _ON_ERROR.to_bytes(2, "little")
        self._cpu = cpu = MPU(memory, pc=_LANGUAGE)
        while (call := self._next_call()) != _OSWORD:
            if call == _OSBYTE and cpu.a in _LIMITS:
                cpu.y, cpu.x = divmod(_LIMITS[cpu.a], 0x100)
            self._return()
        self._buffer: int = cpu.WordAt(cpu.x | cpu.y << 8)
        self._return()
        self._at_prompt = cpu.pc, cpu.sp, memory[:_ZERO_PAGE_AND_STACK]

    def tokenise(self, text: bytes) -> bytes:
        """What BASIC stores for `text` typed after a line number. It has no CR or leading digit."""
        if len(text) > _LONGEST_TEXT:
            raise LineTooLongError
        cpu, memory, line = self._cpu, self._memory, b"1" + text + b"\r"
        cpu.pc, cpu.sp, memory[:_ZERO_PAGE_AND_STACK] = self._at_prompt
        cpu.p &= ~cpu.CARRY  # no Escape
        memory[_PAGE : _PAGE + len(_END)] = _END
        memory[self._buffer : self._buffer + len(line)] = line
        if self._next_call() == _ON_ERROR:
            raise LineTooLongError
        if memory.startswith(_END, _PAGE):
            return b""
        return bytes(memory[_PAGE + LINE_HEADER : _PAGE + memory[_PAGE + LINE_HEADER - 1]])

    def _next_call(self) -> int:
        cpu, step = self._cpu, self._cpu.step
        while cpu.pc < _OS:
            step()
        return int(cpu.pc)

    def _return(self) -> None:
        self._cpu.pc = self._cpu.stPopWord() + 1
