"""Every OS call, made with several sets of registers, and what it leaves in them.

`python -m tests.bbc.mos.register_sweep` records the real machine's answers in registers.json.
"""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from bbc import Machine
from bbc.media import Disc, write_ssd
from bbc.mos.keyboard import NUMBERS

RECORDING = Path(__file__).with_name("registers.json")
DATA, CASES, CASE_SIZE = 0x2A00, 0x3000, 6
N, V, I, Z, C = 0x80, 0x40, 0x04, 0x02, 0x01  # noqa: E741
FLAGS = {"N": N, "V": V, "I": I, "Z": Z, "C": C}
OSRDRM, VDUCHR, OSEVEN, GSINIT, GSREAD, NVRDCH, NVWRCH = range(0xFFB9, 0xFFCE, 3)
OSFIND, OSGBPB, OSBPUT, OSBGET, OSARGS, OSFILE, OSRDCH, OSASCI = range(0xFFCE, 0xFFE6, 3)
OSNEWL, OSWRCH, OSWORD, OSBYTE, OSCLI = 0xFFE7, 0xFFEE, 0xFFF1, 0xFFF4, 0xFFF7
KEYV, INSV, REMV, CNPV, FSCV = 0x228, 0x22A, 0x22C, 0x22E, 0x21E

# A case is an address, then A, X, Y and P, which the results replace; an error's number replaces
# the address. The OS's variables are put back after each, and Escape is cleared.
PROGRAM = f"""10FOR O%=0 TO 2 STEP 2:P%=&2800:[OPT O%
20.start TSX:STX &72:LDA #fail MOD 256:STA &202:LDA #fail DIV 256:STA &203
30LDX #&4E:.keep LDA &241,X:STA &2900,X:DEX:BPL keep
40.next LDY #1:LDA (&70),Y:BEQ done:STA call+2:DEY:LDA (&70),Y:STA call+1:TYA:STA (&70),Y
50LDY #5:LDA (&70),Y:PHA:LDY #2:LDA (&70),Y:PHA:INY:LDA (&70),Y:TAX:INY:LDA (&70),Y:TAY:PLA:PLP
60.call JSR 0:PHP:PHA:TYA:LDY #4:STA (&70),Y:DEY:TXA:STA (&70),Y:DEY:PLA:STA (&70),Y
70PLA:LDY #5:STA (&70),Y
80.on SEI:LDX #&4E:.back LDA &2900,X:STA &241,X:DEX:BPL back:LDA #0:STA &FF:CLI
90CLC:LDA &70:ADC #6:STA &70:BCC next:INC &71:BNE next
100.fail LDX &72:TXS:LDY #0:LDA (&FD),Y:STA (&70),Y:JMP on
110.done LDA #21:LDX #0:JSR &FFF4:JMP &FFE0
120]:NEXT:!&70={CASES}:CALL start
RUN
"""


class Case(NamedTuple):
    group: str
    address: int
    a: int = 0
    x: int = 0
    y: int = 0
    p: int = 0

    def __str__(self):
        return _registers(*self[2:])


def _registers(a, x, y, p):
    return f"{a:02X} {x:02X} {y:02X} " + "".join(f if p & bit else "-" for f, bit in FLAGS.items())


