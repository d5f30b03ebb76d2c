"""A running program's variables, read from BASIC's documented lists under their long names."""

from collections.abc import Iterator, Sequence

from bbc.cruncher.program_map import ProgramMap

Memory = bytes | bytearray
Value = int | str | list[int] | list[str]

_RESIDENT_INTEGERS = 0x0400  # @% to Z%, four bytes each
_LIST_HEADS = 0x0400  # plus twice the code of a name's first letter
_MOST_ENTRIES = 0x8000 // 8  # so that a list caught half made cannot go round for ever


def _word(memory: Memory, address: int) -> int:
    return int.from_bytes(memory[address : address + 2], "little")


def _value(memory: Memory, address: int, name: str) -> int | str:
    if "%" in name:
        return int.from_bytes(memory[address : address + 4], "little", signed=True)
    start = _word(memory, address)
    return bytes(memory[start : start + memory[address + 3]]).decode("latin-1").replace("`", "£")


class Variables:
    """Integers, strings, and arrays of them, which come flattened. An array's name ends in `(`."""

    def __init__(self, memory: Memory, program_map: ProgramMap) -> None:
        self._memory = memory
        self._names = program_map.names

    def address(self, name: str) -> int:
        """Where the value is kept. Raises KeyError until the program has made the variable."""
        short = self._names[name]
        if len(short) == 2 and short[1] == "%" and "@" <= short[0] <= "Z":
            return _RESIDENT_INTEGERS + 4 * (ord(short[0]) - ord("@"))
        wanted = short[1:].encode() + b"\0"
        entry = _word(self._memory, _LIST_HEADS + 2 * ord(short[0]))
        for _ in range(_MOST_ENTRIES):
            if entry < 0x100:
                break
            if self._memory[entry + 2 : entry + 2 + len(wanted)] == wanted:
                return entry + 2 + len(wanted)
            entry = _word(self._memory, entry)
        raise KeyError(name)

    def integer(self, name: str) -> int:
        return int(_value(self._memory, self.address(name), name))

    def integers(self, name: str) -> list[int]:
        return [int(_value(self._memory, address, name)) for address in self._elements(name)]

    def block(self, name: str, size: int) -> bytes:
        """The bytes that an integer points to, as after `DIM name size-1`."""
        start = self.integer(name)
        return bytes(self._memory[start : start + size])

    def set_integers(self, name: str, values: Sequence[int]) -> None:
        """An integer, or the start of an array."""
        addresses = self._elements(name) if name.endswith("(") else [self.address(name)]
        for address, value in zip(addresses, values, strict=False):
            self._poke(address, value.to_bytes(4, "little", signed=True))

    def set_block(self, name: str, offset: int, data: bytes) -> None:
        self._poke(self.integer(name) + offset, data)

    def _poke(self, address: int, data: bytes) -> None:
        memoryview(self._memory)[address : address + len(data)] = data

    def all(self) -> dict[str, Value]:
        """Every integer and string that exists so far."""
        values: dict[str, Value] = {}
        for name in self._names:
            if name.startswith(("PROC", "FN")) or not name.rstrip("(").endswith(("%", "$")):
                continue
            try:
                values[name] = self._read(name)
            except KeyError:
                continue
        return values

    def _read(self, name: str) -> Value:
        if name.endswith("%("):
            return self.integers(name)
        if name.endswith("("):
            return [str(_value(self._memory, address, name)) for address in self._elements(name)]
        return _value(self._memory, self.address(name), name)

    def _elements(self, name: str) -> Iterator[int]:
        """An array starts with the size of its header, then the length of each dimension."""
        start = self.address(name)
        header, count = self._memory[start], 1
        for offset in range(1, header, 2):
            count *= _word(self._memory, start + offset)
        return iter(range(start + header, min(start + header + 4 * count, len(self._memory)), 4))
