"""The museum's own pictures."""

import io
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

FORMATS = "PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"
LONGEST_SIDE = 1600  # pixels that are kept
MOST_PIXELS = 64_000_000


class Photo(NamedTuple):
    """Upright, and packed small, since there may be hundreds."""

    size: tuple[int, int]
    packed: bytes

    def pixels(self, size: tuple[int, int]) -> bytes:
        """Red, green, blue and alpha."""
        with Image.open(io.BytesIO(self.packed)) as image:
            return image.convert("RGBA").resize(size, Image.Resampling.LANCZOS).tobytes()


def read_photo(path: Path) -> Photo:
    too_large = ValueError(f"it has more than {MOST_PIXELS // 10**6} million pixels")
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            clear = image.has_transparency_data
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (UnidentifiedImageError, SyntaxError):
        raise ValueError(f"it is not a picture in {', '.join(FORMATS)}") from None
    if upright.mode.startswith("I;16"):  # a scanner's greys, which would all come out white
        upright = upright.convert("I").point(lambda grey: grey / 256)
    small = upright.convert("RGBA" if clear else "RGB")
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    packed = io.BytesIO()
    lossless = clear or image.format in ("PNG", "GIF", "BMP")
    small.save(packed, "PNG" if lossless else "JPEG", quality=92, compress_level=1)
    return Photo(small.size, packed.getvalue())
