"""`python -m tools.build_font SHEET IMAGE` builds the font in the OS's form, a byte a row."""

import sys
from pathlib import Path

import numpy as np

from bbc.devices.video.glyphs import read_sheet


def font_image(sheet: Path) -> bytes:
    return np.packbits(read_sheet(sheet.read_text(encoding="utf-8"))).tobytes()


if __name__ == "__main__":
    sheet, image = map(Path, sys.argv[1:])
    image.write_bytes(font_image(sheet))