class Sweep:
    def __init__(self, disc, held=()):
        self.disc, self.held, self.cases, self.data = disc, held, [], bytearray()

    def place(self, data):
        address = DATA + len(self.data)
        self.data += data
        assert DATA + len(self.data) <= CASES
        return address

    def add(self, group, address, a=0, x=0, y=0, xy=None, flags=(0, N | V | Z | C)):
        x, y = (x, y) if xy is None else (xy & 0xFF, xy >> 8)
        self.cases += [Case(group, address, a, x, y, p) for p in flags]

    def through(self, vector):
        return self.place(b"\x6c" + vector.to_bytes(2, "little"))

    @property
    def pokes(self):
        table = b"".join(c.address.to_bytes(2, "little") + bytes(c[2:]) for c in self.cases)
        assert CASES + len(table) < 0x7C00
        return [(DATA, bytes(self.data) + b"\0"), (CASES, table + b"\0\0")]

    def results(self, ram):
        groups = defaultdict(list)
        for number, case in enumerate(self.cases):
            error, _, *registers = ram[CASES + number * CASE_SIZE :][:CASE_SIZE]
            left = f"error {error}" if error else _registers(*registers)
            groups[case.group].append(f"{case} > {left}")
        return groups

    def on_ours(self):
        machine = Machine(disc=Disc() if self.disc else None)
        machine.run_until_input(1)
        for address, data in self.pokes:
            machine.memory[address : address + len(data)] = data
        machine.type(PROGRAM[:-1])
        machine.run_until_input(10)
        machine.type("\n")
        machine.advance(0.01)
        for key in self.held:
            machine.press(key)
        assert machine.run_until_input(120) and not machine.fault
        return self.results(machine.memory)

    def on_real(self, real):
        ssd = write_ssd(Disc()) if self.disc else None
        run = real.run(
            PROGRAM,
            ssd=ssd,
            pokes=self.pokes,
            held=[NUMBERS[key] for key in self.held],
            seconds=120,
        )
        assert run.finished, hex(int.from_bytes(run.ram[0x70:0x72], "little"))
        return self.results(run.ram)


ALL_SET = N | V | I | Z | C
USUAL = [(0, 0), (1, 0), (2, 0x55), (3, 1), (4, 4), (8, 0), (0x30, 0), (0, 0xFF), (0xA5, 0xC3)]
USUAL += [(0xFF, 0xFF), (1, 2)]
BUFFERS = [(0, 0), (1, 0), (2, 0x55), (3, 1), (4, 4), (8, 0), (0, 0xFF), (1, 2)]
# Where the usual ones would wait, upset a device, or give what depends on the moment.
SPECIAL = {
    **dict.fromkeys([138, 145, 152, 153], BUFFERS),
    **dict.fromkeys([19, 160], ((0, 0), (4, 0xFF), (0x0A, 7), (0x55, 0))),
    139: [(x, y) for x in range(5) for y in range(3)],
    16: [(0, 0), (1, 7), (4, 0), (9, 0xFF), (4, 0x55)],
    128: [(x, y) for x in range(0xF7, 0x100) for y in (0, 0xFF)],
    129: [(0, 0), (1, 0), (0, 0xFF), (0x9D, 0xFF), (0xFF, 0xFF), (0x10, 0xFF), (0x9D, 0x80)],
    142: [],  # never returns
    143: [(x, y) for x, y in USUAL if x],
    150: [(0x42, 0), (0x63, 9), (0x6E, 0)],
    151: [(0x6A, 0), (0x6A, 0x80), (0x62, 0)],
    156: [(0, 0xFF), (1, 0xFE), (0x56, 0)],
    **dict.fromkeys([175, 176, 177, 178, 187, 188, 192, 193, 242, 243], ()),
}
VARIABLE = [(0, 0xFF), (0x0F, 0xF0)]


def osbytes():
    sweep = Sweep(disc=False)
    for a in range(256):
        known = a <= 21 or 117 <= a <= 160
        for number, (x, y) in enumerate(SPECIAL.get(a, USUAL if known else VARIABLE)):
            flags = (0, ALL_SET) if known else (ALL_SET * number,)
            sweep.add(f"OSBYTE {a}", OSBYTE, a, x, y, flags=flags)
    return sweep


