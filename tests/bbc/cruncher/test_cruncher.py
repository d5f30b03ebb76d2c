import pytest
from oaknut.basic import detokenise, tokenise

from bbc import Machine
from bbc.cruncher import CrunchError, ProgramMap, Variables
from bbc.cruncher.budget import Memory
from bbc.cruncher.build import build_program
from bbc.media import BbcFile, Tape


@pytest.fixture
def build(tmp_path):
    def build(source, others=None, **options):
        for name, text in {"main.bas": source, **(others or {})}.items():
            (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return build_program(tmp_path, "main.bas", **options)

    return build


def run(program):
    machine = Machine(tape=Tape([BbcFile.basic("P", program.tokenised)]))
    machine.type('LOAD "P"\r')
    assert machine.run_until_input(10)
    machine.take_transcript()
    machine.type("RUN\r")
    assert machine.run_until_input(10)
    return machine


def printed(program):
    return run(program).take_transcript().removeprefix("RUN\n").removesuffix(">")


def test_names_shrink_lines_join_and_comments_go(build):
    source = "REM Sum\ntotal% = 0 : REM so far\nFOR n% = 1 TO 3\n  total% = total% + n%\nNEXT n%\n"
    assert build(source).listing == "10A%=0:FORB%=1TO3:A%=A%+B%:NEXT\n"


def test_the_switch_keeps_names_and_lines(build):
    source = "total% = 1\nIF total% THEN PROCshow\nEND\nDEF PROCshow\nENDPROC"
    expected = "10total%=1\n20IF total% THEN PROCshow\n30END\n40DEF PROCshow\n50ENDPROC\n"
    assert build(source, crunch=False).listing == expected


def test_a_file_is_included_once_and_its_constants_serve_everywhere(build):
    others = {"limits.bas": 'CONST MOST = (TEN + 2) * 3 DIV 2\nCONST WORD = "£ ""a"""\nPRINT 1'}
    source = 'PRINT MOST, (MOST + 1), WORD\nINCLUDE "limits.bas"\nINCLUDE "limits.bas"'
    program = build(source, others, constants={"TEN": 10})
    assert program.listing == '10PRINT18,19,"` ""a""":PRINT1\n'


def test_a_resident_variable_that_the_source_names_is_left_to_it(build):
    program = build("CONST seed% = A%\nCONST spare% = C%\nB% = seed% : x% = 1 : y% = 2")
    assert program.listing == "10B%=A%:D%=1:E%=2\n"


def test_an_array_may_have_a_second_name(build):
    assert build("CONST won%( = bet%(\nDIM bet%(1) : won%(1) = 2").listing == "10DIMA%(1):A%(1)=2\n"


def test_a_formula_takes_the_place_of_its_only_call_or_of_any_if_it_is_one_word(build):
    source = "PRINT 2 * FNsum ; FNa + FNa\nEND\nDEF FNsum = 1 + FNa\nDEF FNa = A%"
    assert build(source).listing == "10PRINT2*(1+A%);A%+A%:END\n"


def test_uncalled_routines_go_and_one_called_once_takes_the_calls_place(build):
    source = "PROCa\nEND\nDEF PROCa\nPRINT 1\nENDPROC\nDEF PROCunused\nPRINT 2\nENDPROC"
    assert build(source).listing == "10PRINT1:END\n"


def test_a_call_under_an_if_is_replaced_too_and_data_lines_join(build):
    source = "IF A% THEN PROCa : CLS\nEND\nDATA x\nDATA y\nDEF PROCa\nPRINT 1\nPRINT 2\nENDPROC"
    assert build(source).listing == "10IFA%PRINT1:PRINT2:CLS\n20END\n30DATA x,y\n"


@pytest.mark.parametrize(("long", "listing"), [(-1, "10PRINT20\n"), (0, "10PRINT1:PRINT5\n")])
def test_when_chooses_lines_and_constants(build, long, listing):
    source = (
        "WHEN LONG\nCONST SIZE = 20\nOTHERWISE\nCONST SIZE = 5\n"
        "WHEN NOT LONG\nPRINT 1\nOTHERWISE\nPRINT UNKNOWN\nENDWHEN\nENDWHEN\nPRINT SIZE"
    )
    assert build(source, constants={"LONG": long}).listing == listing


def test_a_kept_line_stays_readable(build):
    source = (
        'CONST CASH = 1000\nCONST WHO = "A" + "da"\nKEEP REM Change these\n'
        "KEEP cash% = CASH : REM each\nKEEP DATA WHO,NOBODY\nleft% = cash% - (LEN WHO)"
    )
    expected = "10REM Change these\n20A%=1000:REM each\n30DATA Ada,NOBODY\n40B%=A%-3\n"
    assert build(source).listing == expected


def test_a_file_saved_with_a_byte_order_mark_and_crlf_builds_the_same(build):
    assert build("\ufeffa% = 1\r\n\tPRINT a% \r\n").listing == build("a% = 1\nPRINT a%").listing


# Each is a place where leaving out a space, a colon or THEN could change the meaning.
TRAPS = {
    "hex then keyword": ("a% = 6 : PRINT ; &F AND a% ; &F EOR a% ; &FF DIV a%", "6942"),
    "number then name": ("a% = 0 : IF a% = 0 THEN e = 3\nPRINT ; e", "3"),
    "string then string": ('PRINT "a" "b"', "ab"),
    "name then keyword": ("real = 5 : PRINT ; real MOD 3 ; FNf OR 4\nEND\nDEF FNf = 1", "25"),
    "shy keyword": ("a% = TRUE AND 3 : PRINT ; a%", "3"),
    "name then bracket": ("a% = 1 : PRINT ; a% (a% + 1)", "12"),
    "TO and P%": ("P% = 2 : FOR i% = 1 TO P% : PRINT ; i%; : NEXT : PRINT", "12"),
    "THEN before =": ("PRINT ; FNf(0) ; FNf(1)\nEND\nDEF FNf(a%)\nIF a% THEN = 7\n= 8", "87"),
    "THEN before ?": ("a% = 1 : IF a% THEN ?&70 = 9\nPRINT ; ?&70", "9"),
    "THEN before TIME": ("IF TRUE THEN TIME = 5000\nPRINT ; TIME DIV 1000", "5"),
    "THEN before a star": ("IF TRUE THEN *FX4,1\nPRINT ; 1", "1"),
    "IF ends a line": ("IF FALSE THEN PRINT 1\nPRINT ; 2", "2"),
    "DATA starts a line": ("READ a$, b$\nDATA x:y, REM z\nPRINT a$ b$", "x:yREM z"),
    "an IF stays in its procedure": (
        "IF TRUE THEN PROCa : PRINT ; 2\nEND\nDEF PROCa\nIF FALSE THEN PRINT 1\nENDPROC",
        "2",
    ),
    "a procedure too long to join its caller": (
        "IF TRUE THEN PROCa\nPRINT ; a%\nEND\nDEF PROCa\n" + "a% = a% + 1\n" * 40 + "ENDPROC",
        "40",
    ),
    "a procedure's IF may end its caller's line": (
        "FOR n% = 0 TO 2\nIF n% THEN PROCa\nNEXT\nPRINT\nEND\n"
        "DEF PROCa\nPRINT ; n%;\nIF n% = 2 THEN PRINT ; 9;\nENDPROC",
        "129",
    ),
    "a procedure's ELSE is not its caller's": (
        "IF FALSE THEN PROCa\nPRINT ; 3\nEND\nDEF PROCa\nIF A% THEN PRINT 1 ELSE PRINT 2\nENDPROC",
        "3",
    ),
    "a line after an early way out": (
        "FOR n% = 0 TO 3 : PRINT ; FNa; : NEXT : PRINT\nEND\nDEF FNa\nIF n% = 0 THEN = 7\n"
        "IF n% = 1 THEN m% = 8 ELSE IF n% = 2 THEN = 9\nIF n% = 1 THEN = m%\n= 6",
        "7896",
    ),
    "an empty procedure": ("IF TRUE THEN PROCa\nPRINT ; 1\nEND\nDEF PROCa\nENDPROC", "1"),
    "text is left alone": ('PRINT "REM  a% : MOST"', "REM  a% : MOST"),
    "negative constant": ("CONST LOW = -2\nPRINT ; 5 - LOW ; (LOW * LOW) ; (7 DIV LOW)", "74-3"),
    "blocks": (
        'FOR n% = 0 TO 2\nIF n% = 0 THEN\nPRINT "a";\nPRINT "b";\nELSE\n'
        'IF n% = 1 THEN\nPRINT "c";\nELSE\nPRINT "d"\nENDIF\nENDIF\nNEXT',
        "abcd",
    ),
    "more names than letters": (
        "\n".join(f"v{n}% = {n}" for n in range(99)) + "\nPRINT ; v3% + v60% + v98%",
        "161",
    ),
}


@pytest.mark.parametrize("crunch", [True, False])
@pytest.mark.parametrize(("source", "output"), TRAPS.values(), ids=TRAPS)
def test_the_built_program_means_what_the_source_says(build, source, output, crunch):
    program = build(source, crunch=crunch)
    assert printed(program) == output + "\n"
    assert tokenise(detokenise(program.tokenised)) == program.tokenised


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('\nPRINT "a', "main.bas:2: a string is not closed"),
        ('PRINT "é"', "no such character"),
        ("PRINT MOSTT", "MOSTT is not a keyword or a constant"),
        ("CONST AB = 1\nCONST AB = 2", "AB is defined twice"),
        ("CONST AB = 1 DIV 0", "AB is not a whole number"),
        ("CONST PAGE = 1", "PAGE cannot be a constant"),
        ('INCLUDE "gone.bas"', "main.bas:1: cannot read gone.bas"),
        ("10 PRINT", "no line numbers"),
        ("GOTO 10", "no line numbers"),
        ("WHEN TRUE\nPRINT", "main.bas:1: WHEN without ENDWHEN"),
        ("OTHERWISE", "OTHERWISE without WHEN"),
        ("WHEN a%\nENDWHEN", "WHEN needs a constant"),
        ("SCRATCH a%(", "no arrays"),
        ("SCRATCH a%\nNEXT", "main.bas:2: with SCRATCH variables"),
        ("PROCgone", "there is no PROCgone"),
        ("DEF FNa = 1\nDEF FNa = 2", "FNa is defined twice"),
        ("IF a% PRINT", "IF needs its THEN"),
        ("IF a% THEN\nPRINT", "main.bas:1: IF without ENDIF"),
        ("ENDIF", "ENDIF without IF"),
        ("IF a% THEN\nIF b% THEN CLS\nCLG\nENDIF", "main.bas:2: inside a block, this must come"),
        ("IF a% THEN\nIF b% THEN CLS ELSE CLG\nENDIF", "would take this ELSE"),
        ('PRINT "' + "x" * 240 + '"', "too long for one line"),
        ('PRINT EVAL "a%"', "EVAL would not find"),
        ("DIM a%(N%)", "must be a constant"),
        ("pot% = 1\nPRINT pott%", "main.bas:2: pott% is never given a value; did you mean pot%"),
        ("cash%(1) = 2", r"cash%\( is never given"),
        ("PRINT (1 + LEN(A$)", "the brackets do not match"),
        ('print "a"', "write PRINT in capitals"),
        ("beep", "beep is not a keyword"),
        ("IF A% > THEN CLS", "something is missing after >"),
        ("PROCa(1, (2))\nEND\nDEF PROCa(a%)\nENDPROC", "main.bas:1: PROCa takes 1 argument, not 2"),
        ("PRINT FNa\nEND\nDEF FNa(a%, b%) = 1", "FNa takes 2 arguments, not 0"),
        ("CLS\nFOR A% = 1 TO 2", "main.bas:2: FOR without NEXT"),
        ("REPEAT", "REPEAT without UNTIL"),
        ("PROCa\nEND\nDEF PROCa\nCLS", "main.bas:3: PROCa does not end with ENDPROC"),
        ("PRINT FNa\nDEF FNa = FNa", "FNa calls itself"),
        ("PROCa\nEND\nDEF PROCa\nPROCa\nENDPROC", "PROCa calls itself"),
    ],
)
def test_bad_source_is_refused_with_its_place_and_cause(build, source, complaint):
    with pytest.raises(CrunchError, match=complaint):
        build(source)


