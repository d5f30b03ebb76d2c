"""A program that just fits under Acorn's BASIC fits under ours."""

import pytest

from tests.corpus import ROMS

# The depth of the BASIC stack and the size of the heap, taken from inside an expression.
USED = "(HIMEM-(!4 AND &FFFF))*1000+(!2 AND &FFFF)-LOMEM"
ROUTINES = f"""10 DEF PROCa:U%={USED}:ENDPROC
20 DEF PROCb:PROCa:ENDPROC
30 DEF PROCc(i%,r,s$):LOCAL j%,t$:PROCb:ENDPROC
40 DEF FNa:U%={USED}:=1
50 DEF FNb(N%):IF N%=0 =FNa ELSE =1+FNb(N%-1)
60 DEF PROCd(N%):IF N% PROCd(N%-1):ENDPROC ELSE PROCa:ENDPROC
"""
STATEMENTS = [
    "PROCa",
    "PROCb",
    'PROCc(1,2,"three")',
    "PROCd(20)",
    "A%=FNa",
    "A%=FNb(20)",
    "A%=1+2*(3-FNa)",
    "A=1.5*FNa",
    'A$="waiting"+STR$FNa',
    'A$=MID$("waiting",1,FNa)',
    'A%=EVAL"FNa"',
    "IF FNa=1 REM",
    "REPEAT UNTIL FNa",
    "FOR I%=1 TO FNa:NEXT",
    "PRINT TAB(1,FNa);",
    "PRINT FNa",
    "VDU FNa,0",
    "PLOT 4,1,FNa",
    "MOVE 1,FNa",
    "GCOL 0,FNa",
    "SOUND 1,0,0,FNa",
    'PROCc(1,2,STR$FNa):PROCc(1,FNa,"")',
    "DIM q%(2,2):q%(1,FNa)=1",
    "DIM q%(2,2):A%=q%(1,FNa)",
    "P%=&70:A%=P%?FNa",
    "DIM q%(1,FNa)",
]


def usage(real, basic_rom=None):
    keys = ROUTINES + "".join(f'CLEAR:{line}\nPRINT \'"=";U%\n' for line in STATEMENTS)
    lines = real.run(keys, basic_rom=basic_rom).text.splitlines()
    figures = [divmod(int(line[1:]), 1000) for line in lines if line.startswith("=")]
    return dict(zip(STATEMENTS, figures, strict=True))


@pytest.fixture(scope="module")
def figures(real):
    return usage(real, (ROMS / "basic.rom").read_bytes()), usage(real)


@pytest.mark.parametrize("statement", STATEMENTS)
def test_no_more_stack_or_heap_is_used(figures, statement):
    (our_stack, our_heap), (their_stack, their_heap) = (each[statement] for each in figures)
    assert 0 < our_stack <= their_stack
    assert our_heap <= their_heap
