"""The sixteen paged sockets, of which one at a time shows at &8000."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from bbc.cpu.kernel import ROM
from bbc.firmware import ROM_SIZE
from bbc.saved import checked

SOCKETS = 16
RAM_SOCKETS = range(8)  # each has sideways RAM, unless a ROM is put there

_EMPTY, _BLANK_RAM = b"\xff" * ROM_SIZE, bytes(ROM_SIZE)
_WINDOW = slice(ROM, ROM + ROM_SIZE)
_Socket = Annotated[int, Meta(ge=0, lt=SOCKETS)]
_Images = list[tuple[_Socket, Annotated[bytes, Meta(min_length=ROM_SIZE, max_length=ROM_SIZE)]]]


class RomSockets:
    def __init__(
        self, memory: bytearray, roms: dict[int, bytes], allow_writes: Callable[[bool], None]
    ) -> None:
        self._memory, self._roms, self._allow_writes = memory, roms, allow_writes
        self._rams: dict[int, bytes] = {}  # as each was when it was last paged out
        self._show(SOCKETS - 1)

    def latch(self, socket: int) -> None:
        socket %= SOCKETS
        if socket != self.latched:
            self._keep_ram()
            self._show(socket)

    def image(self, socket: int) -> bytes:
        self._keep_ram()
        return self._stored(socket)

    def _is_ram(self, socket: int) -> bool:
        return socket in RAM_SOCKETS and socket not in self._roms

    def _stored(self, socket: int) -> bytes:
        if self._is_ram(socket):
            return self._rams.get(socket, _BLANK_RAM)
        return self._roms.get(socket, _EMPTY)

    def _keep_ram(self) -> None:
        if self._is_ram(self.latched):
            self._rams[self.latched] = bytes(self._memory[_WINDOW])

    def _show(self, socket: int) -> None:
        self.latched: int = socket
        self._memory[_WINDOW] = self._stored(socket)
        self._allow_writes(self._is_ram(socket))

    def state(self) -> dict[str, Any]:
        roms, rams = list(self._roms.items()), list(self._rams.items())
        return {"roms": roms, "rams": rams, "latched": self.latched}

    def restore(self, state: dict[str, Any]) -> None:
        """The latched socket's bytes come with the memory."""
        self._roms, self._rams = (dict(checked(state[key], _Images)) for key in ("roms", "rams"))
        self.latched = checked(state["latched"], _Socket)
        self._allow_writes(self._is_ram(self.latched))
