"""The fast core: what `compiler` made, kept in a cache so that later starts need not load numba.

It is in parts, which are compiled side by side: the core itself, and any aide, named by its module.
"""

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
_CORE = "6502"
_ENTRY = "run_6502"
_COMPILE_SECONDS = 300
_DIGEST_SIZE = hashlib.sha256().digest_size


def _cache_files(part: str) -> Iterator[Path]:
    """Beside the source or, for when that is read-only, in the user's cache folder."""
    name = f"{part}-{binding.get_process_triple()}.core"
    yield _HERE / "__pycache__" / name
    from platformdirs import user_cache_path

    yield user_cache_path("beebpoker", appauthor=False) / name


@functools.cache
def _sources() -> bytes:
    """All of the machine's, since an aide may take a constant from anywhere in it."""
    texts = (path.read_bytes() for path in sorted(_HERE.parent.rglob("*.py")))
    return hashlib.sha256(b"".join(texts)).digest()


def _seal(code: bytes) -> bytes:
    """Code that is damaged, or was made from other source, must never be run."""
    return hashlib.sha256(llvmlite.__version__.encode() + _sources() + code).digest()


def _cached(part: str) -> bytes | None:
    for path in _cache_files(part):
        with contextlib.suppress(OSError):
            data = path.read_bytes()
            if data[:_DIGEST_SIZE] == _seal(data[_DIGEST_SIZE:]):
                return data[_DIGEST_SIZE:]
    return None


def _keep(code: bytes, part: str) -> None:
    for path in _cache_files(part):
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{os.getpid()}")
            partial.write_bytes(_seal(code) + code)
            partial.replace(path)
            return


def _target() -> Any:
    """A new one each time, since an engine keeps the one that it is given."""
    binding.check_jit_execution()  # where it is denied, calling the code would be a segfault
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    family = binding.Target.from_triple(binding.get_process_triple())
    relocation = "static" if family.name.startswith("x86") else "default"
    return family.create_target_machine(reloc=relocation, codemodel="jitdefault", jit=True)


def _compile(part: str) -> bytes:
    """Compile and test it in another process, since a compiler that fails may well crash."""
    import subprocess

    child = subprocess.run(
        [sys.executable, "-P", "-c", f"from {__name__} import print_code; print_code({part!r})"],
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
    _keep(code, part)
    return code


def _link(part: str, code: bytes) -> Any:
    engine = binding.create_mcjit_compiler(binding.parse_assembly(""), _target())
    engine.add_object_file(binding.ObjectFileRef.from_data(code))
    engine.finalize_object()
    if part == _CORE:
        self_test.check(functools.partial(_bind, engine))
    return engine


@functools.cache
def load(aide: str | None) -> dict[str, Any]:
    """Each part, linked. Anything at all may be raised if they cannot run here."""
    _target()
    codes = {part: _cached(part) or b"" for part in (_CORE, aide) if part}
    if missing := [part for part, code in codes.items() if not code]:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor() as threads:
            codes.update(zip(missing, threads.map(_compile, missing), strict=True))
    return {part: _link(part, code) for part, code in codes.items()}


def must_compile(aide: str | None) -> bool:
    _target()
    return not all(_cached(part) for part in (_CORE, aide) if part)


def core(memory: bytearray, state: "array[int]", aide: str | None) -> Callable[[int], int]:
    return _bind(load(aide)[_CORE], memory, state)


def aided_core(aide: str, *buffers: Any) -> Callable[[int], int]:
    engines = load(aide)
    return _bind(engines[aide], array("Q", [engines[_CORE].get_function_address(_ENTRY)]), *buffers)


def _bind(engine: Any, *buffers: Any) -> Callable[[int], int]:
    # The arguments are made once and not declared, which halves what ctypes takes for a call.
    entry = ctypes.PYFUNCTYPE(ctypes.c_int64)(engine.get_function_address(_ENTRY))
    until = ctypes.c_int64()
    pointers = (ctypes.byref(ctypes.c_char.from_buffer(buffer)) for buffer in buffers)
    call: Callable[[], int] = functools.partial(entry, *pointers, until)

    def run(deadline: int) -> int:
        until.value = deadline
        return call()

    return run


def print_code(part: str) -> None:
    """What the process that `_compile` starts does."""
    from bbc.cpu import compiler

    if part == _CORE:
        compiled = compiler.core_code(_ENTRY, _target())
    else:
        compiled = compiler.aided_code(_ENTRY, part, _target())
    _link(part, compiled)
    print(compiled.hex())
