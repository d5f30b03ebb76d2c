import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyknock.ega import Box, Canvas, Colour, Dither, Pictures, text_width, wrap
from pyknock.ega.font import glyphs
from pyknock.ega.palette import CLEAR, PALETTE
from pyknock.ega.shapes import filled, stroked

seeded = settings(derandomize=True, deadline=None, max_examples=40)


def test_the_screen_is_640_by_350_in_sixteen_of_egas_colours():
    pixels, palette = Canvas(ink=Colour.BLACK).frame()
    assert pixels.shape == (350, 640)
    assert len({tuple(rgb) for rgb in palette}) == len(palette) == 16
    assert set(palette.flat) <= {0x00, 0x55, 0xAA, 0xFF}
    assert tuple(PALETTE[Colour.BROWN]) == (0xAA, 0x55, 0x00)


@pytest.mark.parametrize("sixteenths", [0, 1, 8, 15, 16])
def test_a_dither_colours_its_share_of_the_pixels(sixteenths):
    canvas = Canvas(8, 8, Dither(Colour.BLACK, Colour.WHITE, sixteenths))
    assert (canvas.pixels == Colour.WHITE).sum() == 4 * sixteenths


def test_neighbouring_dithers_join_without_a_seam():
    ink = Dither(Colour.NAVY, Colour.SKY, 5)
    canvas = Canvas(12, 8)
    for box in Box(-3, -1, 8, 9), Box(5, 0, 7, 3), Box(5, 3, 9, 9):
        canvas.fill(box, ink)
    assert np.array_equal(canvas.pixels, Canvas(12, 8, ink).pixels)


@seeded
@given(st.integers(-12, 12), st.integers(-12, 12))
def test_a_sprite_is_clipped_at_every_edge(x, y):
    canvas = Canvas(6, 6)
    canvas.blit(Canvas(4, 3, Colour.RED), x, y)
    inside = {(r, c) for r in range(6) for c in range(6) if 0 <= c - x < 4 and 0 <= r - y < 3}
    assert set(zip(*canvas.mask.nonzero(), strict=True)) == inside


def test_every_ascii_character_has_its_own_8_by_14_glyph():
    cells = [glyphs()[chr(code)] for code in range(32, 127)]
    assert {cell.shape for cell in cells} == {(14, 8)}
    assert len({cell.tobytes() for cell in cells}) == 95


@seeded
@given(st.text(max_size=80), st.integers(10, 200))
def test_wrapping_keeps_every_letter_inside_the_width(text, width):
    lines = wrap(text, width)
    assert all(text_width(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_shapes_cover_their_geometric_area():
    assert filled("R 2 3 5 4", 20, 20).sum() == 20
    assert filled("O 50 50 40 20", 100, 100).sum() == pytest.approx(np.pi * 40 * 20, rel=0.01)
    assert np.array_equal(stroked("M 0 0 L 4 4", 5, 5), np.eye(5, dtype=bool))


def test_a_picture_is_drawn_step_by_step_and_shading_stays_inside_its_shape():
    pictures = Pictures(
        "# A comment\npicture dot 2 1\npixels 0 0\n  .w\n\n"
        "picture flag 4 2\nfill navy R 0 0 3 2\nshade red R 2 0\n  9 1\nuse dot 0 1 mirrored\n"
    )
    navy, red, white = Colour.NAVY, Colour.RED, Colour.WHITE
    assert pictures["flag"].pixels.tolist() == [
        [navy, navy, red, CLEAR],
        [white, navy, navy, CLEAR],
    ]


def test_a_mistake_in_a_picture_names_the_picture():
    with pytest.raises(ValueError, match=r"picture flag.*mauve"):
        Pictures("picture flag 4 2\nfill mauve R 0 0 3 2")["flag"]
