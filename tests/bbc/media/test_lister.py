import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbc.media import MediaError
from bbc.media.lister import list_program
from bbc.media.listing import tokenise_listing
from tests.bbc.media.making import HELLO, seeded


def program(*bodies, numbers=range(10, 999, 10)):
    lines = zip(numbers, bodies, strict=False)
    return b"".join(b"\r%b%c%b" % (n.to_bytes(2), len(b) + 4, b) for n, b in lines) + b"\r\xff"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (b' \xf1 "`5":\xe5 \x8dTJ@', ' PRINT "£5":GOTO 10'),
        (b'\xf1"\x81RED\x1b[2J\xa3"', 'PRINT"<81>RED<1B>[2J<A3>"'),
        (b"\xf4 \x81\xf1\r", "REM <81F10D>"),
        (b"\xe7A\x80B\x8c\xe0\x8b\xf1", "IFA<>ANDB<>THENEND<>ELSEPRINT"),
        (b"TOTAL=1", "<54>OTAL=1"),
        (b"", "<>"),
        (b"5", "<>5"),
    ],
    ids=["plain", "teletext", "remark", "packed", "keyword-in-name", "empty", "digit"],
)
def test_only_what_cannot_be_typed_is_escaped(body, text):
    listing = list_program(program(body))
    assert listing == f"   10{text}\n".replace("<", "\u2039").replace(">", "\u203a")
    assert tokenise_listing(listing.encode()) == program(body)


@seeded(30)
@given(st.lists(st.binary(max_size=20), min_size=1, max_size=3))
def test_any_lines_load_back_to_the_same_bytes(bodies):
    listing = list_program(program(*bodies))
    assert listing.replace("\n", "").isprintable()
    assert tokenise_listing(listing.encode()) == program(*bodies)


@pytest.mark.parametrize(
    ("data", "notice"),
    [(HELLO + b"code", "the 4 bytes after"), (program(b"A", b"B", numbers=[2, 1]), "out of order")],
)
def test_what_a_listing_cannot_hold_is_told(data, notice):
    notices = []
    list_program(data, notices.append)
    assert [notice in told for told in notices] == [True]


@pytest.mark.parametrize("data", [b"", b"\xa9\0\x60", HELLO[:-4], b"\r\0\1\0"])
def test_what_is_not_a_program_is_refused(data):
    with pytest.raises(MediaError, match="not a whole BASIC program"):
        list_program(data)
