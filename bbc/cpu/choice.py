"""Which core plays. Whatever is wrong with the fast one, `auto` goes on with py65."""

import functools
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

_FAST, _PY65 = "bbc.cpu.fast", "bbc.cpu.reference"
_NO_NUMBA = "the fast core needs numba: install beebpoker[fast]"


def choose(core: str, aide: str | None) -> ModuleType:
    if core not in ("auto", "fast", "py65"):
        raise ValueError(f"there is no {core!r} core: choose auto, fast or py65")
    if core == "py65":
        return import_module(_PY65)
    if not (fault := _fast_core_fault(aide)):
        return import_module(_FAST)
    if core == "fast":
        raise ValueError(fault)
    if fault != _NO_NUMBA:  # which is a choice, and no surprise
        _warn_once(f"{fault}; the slower py65 plays instead")
    return import_module(_PY65)


def must_compile(core: str = "auto", aide: str | None = None) -> bool:
    """Whether the next machine with this core will take some seconds to compile it."""
    if core != "py65" and not _fast_core_fault.cache_info().currsize:
        try:
            if find_spec("numba") and import_module(_FAST).must_compile(aide):
                return True
        except Exception:
            pass  # `choose` meets the same fault, and reports it
    choose(core, aide)
    return False


@functools.cache
def _fast_core_fault(aide: str | None) -> str | None:
    try:
        if not find_spec("numba"):
            return _NO_NUMBA
        import_module(_FAST).load(aide)
    except Exception as error:  # numba, llvmlite and the system each fail in ways of their own
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        return f"the fast 6502 core cannot run here ({cause})"
    return None


@functools.lru_cache(maxsize=1)
def _warn_once(message: str) -> None:
    import logging

    logging.getLogger("bbc.cpu").warning(message)
