from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oaknut.basic import detokenise

from bbc.media import MediaError
from bbc.media.listing import is_tokenised, tokenise_listing
from bbc.media.text import decode_text
from tests.bbc.driver import at_prompt
from tests.bbc.media.making import HELLO, seeded, typed_lines

LISTING = '10 PRINT "£5"\n20 END\n'
PROGRAM = b'\r\x00\x0a\x0b \xf1 "`5"\r\x00\x14\x06 \xe0\r\xff'
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"]


def listed(text):
    lines = detokenise(tokenise_listing(text.encode())).splitlines()
    return [line.strip() for line in lines]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\r"])
def test_a_listing_is_the_same_program_however_it_was_saved(encoding, ending):
    assert tokenise_listing(LISTING.replace("\n", ending).encode(encoding)) == PROGRAM


@pytest.mark.parametrize(
    "text",
    [
        '10 PRINT "£5"\n20 END',
        '\n   10 PRINT "`5"\n\n   20 END\n\x1a',
        "10\tPRINT\u00a0\u201c£5\u201d\n20 END\n",
        '20 STOP\n10 P. "£5"\n20 END\n',
        'NEW\n10 PRINT "£5"\n20 END\nRUN\n',
        '>LIST\n\r   10 PRINT "£5"\n\r   20 END\n\r>*SPOOL\n\r',
        'REM My sums\nREM Press nothing\n10 PRINT "£5"\nREM and so\n20 END\n',
        '10 PRINT "£5"\n15 STOP\n20 END\n15\n',
    ],
    ids=[
        "unended",
        "spaced",
        "word-processor",
        "retyped",
        "for-exec",
        "spooled",
        "headed",
        "deleted",
    ],
)
def test_a_listing_is_the_same_program_however_it_was_typed(text):
    assert tokenise_listing(text.encode()) == PROGRAM


def test_a_command_with_no_number_is_left_out_and_told():
    notices = []
    text = f'*LOAD CODE 900\n{LISTING}SAVE "MINE"\n'
    assert tokenise_listing(text.encode(), notices.append) == PROGRAM
    assert notices == ["line 1, *LOAD CODE 900, has no number and is left out, with 1 more"]


def test_a_pound_sign_may_be_part_of_a_name():
    assert tokenise_listing("10£TOTAL=END£".encode()) == b"\r\0\n\x0f`TOTAL=END`\r\xff"


def test_a_listing_gives_the_bytes_that_typing_it_does():
    text = typed_lines(Random(1), 100)
    program = tokenise_listing(text.encode())
    assert at_prompt(text).memory[0xE00:][: len(program)] == program


def test_a_line_may_be_longer_when_listed_than_the_keyboard_takes():
    program = tokenise_listing(b"10" + b"ENVELOPE" * 251)
    assert program == b"\r\0\n\xff" + b"\xe2" * 251 + b"\r\xff"


def test_windows_curly_quotes_are_quotes_but_teletext_codes_in_strings_stay():
    assert tokenise_listing(b"10 PRINT \x93HI\x94") == HELLO
    assert b'"\x93\x81RED\x94"' in tokenise_listing(b'10 PRINT "\x93\x81RED\x94"')


def test_mosaics_in_a_string_stay_though_latin_1_takes_two_for_a_space_and_a_bar():
    program = tokenise_listing(b'10\xa0PRINT "\x97\xa0\xa6"\n20*KEY0 RUN\xa6M')
    assert b' \xf1 "\x97\xa0\xa6"' in program
    assert b"RUN|M" in program


def test_curly_quotes_inside_a_string_do_not_end_it():
    assert listed('1 PRINT "a \u201cb\u201d"') == ['1 PRINT "a ""b"""']


def test_lines_without_numbers_are_numbered_in_tens():
    assert listed("CLS\n\nEND\n") == ["10CLS", "20END"]


def test_lines_count_on_from_the_few_that_have_numbers():
    assert listed("CLS\n100 A=1\nB=2\nGOTO 100") == ["1CLS", "100 A=1", "101B=2", "102GOTO 100"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n\n", "it is empty"),
        ("10 A=1\n20 B=\nwrapped\n30 END", "line 3 has no line number"),
        ("10 CLS\n40000 END", "line 2 has a number above 32767"),
        ("10 CLS\n" + "9" * 5000 + " END", "line 2 has a number above 32767"),
        ("10 REM" + "x" * 300, "line 1 is too long"),
        ("A=1\nB=2\nC=3\n2 END", "line 4 is numbered 2, but the lines above reach 3"),
        ('10 CLS\n20 PRINT "\u2660"', r"line 2 has a character .* lacks \(black spade suit\)"),
        ("10 caf\u00e9=1", "line 1 has a character that BASIC allows only inside a string"),
        (("REM" + "x" * 200 + "\n") * 200, "a 32K machine holds 28,160"),
        ("CLS\n" * 200_000, "too big"),
        ("\0\1\2\3binary", "not a text file"),
        ("{\\rtf1\\ansi 10 CLS}", "save it as plain text"),
    ],
    ids=range(12),
)
def test_a_bad_listing_is_refused_with_the_line_and_the_cause(text, cause):
    with pytest.raises(MediaError, match=cause):
        tokenise_listing(text.encode())


def test_a_listing_that_opens_with_a_blank_line_is_not_taken_for_a_tokenised_program():
    assert is_tokenised(PROGRAM)
    assert not is_tokenised(b"\r\n10 CLS\r\n" + b"20 END\r\n" * 20)


@seeded(60)
@given(st.text('\n\x1b\x7f £AZaz09*"', min_size=1), st.sampled_from(ENCODINGS), st.booleans())
def test_keys_survive_any_encoding(keys, encoding, windows):
    assert decode_text(keys.replace("\n", "\r\n" if windows else "\n").encode(encoding)) == keys
