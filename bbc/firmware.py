"""Finds the ROM images, and checks those that a user supplies."""

from pathlib import Path

ROM_SIZE = 0x4000
FONT_SIZE = 768
TYPE, COPYRIGHT_OFFSET, TITLE = 6, 7, 9  # in a paged ROM's header
IS_LANGUAGE, HAS_SERVICE = 0x40, 0x80

_IN_WHEEL = Path(__file__).with_name("roms")
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[1] / "roms"


def basic_rom() -> bytes:
    return (FOLDER / "basic.rom").read_bytes()


def os_rom(font: bytes | None = None) -> bytes:
    """The OS ROM, with `font` in place of its own characters 32-127."""
    rom = (FOLDER / "os.rom").read_bytes()
    if font is None:
        return rom
    if len(font) < FONT_SIZE:
        raise ValueError(f"a font needs {FONT_SIZE} bytes, and this has {len(font)}")
    return font[:FONT_SIZE] + rom[FONT_SIZE:]


def has_header(rom: bytes) -> bool:
    return rom.startswith(b"\0(C)", rom[COPYRIGHT_OFFSET])


def paged_rom(image: bytes) -> bytes:
    """The 16K that a socket shows with this chip in it: an 8K chip appears twice."""
    if not 0 < len(image) <= ROM_SIZE:
        raise ValueError(f"a paged ROM has at most {ROM_SIZE} bytes, and this has {len(image)}")
    rom = image * 2 if len(image) == ROM_SIZE // 2 else image.ljust(ROM_SIZE, b"\xff")
    if not has_header(rom):
        raise ValueError("this is not a paged ROM: its header has no copyright string")
    return bytes(rom)


def language_rom(image: bytes) -> bytes:
    rom = paged_rom(image)
    if not rom[TYPE] & IS_LANGUAGE:
        raise ValueError("this paged ROM is not a language")
    return rom
