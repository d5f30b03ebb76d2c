"""How a part of the machine goes into a snapshot, and is checked on its way back."""

from collections.abc import Callable
from functools import cache, partial
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta

Byte = Annotated[int, Meta(ge=0, le=0xFF)]
Word = Annotated[int, Meta(ge=0, le=0xFFFF)]
Cycle = Annotated[int, Meta(ge=0, le=1 << 61)]
Count = Cycle
LongWord = Annotated[int, Meta(ge=0, le=0xFFFFFFFF)]
Text = Annotated[str, Meta(pattern=r"\A[\x00-\xff]*\Z")]  # a character for each byte

_BINARY = bytes, bytearray


def checked(value: object, kind: Any) -> Any:
    """The value as that type, or a ValueError."""
    return msgspec.convert(value, kind, builtin_types=_BINARY)


annotations: Callable[[Any], dict[str, Any]] = cache(partial(get_type_hints, include_extras=True))


class Saved:
    """The attributes that are annotated in a subclass's body are those that a snapshot holds."""

    def state(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in annotations(type(self))}
        return dict(msgspec.to_builtins(fields, builtin_types=_BINARY))

    def restore(self, state: dict[str, Any]) -> None:
        for name, kind in annotations(type(self)).items():
            setattr(self, name, checked(state[name], kind))
