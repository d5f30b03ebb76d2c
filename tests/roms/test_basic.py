"""Where our BASIC knowingly differs from Acorn's. The corpus holds all that is the same."""

from tests.bbc import driver


def answer(keys):
    """The last thing printed before the prompt."""
    return driver.answer(driver.at_prompt(), keys + "\n").splitlines()[-2].strip()


def test_a_line_too_long_once_tokenised_is_refused_and_the_program_kept():
    keys = "10 REM KEPT\n20 ON X GOTO " + "1," * 100 + "1"
    assert answer(keys) == "LINE space"
    assert answer(keys + "\nLIST") == "10 REM KEPT"


def test_a_byte_used_as_a_parameter_is_put_back():
    assert answer("10 DEF PROCa(?&70):ENDPROC\n?&70=7:PROCa(9):PRINT ?&70") == "7"


def test_a_for_limit_may_call_a_function_that_loops():
    function = "10 DEF FNa:FOR J=1 TO 3:NEXT:=2\n"
    assert answer(function + "FOR I=1 TO FNa:PRINT ;I;:NEXT:PRINT") == "12"


def test_eval_takes_the_longest_string():
    assert answer('PRINT EVAL(STRING$(127,"1+")+"1")') == "128"


def test_a_dim_with_a_size_out_of_range_leaves_no_array():
    assert answer("DIM q(-1)\nDIM q(2):PRINT q(2)") == "0"


def test_clear_abandons_a_procedure():
    assert answer("10 DEF PROCa:CLEAR:ENDPROC\nPROCa") == "No PROC at line 10"
