"""The snapshot format: a line that names it and its version, then deflated JSON."""

import base64
import json
import zlib
from collections import deque
from typing import Any

VERSION = 2
_NAME = b"beebpoker machine snapshot "
_LARGEST = 64 << 20  # room for the largest media, as text


class LaterSnapshotError(ValueError):
    """It is not damaged."""


def _plain(value: object) -> object:
    if isinstance(value, bytes | bytearray):
        return {"$bytes": base64.b64encode(value).decode()}
    if isinstance(value, deque):
        return list(value)
    raise TypeError(f"a snapshot cannot hold {type(value).__name__}")


def _revived(value: dict[str, Any]) -> object:
    return base64.b64decode(value["$bytes"]) if value.keys() == {"$bytes"} else value


def encode(state: dict[str, Any]) -> bytes:
    return b"%s%d\n%s" % (_NAME, VERSION, zlib.compress(json.dumps(state, default=_plain).encode()))


def decode(data: bytes) -> tuple[int, Any]:
    """Its version and its state."""
    heading, _, body = data.partition(b"\n")
    version = heading.removeprefix(_NAME)
    if version == heading or not version.isdigit():
        raise ValueError("this is not a machine snapshot")
    if int(version) > VERSION:
        raise LaterSnapshotError(
            f"this snapshot has version {int(version)}, and needs a later beebpoker"
        )
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(body, _LARGEST)
    except zlib.error as error:
        raise ValueError("this snapshot is damaged") from error
    if not inflater.eof:
        raise ValueError("this snapshot is cut short, or too large")
    try:
        return int(version), json.loads(text, object_hook=_revived)
    except (ValueError, TypeError, RecursionError) as error:
        raise ValueError("this snapshot is damaged") from error
