"""Strings in star commands, with their quotes and | escapes: GSINIT and GSREAD."""

from bbc.mos import addresses as at
from bbc.mos.kernel import RETURN, Mos, MosError
from bbc.mos.tables import Trap, entry

_SPACE, _QUOTE, _BAR = b' "|'
_QUOTED, _KEEPS_SPACES = 0x80, 0x40
_CONTROLS = {ord("?"): 0x7F, _BAR: _BAR, ord("`"): 0x1F}


def _bad_string() -> MosError:
    return MosError(253, "Bad string")


class Reader:
    """Reads one string from `text`, starting at `offset`."""

    def __init__(self, text: bytes, offset: int, flags: int) -> None:
        self.text, self.offset, self.flags = text, offset, flags

    @property
    def ahead(self) -> int:
        return self.text[self.offset] if self.offset < len(self.text) else RETURN

    def _take(self) -> int:
        code = self.ahead
        self.offset += 1
        return code

    def _skip_spaces(self) -> None:
        while self.ahead == _SPACE:
            self.offset += 1

    def start(self) -> None:
        self._skip_spaces()
        if self.ahead == _QUOTE:
            self.flags |= _QUOTED
            self.offset += 1

    def read(self) -> int | None:
        """The next character, or None at the end of the string."""
        code, quoted = self.ahead, self.flags & _QUOTED
        if code == RETURN and not quoted:
            return None
        if code < _SPACE:
            raise _bad_string()
        self.offset += 1
        if code == _QUOTE and quoted and self.ahead == _QUOTE:
            return self._take()
        if (code == _QUOTE and quoted) or (code == _SPACE and not self.flags):
            self._skip_spaces()
            return None
        return self._escaped() if code == _BAR else code

    def _escaped(self) -> int | None:
        code = self._take()
        if code < _SPACE:
            raise _bad_string()
        if code == ord("!"):
            following = self.read()
            return None if following is None else following | 0x80
        if code in _CONTROLS:
            return _CONTROLS[code]
        return code & 0x1F if 0x40 <= code < 0x7F else code


def translate(text: bytes) -> bytes | None:
    """A whole string, spaces and all, as *KEY reads it. None if more follows its closing quote."""
    reader = Reader(text, 0, _KEEPS_SPACES)
    reader.start()
    string = bytes(iter(reader.read, None))
    return string if reader.ahead == RETURN else None


def _reader(os: Mos, flags: int) -> Reader:
    return Reader(os.load(os.word(at.TEXT_POINTER), 256), os.y, flags)


@entry(Trap.GSINIT)
def gsinit(os: Mos) -> None:
    reader = _reader(os, _KEEPS_SPACES if os.carry else 0)
    reader.start()
    os.memory[at.STRING_FLAGS] = reader.flags
    os.a = _QUOTE if reader.flags & _QUOTED else reader.ahead
    os.y, os.zero, os.carry = reader.offset, os.a == RETURN, os.a >= RETURN


@entry(Trap.GSREAD)
def gsread(os: Mos) -> None:
    reader = _reader(os, os.memory[at.STRING_FLAGS] & (_QUOTED | _KEEPS_SPACES))
    code = reader.read()
    os.a = reader.ahead if code is None else code
    os.y, os.carry, os.zero = reader.offset, code is None, code is None and os.a == RETURN
    os.overflow = bool(reader.flags & _KEEPS_SPACES) if code is None else code < _SPACE
