"""`python -m tools.count_opcode_pairs FILE` writes the table in bbc/cpu/opcode_pairs.py."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, pairwise
from pathlib import Path

from bbc import Machine
from bbc.cpu.opcodes import DOCUMENTED
from beebpoker.games import poker_cassette
from beebpoker.games.betting.loading import PATIENCE, launch_keys

SAMPLES, STEPS_A_SAMPLE, SECONDS_BETWEEN = 2000, 200, 0.0137
SEED, LEVEL = 1983, "5"
KEYS = "30\n"  # call, stand pat and go on: at any prompt, one of them is an answer
RAREST = 1 / 2000  # of all pairs
MOST_FOLLOWERS = 12

_MODULE = '''"""What usually follows each of the busiest opcodes, from `make opcode-pairs`.

These only choose the order in which the fast core tests for opcodes. Any order is correct.
"""

# The commonest first.
_PAIRS = """
{rows}
"""

FOLLOWERS = {{row[0]: row[1:] for row in map(bytes.fromhex, _PAIRS.strip().splitlines())}}
'''


def stretches_of_draw() -> Iterator[list[int]]:
    """The opcodes that run in short stretches, spread over hands of Draw."""
    machine, keys = Machine(tape=poker_cassette()), cycle(KEYS)
    machine.type(launch_keys("draw", SEED))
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
    followers: dict[int, list[int]] = {}
    for (opcode, follower), count in pairs.most_common():
        if count >= RAREST * pairs.total() and {opcode, follower} <= DOCUMENTED.keys():
            followers.setdefault(opcode, []).append(follower)
    rows = [
        f"{opcode:02X}  {bytes(rest[:MOST_FOLLOWERS]).hex(' ').upper()}"
        for opcode, rest in sorted(followers.items())
    ]
    return _MODULE.format(rows="\n".join(rows))


if __name__ == "__main__":
    text = module_text(list(islice(stretches_of_draw(), SAMPLES)))
    Path(sys.argv[1]).write_text(text, encoding="utf-8")
