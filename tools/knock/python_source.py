"""Writes tables of numbers as a module of pokerref.knock."""

from textwrap import fill
from typing import Any


def python_source(module: str, name: str, tables: object) -> str:
    """`tables` is a dataclass of nested tuples, whose class `module` defines."""
    kind = type(tables).__name__
    return "\n".join(
        [
            f'"""Written by `make knock-tables`. {module}.py says what the numbers mean."""\n',
            f"from pokerref.knock.{module} import {kind}\n\n# fmt: off",
            assignment(name, tables),
        ]
    )


def assignment(name: str, tables: object) -> str:
    lines = [line for key, table in vars(tables).items() for line in _lines(table, f"    {key}=")]
    return "\n".join([f"{name} = {type(tables).__name__}(", *lines, ")"])


def _lines(table: tuple[Any, ...], start: str) -> list[str]:
    indent = " " * (len(start) - len(start.lstrip()))
    if isinstance(table[0], int):
        return [fill(f"{start}{table},", 99, subsequent_indent=indent + " ")]
    inner = [line for part in table for line in _lines(part, indent + "    ")]
    return [f"{start}(", *inner, f"{indent}),"]
