"""What is on a tape or disc, for a reader outside the machine."""

from bbc.media.disc import Disc, split_path
from bbc.media.file import BbcFile, MediaError, printable
from bbc.media.lister import is_program
from bbc.media.tape import Tape


def catalogue(medium: Tape | Disc) -> str:
    """A heading for each side of a disc, then a line for each file in the order recorded."""
    headings = [] if isinstance(medium, Tape) else _headings(medium)
    rows = [f"{'Name':12} {'Load':8} {'Exec':8} {'Bytes':>7}", *map(_row, medium.files)]
    return "".join(f"{line}\n" for line in [*headings, *rows])


def find_file(medium: Tape | Disc, name: str) -> BbcFile:
    """By its name as the catalogue shows it, in any letter case. On a disc, $. may be left off."""
    for spell in str, _in_full:
        for file in medium.files:
            if spell(printable(file.name)) == spell(printable(name.replace("£", "`"))):
                return file
    raise MediaError(f"it has no file named {name}")


def _in_full(name: str) -> str:
    name = name.upper().removeprefix(":0.")
    drive = name[:3] if name.startswith(":") else ""
    return drive + ".".join(split_path(name.removeprefix(drive)))


def _headings(disc: Disc) -> list[str]:
    titles = (printable(side.title.replace("\0", " ")).strip() for side in disc.sides)
    return [
        f'Drive {drive}: "{title}", boot option {side.boot.value} ({side.boot.name})'
        for drive, side, title in zip((0, 2), disc.sides, titles, strict=False)
        if side.has_catalogue
    ]


def _row(file: BbcFile) -> str:
    notes = ["BASIC"] * is_program(file.data) + ["locked"] * file.locked
    numbers = f"{file.load_address:08X} {file.exec_address:08X} {len(file.data):7}"
    return f"{printable(file.name):12} {numbers}  {', '.join(notes)}".rstrip()
