from pyknock.ega import wrap
from pyknock.ega.font import glyph, text_mask

LATIN_1, EXTENDED_A = range(0xA1, 0x100), range(0x100, 0x180)
COVERED = [chr(code) for code in (*LATIN_1, *EXTENDED_A) if chr(code) != "\N{SOFT HYPHEN}"]
COVERED += "ẁẃẅỳẀẂẄỲ€șțȘȚ"


def test_each_latin_letter_is_drawn_and_looks_like_no_other():
    looks = {}
    for letter in [*map(chr, range(33, 127)), *COVERED]:
        assert glyph(letter) is not None, letter
        looks.setdefault(text_mask(letter).tobytes(), []).append(letter)
    assert [same for same in looks.values() if len(same) > 1] == [["Ð", "Đ"]]


def test_an_accent_stands_clear_above_its_letter():
    for letter in "âêîôûŵŷÂÊÎÔÛŴŶéÉüÜñÑčČ":
        rows = "".join(".#"[int(row.any())] for row in text_mask(letter))
        assert len(rows.replace(".", " ").split()) == 2, letter


def test_a_line_is_not_broken_at_a_no_break_space():
    assert wrap("Vous misez 20\N{NO-BREAK SPACE}£", 95) == ["Vous misez", "20\N{NO-BREAK SPACE}£"]
