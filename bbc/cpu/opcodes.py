"""The instruction set, laid out as on the data sheet."""

from typing import NamedTuple

from bbc.cpu import kernel as k

_COLUMNS = (
    *(k.IMPLIED, k.IMMEDIATE, k.ZP, k.ZP_INDEXED, k.ZP_INDEXED | k.BY_Y, k.ABSOLUTE),
    *(k.ABS_INDEXED, k.ABS_INDEXED | k.BY_Y, k.IND_X, k.IND_Y | k.BY_Y, k.INDIRECT),
)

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
# What the NMOS 6502 does with the opcodes that the data sheet leaves out.
_UNDOCUMENTED = """
SLO  .    .    07/5 17/6 .    0F/6 1F/7  1B/7  03/8 13/8
RLA  .    .    27/5 37/6 .    2F/6 3F/7  3B/7  23/8 33/8
SRE  .    .    47/5 57/6 .    4F/6 5F/7  5B/7  43/8 53/8
RRA  .    .    67/5 77/6 .    6F/6 7F/7  7B/7  63/8 73/8
DCP  .    .    C7/5 D7/6 .    CF/6 DF/7  DB/7  C3/8 D3/8
ISC  .    .    E7/5 F7/6 .    EF/6 FF/7  FB/7  E3/8 F3/8
LAX  .    AB/2 A7/3 .    B7/4 AF/4 .     BF/4+ A3/6 B3/5+
SAX  .    .    87/3 .    97/4 8F/4 .     .     83/6
LAS  .    .    .    .    .    .    .     BB/4+
SHA  .    .    .    .    .    .    .     9F/5  .    93/6
SHX  .    .    .    .    .    .    .     9E/5
SHY  .    .    .    .    .    .    9C/5
TAS  .    .    .    .    .    .    .     9B/5
ANC  .    0B/2
ANC  .    2B/2
ALR  .    4B/2
ARR  .    6B/2
ANE  .    8B/2
SBX  .    CB/2
SBC  .    EB/2
NOP  1A/2 80/2 04/3 14/4 .    0C/4 1C/4+
NOP  3A/2 82/2 44/3 34/4 .    .    3C/4+
NOP  5A/2 89/2 64/3 54/4 .    .    5C/4+
NOP  7A/2 C2/2 .    74/4 .    .    7C/4+
NOP  DA/2 E2/2 .    D4/4 .    .    DC/4+
NOP  FA/2 .    .    F4/4 .    .    FC/4+
"""

# The kernel's operation, register and detail, for each mnemonic that is not an operation itself.
# fmt: off
_MEANINGS = {
    "LDA": (k.LOAD, k.A, 0),      "LDX": (k.LOAD, k.X, 0),      "LDY": (k.LOAD, k.Y, 0),
    "STA": (k.STORE, k.A, 0),     "STX": (k.STORE, k.X, 0),     "STY": (k.STORE, k.Y, 0),
    "CMP": (k.COMPARE, k.A, 0),   "CPX": (k.COMPARE, k.X, 0),   "CPY": (k.COMPARE, k.Y, 0),
    "INC": (k.COUNT, 0, 1),       "INX": (k.COUNT, k.X, 1),     "INY": (k.COUNT, k.Y, 1),
    "DEC": (k.COUNT, 0, -1),      "DEX": (k.COUNT, k.X, -1),    "DEY": (k.COUNT, k.Y, -1),
    "TAX": (k.TRANSFER, k.X, k.A),          "TXA": (k.TRANSFER, k.A, k.X),
    "TAY": (k.TRANSFER, k.Y, k.A),          "TYA": (k.TRANSFER, k.A, k.Y),
    "TSX": (k.TRANSFER, k.X, k.SP),
    "ASL": (k.LEFT, k.A, 0),                "ROL": (k.LEFT, k.A, k.CARRY),
    "LSR": (k.RIGHT, k.A, 0),               "ROR": (k.RIGHT, k.A, k.CARRY),
    "BPL": (k.BRANCH, k.NEGATIVE, 0),       "BMI": (k.BRANCH, k.NEGATIVE, k.NEGATIVE),
    "BVC": (k.BRANCH, k.OVERFLOW, 0),       "BVS": (k.BRANCH, k.OVERFLOW, k.OVERFLOW),
    "BCC": (k.BRANCH, k.CARRY, 0),          "BCS": (k.BRANCH, k.CARRY, k.CARRY),
    "BNE": (k.BRANCH, k.ZERO, 0),           "BEQ": (k.BRANCH, k.ZERO, k.ZERO),
    "CLC": (k.FLAG, k.CARRY, 0),            "SEC": (k.FLAG, k.CARRY, k.CARRY),
    "CLI": (k.FLAG, k.INTERRUPT, 0),        "SEI": (k.FLAG, k.INTERRUPT, k.INTERRUPT),
    "CLD": (k.FLAG, k.DECIMAL, 0),          "SED": (k.FLAG, k.DECIMAL, k.DECIMAL),
    "CLV": (k.FLAG, k.OVERFLOW, 0),
    "PLP": (k.PLP, k.INTERRUPT, 0),         "RTI": (k.RTI, k.INTERRUPT, 0),
    "SLO": (k.LEFT | k.ORA, k.A, 0),        "RLA": (k.LEFT | k.AND, k.A, k.CARRY),
    "SRE": (k.RIGHT | k.EOR, k.A, 0),       "RRA": (k.RIGHT | k.ADC, k.A, k.CARRY),
    "DCP": (k.COUNT | k.COMPARE, k.A, -1),  "ISC": (k.COUNT | k.SBC, k.A, 1),
    "SHA": (k.SHA, k.A, k.X),               "TAS": (k.TAS, k.A, k.X),
    "SHX": (k.SHA, k.X, k.X),               "SHY": (k.SHA, k.Y, k.Y),
}
# fmt: on


class Instruction(NamedTuple):
    operation: int
    mode: int
    cost: int  # in cycles
    crossing: int  # the cycle that indexing across a page adds, if any
    register: int  # a slot in the state; for branches and flag operations, the flag's bit
    detail: int  # a second register, a step or a value


def _cells(sheet: str) -> list[tuple[str, int, str]]:
    return [
        (name, mode, cell)
        for name, *row in map(str.split, sheet.strip().splitlines())
        for mode, cell in zip(_COLUMNS, row, strict=False)
        if cell != "."
    ]


def _listed(text: str, mode: int) -> list[tuple[str, int, str]]:
    words = text.split()
    return [(name, mode, cell) for name, cell in zip(words[::2], words[1::2], strict=True)]


def _instructions(cells: list[tuple[str, int, str]]) -> dict[int, Instruction]:
    instructions = {}
    for name, mode, cell in cells:
        operation, register, detail = _MEANINGS.get(name) or (getattr(k, name), 0, 0)
        opcode, cost, crossing = int(cell[:2], 16), int(cell[3]), cell.count("+")
        instructions[opcode] = Instruction(operation, mode, cost, crossing, register, detail)
    return instructions


DOCUMENTED = _instructions(
    _cells(_SHEET) + _listed(_BRANCHES, k.IMMEDIATE) + _listed(_IMPLIED, k.IMPLIED)
)
UNDOCUMENTED = _instructions(_cells(_UNDOCUMENTED))
UNDOCUMENTED_NAMES = {int(cell[:2], 16): name for name, _, cell in _cells(_UNDOCUMENTED)}
INSTRUCTIONS = DOCUMENTED | UNDOCUMENTED
WRITERS = {code for code, each in INSTRUCTIONS.items() if each.operation & (k.STORES | k.MODIFIES)}
