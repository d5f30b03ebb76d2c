"""The text that is picked out of what goes to the screen."""

import pytest

from bbc.mos.output import Transcript

# TAB(65,10), a character's shape, a bell, COLOUR 31, a teletext code, and a point, among words.
PRINTED = b"\x1fA\nBet \x17\xe0\x17\x11ABC\n\x19D\x07`5\x11\x1f\r\n\x83Call\x19EABCD!"


@pytest.mark.parametrize("size", [1, 2, 3, 7, len(PRINTED)])
def test_parameters_are_never_text_however_the_stream_is_cut(size):
    transcript, pieces = Transcript(), []
    for start in range(0, len(PRINTED), size):
        transcript.codes += PRINTED[start : start + size]
        pieces += transcript.take(), transcript.take()
    assert "".join(pieces) == "Bet £5\nCall!"
