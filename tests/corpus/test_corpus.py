"""Our machine does what the real one was recorded doing."""

import pytest

from tests.corpus import programs
from tests.corpus.ours import our_outcome


@pytest.mark.parametrize("program", programs(), ids=str)
def test_same_text_and_screen_as_the_real_machine(program):
    assert our_outcome(program) == program.recorded()
