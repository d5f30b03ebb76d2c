import importlib
import sys

import pytest

from bbc import Machine

collect_ignore_glob = ["test_*_game*.py", "test_leaving.py"] if sys.platform == "win32" else []


@pytest.fixture(scope="package", autouse=True)
def loaded_once():
    """Before any fork, so that each run starts at once."""
    Machine()
    for name in "play", "native", "knock.launch", "terminal.micro", "terminal.knock":
        importlib.import_module(f"beebpoker.{name}")