def oswords():
    sweep = Sweep(disc=False)
    blocks = "80 00 00 01 41", "01 00 f1 ff 20 00 01", "c2 00 10 00 85 03"
    for mode in 7, 4:
        for code in 22, mode:
            sweep.add("OSWRCH", OSWRCH, code, flags=(0,))
        for a in [*range(1, 17), 0x7F, 0x80, 0xDF, 0xE0, 0xFF]:
            for number, block in enumerate(blocks[:1] if a == 6 or a > 13 else blocks):
                address = sweep.place(bytes.fromhex(block).ljust(14, b"\0"))
                sweep.add(f"OSWORD {a}", OSWORD, a, xy=address, flags=(ALL_SET * (number % 2),))
        for code in 25, 4, 9, 0, 9, 0, 25, 85, 99, 0, 9, 0, 18, 3, 1, 19, 1, 2, 0, 0, 0, 31, 2, 3:
            sweep.add("OSWRCH", OSWRCH, code, flags=(ALL_SET,))
        for code in 22, 7:
            sweep.add("OSWRCH", OSWRCH, code, flags=(0,))
    return sweep


def entry_points():
    sweep = Sweep(disc=False)
    add, both = sweep.add, (0, ALL_SET)

    def enter(keys):
        for key in keys:
            add("keys", OSBYTE, 138, 0, key, flags=(0,))

    for name, address in {"OSWRCH": OSWRCH, "OSASCI": OSASCI, "NVWRCH": NVWRCH}.items():
        for code in 0, 7, 8, 10, 12, 13, 17, 32, 65, 127, 200:
            add(name, address, code, 0x12, 0x34, flags=both)
    add("OSNEWL", OSNEWL, 1, 2, 3, flags=both)
    for address in OSRDCH, NVRDCH:
        enter(b"AA\0\0")
        add("OSRDCH", address, 1, 2, 3, flags=both * 2)
    enter(b"AB")
    add("INKEY", OSBYTE, 129, 5, 0, flags=both)
    line = sweep.place(b"\x80\x29\x05\x20\x7e")
    enter(b"AB\r\r")
    add("OSWORD 0", OSWORD, 0, xy=line, flags=both)
    for event in 0, 4, 9:
        add("OSEVEN", OSEVEN, 0x55, 7, event, flags=both)
    point = sweep.place(bytes.fromhex("a2 00 86 f6 a2 02 86 f7 4c b9 ff"))  # at USERV, then OSRDRM
    for socket in 15, 3:
        add("OSRDRM", point, 0x55, 7, socket)
    # Each sets the text pointer, and jumps to the call.
    for text in b'  "A B"\r', b" A|M B\r", b"\r":
        where = sweep.place(text).to_bytes(2, "little")
        start, read = (
            sweep.place(b"\xa9%c\x85\xf2\xa9%c\x85\xf3\x4c%c\xff" % (*where, call & 0xFF))
            for call in (GSINIT, GSREAD)
        )
        for flags in 0, C:
            add("GSINIT", start, 0, 7, 0, flags=(flags,))
            for y in range(len(text) - 1):
                add("GSREAD", read, 0, 7, y, flags=(0,))
    insert, remove, count, key = map(sweep.through, (INSV, REMV, CNPV, KEYV))
    for buffer in 0, 1, 3:
        add("INSV", insert, 0x41, buffer, 9, flags=(0, N | Z | C))
        add("CNPV", count, 0x55, buffer, 9, flags=(0, C))
        add("OSBYTE 152, with a byte", OSBYTE, 152, buffer, 9)
        add("OSBYTE 145, with a byte", OSBYTE, 145, buffer, 9, flags=(0,))
        add("REMV", remove, 0x55, buffer, 9, flags=(V, 0, 0, V))
        add("CNPV", count, 0x55, buffer, 9, flags=(V,))
    for x in 0, 0x10, 0xE2:
        add("KEYV", key, 0x55, x, 9, flags=(0, C))
    for text in "", "|", "FX 4,0", "FX 15", "FX200,0,255", "TV 0,1", "KEY 1 A", "OPT 1,0", "TAPE":
        add(f"OSCLI {text}", OSCLI, 0x55, xy=sweep.place(text.encode() + b"\r"))
    for y in 0, 1:
        add("OSARGS on tape", OSARGS, 0, 0x74, y)
    add("OSFIND on tape", OSFIND, 0, 7, 0)
    add("OSGBPB on tape", OSGBPB, 4, 7, 9)
    return sweep


