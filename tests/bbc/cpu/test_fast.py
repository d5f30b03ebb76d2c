import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bbc.cpu

ASK_THEN_BUILD = """
import sys
from bbc.cpu import Cpu, must_compile
expected = must_compile()
Cpu(bytearray(0x10000))
print(expected, "numba" in sys.modules)
"""
WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from bbc.cpu import Cpu, must_compile
print(Cpu(bytearray(0x10000)).name, must_compile())
Cpu(bytearray(0x10000), "fast")
"""


def python(script, **options):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **options)


def test_it_compiles_once_and_says_so_beforehand_even_in_a_read_only_install(tmp_path):
    pytest.importorskip("numba")
    installed = tmp_path / "bbc" / "cpu"
    source = Path(bbc.cpu.__file__).parent
    shutil.copytree(source, installed, ignore=shutil.ignore_patterns("__pycache__"))
    (installed.parent / "__init__.py").touch()
    (installed / "__pycache__").touch()  # a file, since permissions would not stop root
    home = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path / "home"))
    environment = os.environ | home
    starts = [python(ASK_THEN_BUILD, cwd=tmp_path, env=environment).stdout for _ in range(2)]
    assert starts == ["True True\n", "False False\n"]


def test_a_damaged_core_in_the_cache_is_never_run(tmp_path, monkeypatch):
    fast = pytest.importorskip("bbc.cpu.fast", exc_type=ImportError)
    path = tmp_path / "6502.core"
    monkeypatch.setattr(fast, "_cache_files", lambda: [path])
    fast._keep(b"machine code")
    assert fast._cached() == b"machine code"
    path.write_bytes(path.read_bytes()[:-1])
    assert fast._cached() is None


def test_without_numba_py65_plays_and_asking_for_the_fast_core_says_what_to_install():
    result = python(WITHOUT_NUMBA, cwd=Path(bbc.__file__).parents[1])
    assert result.stdout == "py65 False\n"
    assert "install beebpoker[fast]" in result.stderr
