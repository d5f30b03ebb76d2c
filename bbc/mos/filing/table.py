"""Tables of the star commands that come with a disc interface."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from bbc.mos.filing.errors import Error
from bbc.mos.filing.interface import Arguments
from bbc.mos.kernel import Mos

Handler = Callable[[Mos, Arguments], None]
_WORD = re.compile(rb"([A-Za-z]+)(\.?)")


@dataclass
class Table:
    """An abbreviation means the first command, in alphabetical order, that it fits."""

    commands: dict[str, tuple[str, Handler]] = field(default_factory=dict)

    def command(self, syntax: str) -> Callable[[Handler], Handler]:
        """`syntax` is as *HELP shows it. An argument that is not in brackets must be given."""

        def register(handler: Handler) -> Handler:
            self.commands[syntax.split()[0]] = syntax, handler
            return handler

        return register

    def help(self) -> str:
        return "".join(f"  {self.commands[name][0]}\n" for name in sorted(self.commands))

    def obey(self, os: Mos, text: int) -> bool:
        """False if the command is not in this table."""
        found = _WORD.match(os.line(text))
        if not found:
            return False
        word, dot = found[1].decode().upper(), found[2]
        for name, (syntax, handler) in sorted(self.commands.items()):
            if name == word or (dot and name.startswith(word)):
                line = Arguments(os, text + (len(word) if name == word else found.end()))
                if not line.rest and syntax.startswith(f"{name} <"):
                    raise Error.SYNTAX(syntax)
                handler(os, line)
                return True
        return False