def keys_down():
    sweep = Sweep(disc=False, held=("ctrl", "z"))
    for _ in range(3):
        sweep.add("OSBYTE 19", OSBYTE, 19)
    for a, x, y in (129, 0x9E, 0xFF), (129, 0xFE, 0xFF), (121, 0xE1, 0), (121, 0, 0), (122, 0, 0):
        sweep.add(f"OSBYTE {a}", OSBYTE, a, x, y)
    sweep.add("OSBYTE 118", OSBYTE, 118)
    for x in 0x10, 0xE1:
        sweep.add("KEYV", sweep.through(KEYV), 0x55, x, 9, flags=(0, C))
    return sweep


def disc_calls():
    sweep = Sweep(disc=True)
    add, handle = sweep.add, 0x11
    name, other = sweep.place(b"FILE\r"), sweep.place(b"NONE\r")

    def block(name):
        numbers = (0x2980, 0x2980, 0x2980, 0x29A0)
        return sweep.place(
            name.to_bytes(2, "little") + b"".join(n.to_bytes(4, "little") for n in numbers)
        )

    for a, file in (0, name), (5, name), (5, other), (0xFF, name), (1, name), (2, name), (9, name):
        for flags in 0, ALL_SET:
            add(f"OSFILE {a}", OSFILE, a, xy=block(file), flags=(flags,))
    for flags in (0,), (N | V | Z | C,):
        add("OSFIND", OSFIND, 0x40, xy=other, flags=flags)
        for access in 0x80, 0xC0, 0x40:
            add("OSFIND", OSFIND, access, xy=name, flags=flags)
            for byte in (0, 0x81) if access == 0x80 else ():
                add("OSBPUT", OSBPUT, byte, 7, handle, flags=flags)
            for _ in range(3 if access == 0x40 else 0):
                add("OSBYTE 127 on disc", OSBYTE, 127, handle, 7, flags=flags)
                add("OSBGET", OSBGET, 0x55, 7, handle, flags=flags)
            for a in (0, 2, 0xFF) if access == 0xC0 else ():
                add("OSARGS", OSARGS, a, 0x74, handle, flags=flags)
            for a in (4, 4, 5, 6, 8) if access == 0xC0 else ():
                moved = sweep.place(bytes([handle, 0x80, 0x29, 0, 0, 2]).ljust(13, b"\0"))
                add("OSGBPB", OSGBPB, a, xy=moved, flags=flags)
            add("OSFIND 0", OSFIND, 0, 7, handle, flags=flags)
    for a in 0, 1, 0xFF:
        add("OSARGS 0", OSARGS, a, 0x74, 0)
    read = sweep.place(bytes.fromhex("00 00 78 00 00 03 53 00 00 21 00"))
    for a, where in (0x7D, 0x2980), (0x7E, 0x2980), (0x7F, read):
        add(f"OSWORD {a} on disc", OSWORD, a, xy=where)
    for a in 22, 119, 143, 161:
        add(f"OSBYTE {a} on disc", OSBYTE, a, 0x30, 7)
    rts = sweep.place(b"\x60")
    for text in (
        "LOAD FILE 2980",
        "DIR $",
        "DRIVE 0",
        "DISC",
        f"SAVE B {rts:X}+1",
        "RUN B",
        "B",
        "/B",
    ):
        add(f"OSCLI {text}", OSCLI, 0x55, xy=sweep.place(text.encode() + b"\r"))
    return sweep


SWEEPS = {
    sweep.__name__: sweep for sweep in (osbytes, oswords, entry_points, keys_down, disc_calls)
}

if __name__ == "__main__":
    from tests.peer.modelb import RealMachine

    with RealMachine() as real:
        recording = {name: sweep().on_real(real) for name, sweep in SWEEPS.items()}
    RECORDING.write_text(json.dumps(recording, indent=0) + "\n", encoding="utf-8")
