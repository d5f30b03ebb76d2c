"""The way back from a crunched program to its source."""

import json
from bisect import bisect_right
from dataclasses import asdict, dataclass
from typing import NamedTuple, Self

VERSION = 1


class Origin(NamedTuple):
    """One statement of the crunched program."""

    offset: int  # of its first byte, from PAGE
    number: int  # of the crunched line that holds it
    file: str
    line: int
    routine: str  # "PROCdeal", or "" in the main program


@dataclass(frozen=True)
class ProgramMap:
    names: dict[str, str]  # long to short: "pot%", "cash%(", "PROCdeal", "FNstrength"
    constants: dict[str, int | str]
    statements: list[Origin]  # in order of offset
    sizes: dict[str, int]  # bytes: program, variables, stack, and what is left free

    def origin_at(self, offset: int) -> Origin | None:
        """The statement that holds the byte `offset` from PAGE."""
        index = bisect_right(self.statements, offset, key=lambda origin: origin.offset)
        return self.statements[index - 1] if index and offset < self.sizes["program"] else None

    def to_json(self) -> str:
        """One entry a line, so that a change reads well as a diff."""
        fields = asdict(self)
        statements = ",\n".join(f"  {json.dumps(origin)}" for origin in fields.pop("statements"))
        head = json.dumps({"version": VERSION} | fields, indent=1).removesuffix("\n}")
        return f'{head},\n "statements": [\n{statements}\n ]\n}}\n'

    @classmethod
    def from_json(cls, text: str) -> Self:
        fields = json.loads(text)
        if fields.pop("version") != VERSION:
            raise ValueError("the map is from another version of the cruncher")
        return cls(**fields | {"statements": [Origin(*row) for row in fields["statements"]]})
