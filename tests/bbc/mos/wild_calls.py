"""Programs that call the OS with nonsense, after poking nonsense into its workspace.

`python -m tests.bbc.mos.wild_calls 2000` plays that many, and names any that raise or are slow.
"""

import random
import sys
import time
import traceback

from bbc import Machine
from bbc.media import BbcFile, Disc, Tape
from bbc.mos import addresses as at
from bbc.mos.filing import dfs_commands, utilities
from bbc.mos.tables import COMMANDS
from tests.bbc.driver import at_prompt

CODE, BLOCK, TEXT = 0x2000, 0x2800, 0x2900
FRAME, LONGEST_FRAME = 0.02, 0.25
CALLS_IN_A_PROGRAM = 25
FILES = [BbcFile("A", b"hello\r" * 100, 0x3000, 0x3000), BbcFile("B", b"", 0, 0)]
WORKSPACE = [*range(0xB0, 0x100), *range(0x236, 0x400), *range(0x800, 0x900), *range(0xB00, 0xB20)]
ENTRIES = [0xFFB9, 0xFFBC, 0xFFBF, 0xFFC2, 0xFFC5, *range(0xFFCE, 0xFFE0, 3)]
VECTORS = [at.FSCV, at.KEYV, at.INSV, at.REMV, at.CNPV]
WORDS = ["A", "B", "*", "#.*", ":2.A", '"', "|", "|!", "0", "1", "255", "FFFFFFFF", "+8000", ""]
LDA, LDX, LDY, STA, JSR, SEC, CLC, RTS = b"\xa9\xa2\xa0\x8d\x20\x38\x18\x60"


def _byte(rng):
    return rng.choice([0, 1, 2, 0x11, 0x7F, 0x80, 0xFF, rng.randrange(32), *rng.randbytes(4)])


def _call(address, a, x, y):
    return bytes([LDA, a, LDX, x, LDY, y, JSR]) + address.to_bytes(2, "little")


def _wild_call(rng, memory):
    """6502 code for one call, whose block and text are put into memory."""
    memory[BLOCK : BLOCK + 32] = bytes(_byte(rng) for _ in range(32))
    names = [*COMMANDS, *dfs_commands.TABLE.commands, *utilities.TABLE.commands]
    name = rng.choice(names) if rng.random() < 0.8 else "A"
    text = " ".join([name, *rng.choices(WORDS, k=rng.randrange(4))]).encode() + b"\r"
    memory[TEXT : TEXT + len(text)] = text
    if rng.random() < 0.5:
        memory[BLOCK : BLOCK + 2] = (TEXT + len(name)).to_bytes(2, "little")
    a, x, y = _byte(rng), _byte(rng), _byte(rng)
    pointer = rng.choice([BLOCK, BLOCK, TEXT + len(name), 0xFFFE, x | y << 8]).to_bytes(2, "little")
    vector = rng.choice(VECTORS)
    vdu = [rng.choice([rng.randrange(32), 22, 25, 25]), *(_byte(rng) for _ in range(9))]
    return rng.choice(
        [
            _call(at.OSBYTE, rng.choice([rng.randrange(22), rng.randrange(117, 256)]), x, y),
            _call(at.OSWORD, rng.choice([rng.randrange(14), 0x7D, 0x7E, 0x7F]), *pointer),
            _call(at.OSCLI, a, TEXT & 0xFF, TEXT >> 8),
            _call(rng.choice(ENTRIES), a, *rng.choice([pointer, (x, y)])),
            _call(memory[vector] | memory[vector + 1] << 8, a, x, y),
            b"".join(_call(at.OSWRCH, code, x, y) for code in vdu),
        ]
    )


def play(seed):
    """Yields after each frame."""
    rng = random.Random(seed)
    machine = at_prompt(tape=Tape(FILES), disc=Disc.of(FILES) if seed % 2 else None)
    memory = machine.memory
    for _ in range(CALLS_IN_A_PROGRAM):
        if not machine.waiting:
            machine.press("ctrl")
            machine.press("f12")
            machine.release("ctrl")
            machine.run_until_input(0.2)
        code = bytearray()
        for address in rng.choices(WORKSPACE, k=rng.choice([0, 0, 3, 60])):
            code += bytes([LDA, _byte(rng), STA]) + address.to_bytes(2, "little")
        code += bytes([rng.choice([SEC, CLC])]) + _wild_call(rng, memory) + bytes([RTS])
        memory[CODE : CODE + len(code)] = code
        machine.type(f"CALL{CODE}\n")
        for key in rng.choices(["a", "f1", "end", "left", "return"], k=3):
            machine.advance(FRAME)
            machine.sound()
            machine.press(key)
            machine.release(key)
            yield
        machine.type("\x15")
        machine.run_until_input(0.1)
    machine.frame()
    Machine.restore(machine.snapshot())


def main(count):
    for seed in range(count):
        try:
            start = time.process_time()
            for _ in play(seed):
                if (took := time.process_time() - start) > LONGEST_FRAME:
                    print(seed, f"took {took:.2f} s")
                start = time.process_time()
        except Exception as error:
            place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
            print(seed, repr(error.__cause__ or error), place.filename, place.lineno, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
