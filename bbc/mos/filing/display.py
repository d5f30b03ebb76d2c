"""What DFS prints about a disc and its files, laid out as on the real machine."""

from bbc.media.disc import MAX_NAME, Entry, Side
from bbc.mos.filing.names import Place

_BOOT_NAMES = ("off", "LOAD", "RUN", "EXEC")
_COLUMN = 20


def entry_name(entry: Entry, with_directory: bool = True) -> str:
    directory = f"{entry.directory}." if with_directory else "  "
    return f"{directory}{_visible(entry.name):{MAX_NAME}}  {'L' if entry.locked else ' '} "


def info(entry: Entry) -> str:
    numbers = entry.load_address, entry.exec_address, entry.length
    fields = " ".join(f"{number & 0xFFFFFF:06X}" for number in numbers)
    return f"{entry_name(entry)} {fields} {entry.start:03X}\n"


def catalogue(side: Side, drive: int, current: Place, library: Place) -> str:
    def is_current(entry: Entry) -> bool:
        return entry.directory.upper() == current.directory.upper()

    entries = sorted(side.entries, key=lambda entry: entry.path.upper())
    here = [entry_name(entry, with_directory=False) for entry in entries if is_current(entry)]
    elsewhere = [entry_name(entry) for entry in entries if not is_current(entry)]
    return (
        f"{side.title} ({side.cycle:02X})\n"
        f"{f'Drive {drive}':{_COLUMN}}Option {side.boot.value} ({_BOOT_NAMES[side.boot]})\n"
        f"{f'Dir. {current}':{_COLUMN}}Lib. {library}\n"
        + _two_columns(here)
        + ("\n" + _two_columns(elsewhere) if elsewhere else "")
        + "\n"
    )


def _two_columns(names: list[str]) -> str:
    return "".join(
        (name.rjust(_COLUMN) if number % 2 else f"\n  {name}") for number, name in enumerate(names)
    )


def _visible(name: str) -> str:
    """Decorated names hold control codes, and letters with the top bit set."""
    plain = (chr(ord(c) & 0x7F) for c in name)
    return "".join(c if c.isprintable() else "." for c in plain)
