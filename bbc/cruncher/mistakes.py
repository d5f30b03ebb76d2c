"""Finds slips that the machine would meet only in play, and blame on a crunched line."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.flow import loop_starts
from bbc.cruncher.lexer import WORDS, Kind, Token
from bbc.cruncher.names import RESIDENT
from bbc.cruncher.routines import MAIN, Routine, Routines
from bbc.cruncher.scratch import SET_WHAT_THEY_LIST
from bbc.cruncher.source import Statement

_OPERATORS = {*"+-*/^=<>", "AND", "OR", "EOR", "DIV", "MOD", "NOT", "TO", "STEP"}
_NEVER_RUN_ON = ("ENDPROC", "=", "END", "STOP", "CHAIN", "RUN", "UNTIL")
_LOOP_ENDS = {"FOR": "NEXT", "REPEAT": "UNTIL"}


def check_routines(routines: Routines, aliases: Collection[str]) -> None:
    """Raises CrunchError at the first."""
    statements = [statement for routine in routines.values() for statement in routine.statements]
    for statement in statements:
        _check_shape(statement)
    known = {*aliases, *(name for statement in statements for name in _names_set(statement))}
    for statement in statements:
        _check_names(statement, known)
        _check_calls(statement, routines)
    for name, routine in routines.items():
        _check_ends(name, routine)


def _check_shape(statement: Statement) -> None:
    words, first = [token.text for token in statement.tokens], statement.tokens[0]
    if first.kind is Kind.REST_OF_LINE:
        return
    if sum(word.endswith("(") for word in words) != words.count(")"):
        raise CrunchError("the brackets do not match", statement.place)
    if first.kind is Kind.VARIABLE and first.text.upper() in WORDS and words[1:2] != ["="]:
        raise CrunchError(f"write {first.text.upper()} in capitals", statement.place)
    if first.kind is Kind.VARIABLE and "=" not in words:
        message = f"{first.text} is not a keyword, and nothing is put in it"
        raise CrunchError(message, statement.place)
    if (last := words[-1 - (words[0] == "IF")]) in _OPERATORS:
        raise CrunchError(f"something is missing after {last}", statement.place)


def _names_set(statement: Statement) -> Iterator[str]:
    """An array is made only by DIM."""
    tokens = statement.tokens[statement.word in ("FOR", "LET") :]
    if statement.word in SET_WHAT_THEY_LIST:
        yield from (token.text for token in tokens if token.kind is Kind.VARIABLE)
    elif len(tokens) > 1 and tokens[1].text == "=":
        yield tokens[0].text


def _check_names(statement: Statement, known: set[str]) -> None:
    for kind, name in statement.tokens:
        if kind is Kind.VARIABLE and name not in known and not RESIDENT.fullmatch(name):
            close = get_close_matches(name, sorted(known), 1, 0.75)
            hint = f"; did you mean {close[0]}?" if close else ""
            raise CrunchError(f"{name} is never given a value{hint}", statement.place)


def _count_in_brackets(tokens: list[Token]) -> int:
    """Of the items in the bracket that `tokens` starts with, if it does."""
    count = depth = 0
    for token in tokens if tokens and tokens[0].text == "(" else ():
        depth += token.text.endswith("(") - (token.text == ")")
        count += depth == 0 or (depth == 1 and token.text == ",")
        if not depth:
            break
    return count


def _check_calls(statement: Statement, routines: Routines) -> None:
    for at, (kind, name) in enumerate(statement.tokens, 1):
        if kind is Kind.ROUTINE:
            wanted = _count_in_brackets(routines[name].statements[0].tokens[2:])
            if (given := _count_in_brackets(statement.tokens[at:])) != wanted:
                message = f"{name} takes {wanted} argument{'s' * (wanted != 1)}, not {given}"
                raise CrunchError(message, statement.place)


def _check_ends(name: str, routine: Routine) -> None:
    statements, closed = routine.statements, loop_starts(routine).values()
    for at, statement in enumerate(statements):
        if statement.word in _LOOP_ENDS and at not in closed:
            message = f"{statement.word} without {_LOOP_ENDS[statement.word]}"
            raise CrunchError(message, statement.place)
    if name != MAIN and statements[-1].word not in _NEVER_RUN_ON:
        end = "ENDPROC" if name.startswith("PROC") else "a result, such as = 0"
        raise CrunchError(f"{name} does not end with {end}", statements[0].place)
