"""Folders of BBC files, each with a .inf sidecar that gives its name and addresses."""

import re
from binascii import crc_hqx
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PurePath

from bbc.media import disc, tape
from bbc.media.decoding import decode
from bbc.media.disc import Boot, Disc, split_path
from bbc.media.file import BbcFile, MediaError, check_size, printable
from bbc.media.tape import Tape
from bbc.media.text import decode_text

SIDECAR = ".inf"
MAX_FILES = 1000
MAX_SIDECAR = 4096
_LOCKED = 0x08
BOOT_FILE = "$.!BOOT"
_ROOT_SIDECAR = "$.inf"  # describes the disc itself
_BOOT_OPTION = re.compile(r"\sOPT4?= ?0*([0-3])\b", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Described:
    """A BBC file, the host's two files that hold it, and any boot option in its sidecar."""

    file: BbcFile
    host: str
    sidecar: str
    boot: Boot | None


def is_sidecar(name: str) -> bool:
    return name.lower().endswith(SIDECAR) and not PurePath(name).name.startswith("._")


def pair_up(names: Iterable[str]) -> dict[str, str]:
    """Each data file's sidecar. GAME.inf describes GAME, or else GAME.bin or the like."""
    names = sorted(names)
    data_files = [name for name in names if not is_sidecar(name)]
    sidecars = [name for name in names if is_sidecar(name)]
    if len(sidecars) > MAX_FILES:
        raise MediaError(f"it has more than {MAX_FILES:,} files, which is the limit")
    described = {sidecar[: -len(SIDECAR)].lower() for sidecar in sidecars}
    spellings = {n.rpartition(".")[0].lower(): n for n in data_files if n.lower() not in described}
    spellings |= {name.lower(): name for name in data_files} | {name: name for name in data_files}
    stems = {sidecar: sidecar[: -len(SIDECAR)] for sidecar in sidecars}
    found = {spellings.get(stem, spellings.get(stem.lower())): inf for inf, stem in stems.items()}
    return {name: sidecar for name, sidecar in found.items() if name}


def read_files(pairs: dict[str, str], read: Callable[[str], bytes]) -> dict[str, Described]:
    """The BBC file in each data file, by `path_of`."""
    files, size = {}, 0
    for name, sidecar in pairs.items():
        data, description = read(name), read(sidecar)
        size += len(data) + len(description)
        check_size(size)
        try:
            line = _first_line(description)
            file = _described(PurePath(name).name, data, line)
        except MediaError as error:
            raise MediaError(f"{sidecar}: {error}") from None
        if path_of(file) in files:
            raise MediaError(f"it has two files named {printable(path_of(file))}")
        files[path_of(file)] = Described(file, name, sidecar, _boot_in(line))
    return files


def boot_option(
    files: dict[str, Described], names: Iterable[str], read: Callable[[str], bytes]
) -> Boot:
    """From OPT4= in a sidecar, !BOOT's before any other's; or else whatever suits !BOOT."""
    boot = files.get(BOOT_FILE)
    roots = [read(name) for name in names if PurePath(name).name.lower() == _ROOT_SIDECAR]
    given = [
        boot.boot if boot else None,
        *(_boot_in(decode(root[:MAX_SIDECAR]).text) for root in roots),
        *(described.boot for described in files.values()),
    ]
    suited = Boot.OFF if boot is None else Boot.EXEC if boot.file.data.isascii() else Boot.RUN
    return next((option for option in given if option is not None), suited)


def medium_for(files: dict[str, Described], title: str, boot: Boot) -> Tape | Disc:
    """A disc if the files fit one; else a tape, which takes longer names and any number."""
    plain = [described.file for described in files.values()]
    try:
        return Disc.of(plain, title=printable(title)[: disc.MAX_TITLE], boot=boot)
    except MediaError:
        return tape_of(plain)


def tape_of(files: list[BbcFile]) -> Tape:
    """A lock on tape would forbid loading the file, so it is left off."""
    return Tape(
        BbcFile(f.name.removeprefix("$."), f.data, f.load_address, f.exec_address) for f in files
    )


def path_of(file: BbcFile) -> str:
    """Equal for two names that DFS takes for the same file."""
    return ".".join(split_path(file.name)).upper()


def host_name(name: str) -> str:
    """A name that is one harmless file name on any host, whatever the BBC name holds."""
    name = name.removeprefix("$.")
    unsafe = r"[^A-Za-z0-9!$_.+-]|^\.|\.$|\.(?=(?i:inf)$)"
    safe = re.sub(unsafe, lambda found: f"%{ord(found[0]):02X}", name)
    return f"%{safe}" if not safe or _WINDOWS_DEVICE.match(safe) else safe


def sidecar_for(file: BbcFile, boot: Boot | None = None) -> bytes:
    name = file.name
    if not re.fullmatch("[!#-~]+", name) or re.fullmatch("TAPE|[0-9A-Fa-f]+", name):
        name = '"' + re.sub("[^ !#$&-~]", lambda found: f"%{ord(found[0]):02X}", name) + '"'
    numbers = f"{file.load_address:08X} {file.exec_address:08X} {len(file.data):08X}"
    option = "" if boot is None else f" OPT4={boot.value}"
    return f"{name} {numbers}{' L' * file.locked}{option}\n".encode("ascii")


def _first_line(sidecar: bytes) -> str:
    return decode_text(sidecar[:MAX_SIDECAR]).strip().partition("\n")[0].replace("£", "`")


def _boot_in(line: str) -> Boot | None:
    found = _BOOT_OPTION.search(line)
    return Boot(int(found[1])) if found else None


def _described(host: str, data: bytes, line: str) -> BbcFile:
    from oaknut.file import parse_inf_line

    line = re.sub(r"(?<=\s)&(?=[0-9A-Fa-f]+\b)", "", line)
    if re.match(r"[0-9A-Fa-f]{8}\s+[0-9A-Fa-f]{8}\b", line):
        line = f'"" {line}'  # addresses alone: the name is the host's
    try:
        _, meta = parse_inf_line(line)
        load_address, exec_address = meta.load_address & 0xFFFFFFFF, meta.exec_address & 0xFFFFFFFF
    except (TypeError, ValueError):
        raise MediaError("it does not give a name, a load address and an exec address") from None
    crc = re.search(r"\bCRC= ?([0-9A-Fa-f]{1,4})\b", line)
    if crc and int(crc[1], 16) != crc_hqx(data, 0):
        raise MediaError(f"{host} does not match its checksum")
    length = re.match(r'(?:TAPE\s+)?+(?:"[^"]*"|\S+)\s+\S+\s+\S+\s+([0-9A-Fa-f]{4,8})\b', line)
    if length and int(length[1], 16) > len(data):
        raise MediaError(f"{host} is cut off: it has {len(data)} of {int(length[1], 16)} bytes")
    name = re.sub(r"^:\d\.", "", meta.name or printable(host).replace("£", "`"))
    if len(name.removeprefix("$.")) > tape.MAX_NAME or "\0" in name:
        raise MediaError(f"{printable(name)} is not a name for a file on a disc or a tape")
    return BbcFile(name, data, load_address, exec_address, bool((meta.access or 0) & _LOCKED))
