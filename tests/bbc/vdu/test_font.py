from tests.bbc.vdu.screen import FONT, ROMS
from tools.build_font import font_image


def test_the_committed_font_is_built_from_its_sheet():
    assert font_image(ROMS / "font.txt") == FONT, "run make font"


def test_the_96_characters_all_differ_so_that_the_screen_can_be_read_back():
    assert len(FONT) == 768
    assert len({FONT[start : start + 8] for start in range(0, 768, 8)}) == 96
