"""The filing systems."""

from typing import Any

from bbc.mos.kernel import Mos


class Filing:
    page = 0xE00

    def __init__(self, tape: object, disc: object, real_tape: bool) -> None: ...

    def reset(self, os: Mos, boot: bool) -> None: ...

    def state(self) -> dict[str, Any]:
        return {}

    def restore(self, state: dict[str, Any]) -> None: ...
