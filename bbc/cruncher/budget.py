"""Works out whether a program, its variables and its stack fit in memory."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.lexer import Kind, Token
from bbc.cruncher.names import RESIDENT, names_used
from bbc.cruncher.routines import MAIN, Routines
from bbc.cruncher.source import Statement

# A call saves the 6502's stack, which is deeper for a function in the middle of an expression.
_PROC_FRAME = 16
_FN_FRAME = 40
_SAVED_ADDRESS = 3  # beside each local's old value
_WORKING_STACK = 32  # for the innermost expression
_VALUE_SIZES = {"%": 4, "$": 4}
_REAL_SIZE = 5


@dataclass(frozen=True)
class Memory:
    """Where a program will run. By default, a cassette Model B in MODE 7."""

    page: int = 0x0E00
    himem: int = 0x7C00
    # For a program that moves its variables away from its text:
    lomem: int | None = None
    program_limit: int | None = None
    longest_string: int = 40


def _value_size(name: str) -> int:
    return _VALUE_SIZES.get(name.removesuffix("(")[-1], _REAL_SIZE)


def _entry_size(name: str, memory: Memory) -> int:
    """An entry is a link, the name less its first letter, a zero byte, and the value."""
    if RESIDENT.fullmatch(name):
        return 0
    if name.startswith(("PROC", "FN")):
        return 2 + len(name.removeprefix("PROC").removeprefix("FN")) + 1 + 2
    if name.endswith("("):
        return 2 + len(name)
    # A string that grows leaves its old room behind.
    return 2 + len(name) + _value_size(name) + name.endswith("$") * 2 * memory.longest_string


def _bound(token: Token, statement: Statement) -> int:
    if token.kind is not Kind.NUMBER:
        raise CrunchError("the size in a DIM must be a constant", statement.place)
    return int(token.text[1:], 16) if token.text.startswith("&") else int(token.text)


def _dimensioned(statement: Statement, memory: Memory) -> int:
    total = 0
    tokens = [token for token in statement.tokens[1:] if token.text != ","]
    while tokens:
        name = tokens.pop(0).text
        if not name.endswith("("):
            total += _bound(tokens.pop(0), statement) + 1
            continue
        lengths = []
        while (token := tokens.pop(0)).text != ")":
            lengths.append(_bound(token, statement) + 1)
        element = _value_size(name) + name.endswith("$(") * memory.longest_string
        total += 1 + 2 * len(lengths) + prod(lengths) * element
    return total


def _stack_size(routines: Routines, memory: Memory) -> int:
    """Along the deepest chain of calls."""
    known: dict[str, int] = {}

    def depth(name: str, callers: tuple[str, ...]) -> int:
        if name not in known:
            deepest = 0
            for callee, statement in routines[name].calls():
                if callee in (*callers, name):
                    message = f"{callee} calls itself, so its stack cannot be counted"
                    raise CrunchError(message, statement.place)
                deepest = max(deepest, depth(callee, (*callers, name)))
            frame = _FN_FRAME if name.startswith("FN") else _PROC_FRAME
            for token in routines[name].locals():
                is_string = token.text.endswith("$")
                frame += _SAVED_ADDRESS + _value_size(token.text)
                frame += is_string * memory.longest_string
            known[name] = frame + deepest
        return known[name]

    return depth(MAIN, ()) + _WORKING_STACK


def measure(
    program: bytes, routines: Routines, names: Mapping[str, str], memory: Memory
) -> dict[str, int]:
    """Bytes needed and bytes free. Raises CrunchError if anything would not fit."""
    statements = [statement for routine in routines.values() for statement in routine.statements]
    short = {names.get(name, name) for name in names_used(statements)}
    variables = sum(_entry_size(name, memory) for name in short)
    variables += sum(_dimensioned(s, memory) for s in statements if s.word == "DIM")
    stack = _stack_size(routines, memory)
    top = memory.page + len(program)
    free_for_variables = memory.himem - (memory.lomem or top) - variables - stack
    limit = memory.program_limit or memory.lomem
    free_for_program = limit - top if limit else free_for_variables
    if (short_by := -min(free_for_program, free_for_variables)) > 0:
        raise CrunchError(
            f"{short_by} bytes too big for memory: "
            f"program {len(program)}, variables {variables}, stack {stack}"
        )
    return {
        "program": len(program),
        "variables": variables,
        "stack": stack,
        "free_for_program": free_for_program,
        "free_for_variables": free_for_variables,
    }
