"""How pixels of 1, 2 or 4 bits share a byte: their bits are interleaved, leftmost highest."""

from functools import cache, lru_cache

from bbc.cpu.aide import compilable


@compilable
def bits_per_pixel(last_colour: int) -> int:
    return 4 if last_colour > 3 else 2 if last_colour > 1 else 1


@cache
def pixel_masks(bits: int) -> tuple[int, ...]:
    """The bits of each pixel, from the left."""
    pixels = 8 // bits
    leftmost = sum(0x80 >> plane * pixels for plane in range(bits))
    return tuple(leftmost >> pixel for pixel in range(pixels))


@compilable
def solid(colour: int, bits: int) -> int:
    """The byte whose pixels are all of one colour."""
    pixels, byte = 8 >> (bits >> 1), 0
    for plane in range(bits):
        byte |= (colour >> plane & 1) * ((1 << pixels) - 1) << plane * pixels
    return byte


def colour_of(byte: int, pixel: int, bits: int) -> int:
    pixels = 8 // bits
    return sum((byte >> (plane + 1) * pixels - 1 - pixel & 1) << plane for plane in range(bits))


@cache
def spread(row: int, bits: int) -> bytes:
    """The masks of the screen bytes that a row of eight dots covers."""
    masks = pixel_masks(bits)
    return bytes(
        sum(mask for pixel, mask in enumerate(masks, first) if row << pixel & 0x80)
        for first in range(0, 8, len(masks))
    )


@lru_cache(maxsize=4096)
def cell_shape(image: bytes, background: int) -> bytes:
    """The dots of a character cell that are not of the background colour."""
    masks = pixel_masks(len(image) // 8)
    shape = bytearray(8)
    for index, byte in enumerate(image):
        for mask in masks:
            shape[index % 8] = shape[index % 8] << 1 | bool((byte ^ background) & mask)
    return bytes(shape)
