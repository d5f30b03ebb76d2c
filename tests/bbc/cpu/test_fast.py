import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import bbc.cpu

ROOT = Path(bbc.__file__).parents[1]
ASK_THEN_BUILD = """
import sys
from bbc.cpu import Cpu, must_compile
expected = must_compile()
Cpu(bytearray(0x10000))
print(expected, Cpu(bytearray(0x10000)).name, "numba" in sys.modules)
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
    assert starts == ["True fast False\n", "False fast False\n"]


def test_a_damaged_core_in_the_cache_is_never_run(tmp_path, monkeypatch):
    fast = pytest.importorskip("bbc.cpu.fast", exc_type=ImportError)
    path = tmp_path / "6502.core"
    monkeypatch.setattr(fast, "_cache_files", lambda part: [path])
    fast._keep(b"machine code", "6502")
    assert fast._cached("6502") == b"machine code"
    path.write_bytes(path.read_bytes()[:-1])
    assert fast._cached("6502") is None


def test_without_numba_py65_plays_and_asking_for_the_fast_core_says_what_to_install():
    result = python(WITHOUT_NUMBA, cwd=ROOT)
    assert result.stdout == "py65 False\n"
    assert "install beebpoker[fast]" in result.stderr


PLAY_THEN_INSIST = """
from bbc.cpu import Cpu, must_compile
must_compile()
print(Cpu(bytearray(0x10000)).name, Cpu(bytearray(0x10000)).name, must_compile())
try:
    Cpu(bytearray(0x10000), "fast")
except ValueError as error:
    print(error)
"""
NOT_CACHED = "from bbc.cpu import fast; fast._cache_files = lambda part: []"
WRONG_SUM = "from bbc.cpu import fast; fast._bind = lambda *_: lambda deadline: 0"
# Linux's PR_SET_MDWE, which is what systemd's MemoryDenyWriteExecute asks for.
DENY_EXECUTION = "import ctypes; ctypes.CDLL(None).prctl(65, 1, 0, 0, 0) and exit(77)"


@pytest.mark.parametrize(
    ("module", "source", "first", "cause"),
    [
        ("numba", "raise ImportError('needs NumPy 2.2 or less')", NOT_CACHED, "needs NumPy 2.2"),
        ("numba", "import os; os._exit(139)", NOT_CACHED, "status 139"),
        ("llvmlite", "raise OSError('libllvmlite.so will not load')", "", "will not load"),
        ("llvmlite", "binding = object()", "", "has no attribute"),
        ("unused", "", WRONG_SUM, "self-test"),
        pytest.param(
            *("unused", "", DENY_EXECUTION, "executable memory"),
            marks=pytest.mark.skipif(sys.platform != "linux", reason="a call of Linux's"),
        ),
    ],
)
def test_whatever_stops_the_fast_core_py65_plays_and_says_so_once(
    tmp_path, module, source, first, cause
):
    pytest.importorskip("numba")
    (tmp_path / f"{module}.py").write_text(source)
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r})\n{first}{PLAY_THEN_INSIST}"
    result = python(script, cwd=ROOT)
    if result.returncode == 77:
        pytest.skip("this kernel cannot deny executable memory")
    played, refusal = result.stdout.splitlines()
    assert played == "py65 py65 False"
    assert cause in refusal
    assert result.stderr == f"{refusal}; the slower py65 plays instead\n"


@pytest.mark.parametrize(
    ("system", "with_wheels", "without"),
    [
        ("linux", ["x86_64", "aarch64"], ["i686", "armv7l", "arm", "riscv64", ""]),
        ("win32", ["AMD64"], ["x86"]),
        ("darwin", ["arm64"], ["x86_64"]),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, with_wheels, without):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    marker = Requirement(project["optional-dependencies"]["fast"][0]).marker
    asked = [
        machine
        for machine in with_wheels + without
        if marker.evaluate({"sys_platform": system, "platform_machine": machine})
    ]
    assert asked == with_wheels
