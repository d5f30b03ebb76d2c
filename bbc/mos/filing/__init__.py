"""The cassette and disc filing systems, as programs see them. Importing registers their calls."""

from bbc.mos.filing import calls, commands, sectors
from bbc.mos.filing.filing import Filing

__all__ = ["Filing", "calls", "commands", "sectors"]
