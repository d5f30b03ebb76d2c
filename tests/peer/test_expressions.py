"""Generated expressions, typed at the real machine and at ours. SEEDS=100 tries more of them."""

import os

import pytest

from bbc import Machine
from tests.peer.expressions import VARIABLES, Expressions

SEEDS = range(int(os.environ.get("SEEDS", "2")))
LINES = 300


def answers(real, lines):
    """What the real machine and ours print for each line."""
    keys = "".join(f"{line}\n" for line in [VARIABLES, "x=RND(-1)", *lines])
    ours = Machine()
    ours.type(keys)
    assert ours.run_until_input(600)
    texts = real.run(keys).text, ours.take_transcript()
    return [text.split("\n>")[2:-1] for text in texts]


@pytest.mark.parametrize("seed", SEEDS)
def test_expressions_print_the_same_digits_and_errors(real, seed):
    expressions = Expressions(seed)
    theirs, ours = answers(real, [expressions.statement() for _ in range(LINES)])
    assert len(theirs) > LINES * 0.9
    assert ours == theirs


@pytest.mark.parametrize("seed", SEEDS)
def test_transcendental_functions_agree_to_eight_figures(real, seed):
    expressions = Expressions(seed)
    lines = [f"PRINT STR$({expressions.transcendental()})" for _ in range(LINES)]
    for line, theirs, ours in zip(lines, *answers(real, lines), strict=True):
        expected = pytest.approx(float(theirs.split()[-1]), rel=1e-8, abs=0)
        assert float(ours.split()[-1]) == expected, line
