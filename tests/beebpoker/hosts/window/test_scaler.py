import numpy as np
import pytest

from beebpoker.hosts.window.scaler import changed_rows, fit, scale

BLACK_AND_WHITE = np.array([[0, 0, 0], [255, 255, 255]], np.uint8)


def scaled(pixels, width, height):
    out = np.empty((height, width), np.uint32)
    scale((pixels, BLACK_AND_WHITE), out, 0, height)
    return out & 0xFF


def test_a_whole_multiple_repeats_each_pixel():
    pixels = np.random.default_rng(1).integers(0, 2, (256, 320), np.uint8)
    assert np.array_equal(scaled(pixels, 960, 768), np.kron(pixels * 255, np.ones((3, 3))))


@pytest.mark.parametrize("height", [480, 768, 960, 1080])
def test_lines_differ_by_at_most_half_a_pixel_at_any_size(height):
    stripes = np.indices((350, 640), np.uint8)[0] % 2
    brightness = scaled(stripes, 640, height)[:, 0] / 255
    centres = (np.arange(height) + 0.5) * 350 / height
    thickness = np.bincount(((centres - 0.5) // 2).clip(0).astype(int), brightness)[:175]
    assert np.abs(thickness - height / 350).max() < 0.51


@pytest.mark.parametrize(
    ("window", "area"),
    [
        ((1280, 1024), (0, 0, 1280, 1024)),
        ((1920, 1080), (320, 28, 1280, 1024)),
        ((500, 900), (0, 250, 500, 400)),
        ((1, 1), (0, 0, 1, 1)),
    ],
)
def test_the_picture_keeps_its_shape_and_is_centred(window, area):
    assert fit(window, 5 / 4, rows=256) == area


@pytest.mark.parametrize("size", [(40, 32), (37, 45), (5, 6)])
@pytest.mark.parametrize("row", range(10))
def test_redrawing_only_the_changed_rows_gives_the_same_picture(size, row):
    random = np.random.default_rng(row)
    palette = random.integers(0, 256, (16, 3), np.uint8)
    before = random.integers(0, 16, (10, 8), np.uint8)
    after = before.copy()
    after[row] ^= 1
    patched, whole = np.zeros((2, *size), np.uint32)
    scale((before, palette), patched, 0, size[0])
    if rows := changed_rows((after, palette), (before, palette), size[0]):
        scale((after, palette), patched[rows.start : rows.stop], rows.start, size[0])
    scale((after, palette), whole, 0, size[0])
    assert (patched == whole).all()
    assert len(rows) <= size[0] // 10 + 2


@pytest.mark.parametrize("colours", [2, 16, 17])
@pytest.mark.parametrize(("columns", "times"), [(6, 1), (6, 2), (7, 2), (6, 3)])
def test_every_colour_of_any_palette_keeps_its_place(colours, columns, times):
    random = np.random.default_rng(colours)
    palette = random.integers(0, 256, (colours, 3), np.uint8)
    pixels = random.integers(0, colours, (20, columns), np.uint8)
    out = np.zeros((20 * times, columns * times), np.uint32)
    scale((pixels, palette), out, 0, len(out))
    guns = np.dstack([out >> 16, out >> 8 & 0xFF, out & 0xFF])
    assert np.array_equal(guns, palette[pixels].repeat(times, 0).repeat(times, 1))
