"""`python -m tools.count_next_opcodes FILE` writes the table in bbc/cpu/next_opcodes.py."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle, islice, pairwise
from pathlib import Path
from textwrap import fill

from bbc import Machine
from bbc.cpu.opcodes import DOCUMENTED
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.media import poker_cassette
from pokerref.events import Game

SAMPLES, STEPS_A_SAMPLE, SECONDS_BETWEEN = 2000, 200, 0.0137
SEED, LEVEL = 1983, "5"
KEYS = "30\n"  # call, stand pat and go on: at any prompt, one of them is an answer
RAREST = 1 / 2000  # of all pairs
# Some processors predict a jump through a table badly, and others a long chain of comparisons.
MOST_FOLLOWERS = 4

_MODULE = '''"""What usually follows each of the busiest opcodes, from `make next-opcodes`.

The fast core looks for these first, in order. Any table is correct, and a true one is quicker.
"""

_ROWS = """
{rows}
"""

USUALLY_NEXT = {{int(row[:2], 16): bytes.fromhex(row[3:]) for row in _ROWS.split()}}
'''


def stretches_of_draw() -> Iterator[list[int]]:
    """The opcodes that run in short stretches, spread over hands of Draw."""
    machine, keys = Machine(tape=poker_cassette()), cycle(KEYS)
    machine.type(launch_keys(Game.DRAW, SEED))
    machine.run_until_input(PATIENCE)
    machine.type(LEVEL)
    while True:
        if machine.run_until_input(SECONDS_BETWEEN):
            machine.type(next(keys))
        stretch = []
        for _ in range(STEPS_A_SAMPLE):
            stretch.append(machine.memory[machine.registers.pc])
            machine.step()
        yield stretch


def module_text(stretches: list[list[int]]) -> str:
    pairs = Counter(pair for stretch in stretches for pair in pairwise(stretch))
    usual: dict[int, bytearray] = defaultdict(bytearray)
    for (opcode, follower), count in pairs.most_common():
        if count >= RAREST * pairs.total() and {opcode, follower} <= DOCUMENTED.keys():
            usual[opcode].append(follower)
    words = (
        f"{opcode:02X}>{followers[:MOST_FOLLOWERS].hex().upper()}"
        for opcode, followers in sorted(usual.items())
    )
    return _MODULE.format(rows=fill(" ".join(words), 96))


if __name__ == "__main__":
    text = module_text(list(islice(stretches_of_draw(), SAMPLES)))
    Path(sys.argv[1]).write_text(text, encoding="utf-8")
