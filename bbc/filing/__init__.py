"""The cassette and disc filing systems, as programs see them. Importing registers their calls."""

from bbc.filing import calls, commands, sectors
from bbc.filing.filing import Filing

__all__ = ["Filing", "calls", "commands", "sectors"]
