"""The documented instruction set, laid out as on the data sheet."""

from bbc.cpu import kernel
from bbc.cpu.kernel import (
    ABS_X,
    ABS_Y,
    ABSOLUTE,
    IMMEDIATE,
    IMPLIED,
    IND_X,
    IND_Y,
    INDIRECT,
    ZP,
    ZP_X,
    ZP_Y,
)

_COLUMNS = IMPLIED, IMMEDIATE, ZP, ZP_X, ZP_Y, ABSOLUTE, ABS_X, ABS_Y, IND_X, IND_Y, INDIRECT

# Opcode/cycles; + is one cycle more when indexing crosses a page.
#    implied #    zp   zp,X zp,Y abs  abs,X abs,Y (zp,X) (zp),Y (abs)
_SHEET = """
ADC  .    69/2 65/3 75/4 .    6D/4 7D/4+ 79/4+ 61/6 71/5+
AND  .    29/2 25/3 35/4 .    2D/4 3D/4+ 39/4+ 21/6 31/5+
CMP  .    C9/2 C5/3 D5/4 .    CD/4 DD/4+ D9/4+ C1/6 D1/5+
EOR  .    49/2 45/3 55/4 .    4D/4 5D/4+ 59/4+ 41/6 51/5+
LDA  .    A9/2 A5/3 B5/4 .    AD/4 BD/4+ B9/4+ A1/6 B1/5+
ORA  .    09/2 05/3 15/4 .    0D/4 1D/4+ 19/4+ 01/6 11/5+
SBC  .    E9/2 E5/3 F5/4 .    ED/4 FD/4+ F9/4+ E1/6 F1/5+
STA  .    .    85/3 95/4 .    8D/4 9D/5  99/5  81/6 91/6
ASL  0A/2 .    06/5 16/6 .    0E/6 1E/7
LSR  4A/2 .    46/5 56/6 .    4E/6 5E/7
ROL  2A/2 .    26/5 36/6 .    2E/6 3E/7
ROR  6A/2 .    66/5 76/6 .    6E/6 7E/7
DEC  .    .    C6/5 D6/6 .    CE/6 DE/7
INC  .    .    E6/5 F6/6 .    EE/6 FE/7
LDX  .    A2/2 A6/3 .    B6/4 AE/4 .     BE/4+
LDY  .    A0/2 A4/3 B4/4 .    AC/4 BC/4+
STX  .    .    86/3 .    96/4 8E/4
STY  .    .    84/3 94/4 .    8C/4
CPX  .    E0/2 E4/3 .    .    EC/4
CPY  .    C0/2 C4/3 .    .    CC/4
BIT  .    .    24/3 .    .    2C/4
JSR  .    .    .    .    .    20/6
JMP  .    .    .    .    .    4C/3 .     .     .    .     6C/5
"""
_BRANCHES = "BPL 10/2 BMI 30/2 BVC 50/2 BVS 70/2 BCC 90/2 BCS B0/2 BNE D0/2 BEQ F0/2"
_IMPLIED = """
BRK 00/7 RTI 40/6 RTS 60/6 PHP 08/3 PLP 28/4 PHA 48/3 PLA 68/4 NOP EA/2
CLC 18/2 SEC 38/2 CLI 58/2 SEI 78/2 CLV B8/2 CLD D8/2 SED F8/2
DEX CA/2 DEY 88/2 INX E8/2 INY C8/2 TAX AA/2 TAY A8/2 TXA 8A/2 TYA 98/2 TSX BA/2 TXS 9A/2
"""


def _decode_table() -> bytes:
    cells = [
        (name, mode, cell)
        for name, *row in map(str.split, _SHEET.strip().splitlines())
        for mode, cell in zip(_COLUMNS, row, strict=False)
        if cell != "."
    ]
    for mode, words in (IMMEDIATE, _BRANCHES.split()), (IMPLIED, _IMPLIED.split()):
        cells += [(name, mode, cell) for name, cell in zip(words[::2], words[1::2], strict=True)]
    table = bytearray(256 * 4)
    for name, mode, cell in cells:
        row = int(cell[:2], 16) * 4
        table[row : row + 4] = getattr(kernel, name), mode, int(cell[3]), cell.endswith("+")
    return bytes(table)


DECODE = _decode_table()
"""Four bytes for each opcode, as `kernel.run` wants them."""

_STORES = {kernel.STA, kernel.STX, kernel.STY}
_MODIFIES = {kernel.ASL, kernel.LSR, kernel.ROL, kernel.ROR, kernel.INC, kernel.DEC}


def reads(opcode: int) -> bool:
    return DECODE[opcode * 4] not in _STORES


def writes(opcode: int) -> bool:
    return DECODE[opcode * 4] in _STORES | _MODIFIES
