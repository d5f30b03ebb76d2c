"""Sessions with a tape, as the real machine printed them. A peer test checks that they still are.

The keys are whatever follows each prompt.
"""

import re

from bbc.media import BbcFile
from tests.bbc.media.making import HELLO

PRINT_A = bytes.fromhex("a941 4ceeff")  # LDA #65: JMP OSWRCH
TAPE = [
    BbcFile.basic("HELLO", HELLO),
    BbcFile("KEYS", b"PRINT 1\r"),
    BbcFile("CODE", PRINT_A.ljust(259, b"\7"), 0x3000, 0x3000),
    BbcFile("LOCKED", PRINT_A, 0x3000, 0x3000, locked=True),
]

SCENES = {
    "the manual's three commands": """\
>*LOAD "HELLO"
Searching

Loading

HELLO      00 000D
>OLD
>RUN
HI
>""",
    "no name means the next file": """\
>PRINT "AB";:CHAIN ""
ABSearching

Loading

HELLO      00 000D
HI
>""",
    "files passed over are listed": """\
>*OPT 1,2
>*LOAD code 4000
Searching

HELLO      00 000D    FFFF0E00 FFFF8023
KEYS       00 0008    00000000 00000000
Loading

CODE       00CODE       01 0103    00003000 00003000
>PRINT ?&4102,~!&3BE,?&3C6
         7      3000         1
>""",
    "a locked file runs": """\
>*OPT 1,0
>*LOAD HELLO
>*RUN LOCKED
A>""",
    "a locked file does not load": """\
>*OPT 1,0
>*LOAD LOCKED

Locked
>""",
    "open files are read silently": """\
>H=OPENIN "KEYS":FOR I=1 TO 7:A=BGET#H:NEXT:PRINT H,EOF#H,BGET#H,EOF#H
         1         0        13        -1
>PRINT BGET#H
       254
>PRINT BGET#H

EOF
>""",
}

RECORDING = """\
>10REM
>SAVE "X"
RECORD then RETURN
X          00 0007
>*OPT 1,2
>*SAVE Y 1000+101 1234
RECORD then RETURN
Y          00Y          01 0101    00001000 00001234
>H=OPENOUT "D":FOR I=1 TO 256:BPUT#H,I:NEXT:PRINT "full":CLOSE#H
RECORD then RETURN
D          00full
D          01 0100    FFFFFFFF FFFFFFFF
>*OPT 1,0
>SAVE "Z"
>"""


def keys_of(scene):
    return "".join(re.findall(r"^(?:>|RECORD then RETURN)(.*\n)", scene, flags=re.MULTILINE))