def test_the_build_fails_one_byte_past_what_fits(build):
    free = build("DIM room% 1000").map.sizes["free_for_variables"]
    assert build(f"DIM room% {1000 + free - 1}").map.sizes["free_for_variables"] == 0
    with pytest.raises(CrunchError, match=r"^1 bytes too big"):
        build(f"DIM room% {1000 + free}")


def test_program_and_variables_are_counted_apart_when_lomem_is_moved(build):
    with pytest.raises(CrunchError, match="too big"):
        build('PRINT "hello, world"', memory=Memory(lomem=0x3000, program_limit=0x0E10))
    with pytest.raises(CrunchError, match="too big"):
        build("DIM a%(99)", memory=Memory(lomem=0x3000, himem=0x3100))


def test_the_count_of_variables_is_what_basic_takes(build):
    source = "DIM grid%(2,3), reals(4), room% 9\nreal = FNf\nEND\nDEF FNf = 1"
    program = build(source)
    memory = run(program).memory
    lomem, top = (int.from_bytes(memory[at : at + 2], "little") for at in (0, 2))
    assert top - lomem == program.map.sizes["variables"]


def test_the_map_leads_from_any_byte_back_to_its_source_line(build):
    others = {"show.bas": 'DEF PROCshow\n  PRINT "one"\n  IF a% THEN PRINT "two"\nENDPROC'}
    program = build('a% = 1\nPROCshow\nPRINT "end"\nINCLUDE "show.bas"', others)
    found = [program.map.origin_at(program.tokenised.index(w)) for w in (b"one", b"two", b"end")]
    assert [(origin.file, origin.line, origin.routine) for origin in found] == [
        ("show.bas", 2, "PROCshow"),
        ("show.bas", 3, "PROCshow"),
        ("main.bas", 3, ""),
    ]
    assert [program.tokenised[origin.offset] for origin in found] == [0xF1] * 3  # PRINT
    assert program.map.origin_at(len(program.tokenised)) is None
    assert ProgramMap.from_json(program.map.to_json()) == program.map


@pytest.mark.parametrize("crunch", [True, False])
def test_variables_are_read_by_their_long_names(build, crunch):
    source = 'DIM cash%(1,1)\ncash%(1,0) = -7\npot% = 70000\nname$ = "£1"\nEND\nlater$ = ""'
    program = build(source, crunch=crunch)
    variables = Variables(run(program).memory, program.map)
    assert variables.all() == {"cash%(": [0, 0, -7, 0], "pot%": 70000, "name$": "£1"}
