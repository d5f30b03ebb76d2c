"""The fast core: what `compiler` made, kept in a cache so that later starts need not load numba."""

import contextlib
import ctypes
import functools
import hashlib
import os
import sys
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import llvmlite
from llvmlite import binding

from bbc.cpu import self_test

_HERE = Path(__file__).parent
_SOURCES = "kernel.py", "opcodes.py", "next_opcodes.py", "compiler.py", "fast.py"
_ENTRY = "run_6502"
_COMPILE_SECONDS = 300
_DIGEST_SIZE = hashlib.sha256().digest_size


def _cache_files() -> Iterator[Path]:
    """Beside the source or, for when that is read-only, in the user's cache folder."""
    name = f"6502-{binding.get_process_triple()}.core"
    yield _HERE / "__pycache__" / name
    from platformdirs import user_cache_path

    yield user_cache_path("beebpoker", appauthor=False) / name


def _seal(code: bytes) -> bytes:
    """Code that is damaged, or was made from other source, must never be run."""
    sources = b"".join((_HERE / name).read_bytes() for name in _SOURCES)
    return hashlib.sha256(llvmlite.__version__.encode() + sources + code).digest()


def _cached() -> bytes | None:
    for path in _cache_files():
        with contextlib.suppress(OSError):
            data = path.read_bytes()
            if data[:_DIGEST_SIZE] == _seal(data[_DIGEST_SIZE:]):
                return data[_DIGEST_SIZE:]
    return None


def _keep(code: bytes) -> None:
    for path in _cache_files():
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{os.getpid()}")
            partial.write_bytes(_seal(code) + code)
            partial.replace(path)
            return


@functools.cache
def _target() -> Any:
    binding.check_jit_execution()  # where it is denied, calling the code would be a segfault
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    family = binding.Target.from_triple(binding.get_process_triple())
    relocation = "static" if family.name.startswith("x86") else "default"
    return family.create_target_machine(reloc=relocation, codemodel="jitdefault", jit=True)


def _compile() -> bytes:
    """Compile and test it in another process, since a compiler that fails may well crash."""
    import subprocess

    child = subprocess.run(
        [sys.executable, "-P", "-c", f"from {__name__} import print_code; print_code()"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_COMPILE_SECONDS,
    )
    if child.returncode:
        last_words = child.stderr.strip().rpartition("\n")[2]
        raise RuntimeError(last_words or f"the compiler ended with status {child.returncode}")
    code = bytes.fromhex(child.stdout.split()[-1])
    _keep(code)
    return code


def _link(code: bytes) -> Any:
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _target())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    self_test.check(functools.partial(_bind, engine))
    return engine


@functools.cache
def load() -> Any:
    """The core, linked and tested. Anything at all may be raised if it cannot run here."""
    _target()
    return _link(_cached() or _compile())


def must_compile() -> bool:
    _target()
    return not load.cache_info().currsize and _cached() is None


def core(memory: bytearray, state: "array[int]") -> Callable[[int], int]:
    return _bind(load(), memory, state)


def _bind(engine: Any, memory: bytearray, state: "array[int]") -> Callable[[int], int]:
    # The arguments are made once and not declared, which halves what ctypes takes for a call.
    entry = ctypes.PYFUNCTYPE(ctypes.c_int64)(engine.get_function_address(_ENTRY))
    until = ctypes.c_int64()
    pointers = (ctypes.byref(ctypes.c_char.from_buffer(buffer)) for buffer in (memory, state))
    call: Callable[[], int] = functools.partial(entry, *pointers, until)

    def run(deadline: int) -> int:
        until.value = deadline
        return call()

    return run


def print_code() -> None:
    """What the process that `_compile` starts does."""
    from bbc.cpu.compiler import machine_code

    compiled = machine_code(_ENTRY, _target())
    _link(compiled)
    print(compiled.hex())
