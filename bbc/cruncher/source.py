"""Reads source files into lines of statements, with includes, constants and blocks resolved."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from bbc.cruncher.constants import Constants, Value
from bbc.cruncher.errors import CrunchError, Place
from bbc.cruncher.lexer import Kind, Token, split_statements, tokens_of
from bbc.media.decoding import decode

_NEED_LINE_NUMBERS = ("GOTO", "GOSUB")


@dataclass(frozen=True)
class Statement:
    tokens: list[Token]
    place: Place
    kept: bool = False  # to be read on the machine: a line to itself, with its REM

    @property
    def word(self) -> str:
        return self.tokens[0].text


Line = list[Statement]


def ends_line(line: Line) -> bool:
    """Whether one of these statements would govern, or swallow, whatever was put after them."""
    return any(s.word in ("IF", "ON") or s.tokens[0].kind is Kind.REST_OF_LINE for s in line)


def read_source(
    root: Path, main: str, given: Mapping[str, Value], overrides: Mapping[str, Value] | None = None
) -> tuple[list[Line], Constants]:
    """A constant may be used anywhere, but must be defined before another's CONST uses it."""
    constants = Constants(given, overrides or {})
    lines = list(_read_file(root, main, None, constants, set()))
    lines = [
        [replace(s, tokens=constants.substitute(s.tokens, s.place, decimal=s.kept)) for s in line]
        for line in lines
    ]
    return list(_fold_blocks(iter(lines))), constants


def _read_file(
    root: Path, name: str, wanted_at: Place | None, constants: Constants, seen: set[str]
) -> Iterator[Line]:
    if name in seen:
        return
    seen.add(name)
    try:
        text = decode((root / name).read_bytes()).text
    except OSError as error:
        raise CrunchError(f"cannot read {name}: {error.strerror}", wanted_at) from None
    for place, tokens in _wanted_lines(name, text, constants):
        if tokens[0].text == "INCLUDE":
            if [token.kind for token in tokens[1:]] != [Kind.STRING]:
                raise CrunchError('write INCLUDE "file"', place)
            yield from _read_file(root, tokens[1].text[1:-1], place, constants, seen)
        elif tokens[0].text == "CONST":
            constants.define(tokens, place)
        elif tokens[0].text == "SCRATCH":
            constants.declare_scratch(tokens, place)
        else:
            kept = tokens[0].text == "KEEP"
            if line := [Statement(part, place, kept) for part in split_statements(tokens[kept:])]:
                for statement in line:
                    _check(statement)
                yield line


def _wanted_lines(
    name: str, text: str, constants: Constants
) -> Iterator[tuple[Place, list[Token]]]:
    """Those that are not blank, nor on the wrong side of a WHEN."""
    whens: list[tuple[Place, bool]] = []
    for number, line in enumerate(text.split("\n"), 1):
        place = Place(name, number)
        tokens = tokens_of(line, place)
        word, wanted = tokens[0].text if tokens else "", all(holds for _, holds in whens)
        if word == "WHEN":
            whens.append((place, wanted and constants.holds(tokens[1:], place)))
        elif word in ("OTHERWISE", "ENDWHEN"):
            if not whens:
                raise CrunchError(f"{word} without WHEN", place)
            start, holds = whens.pop()
            if word == "OTHERWISE":
                whens.append((start, not holds))
        elif tokens and wanted:
            yield place, tokens
    if whens:
        raise CrunchError("WHEN without ENDWHEN", whens[-1][0])


def _check(statement: Statement) -> None:
    words = [token.text for token in statement.tokens]
    if statement.tokens[0].kind is Kind.NUMBER or any(w in words for w in _NEED_LINE_NUMBERS):
        raise CrunchError("the source has no line numbers: use PROC, FN or REPEAT", statement.place)
    if words[0] == "RESTORE" and words[1:]:
        raise CrunchError("the source has no line numbers to RESTORE to", statement.place)
    if words[0] == "IF" and words[-1] != "THEN":
        raise CrunchError("IF needs its THEN", statement.place)
    if words[0] == "DEF" and [t.kind for t in statement.tokens[1:2]] != [Kind.ROUTINE]:
        raise CrunchError("DEF needs a PROC or FN name", statement.place)


def _opens_block(line: Line) -> bool:
    return line[-1].word == "IF"


def _is_alone(word: str, line: Line) -> bool:
    return len(line) == 1 and line[0].word == word


def _fold_blocks(lines: Iterator[Line]) -> Iterator[Line]:
    for line in lines:
        if line[0].word in ("ELSE", "ENDIF"):
            raise CrunchError(f"{line[0].word} without IF", line[0].place)
        yield _fold_block(line, lines) if _opens_block(line) else line


def _fold_block(opening: Line, lines: Iterator[Line]) -> Line:
    """BASIC II's IF rules the rest of its line, and a false one goes to the first ELSE there."""
    folded = list(opening)
    rules_the_rest: Statement | None = None
    for line in lines:
        if _is_alone("ENDIF", line):
            return folded
        if rules_the_rest:
            message = "inside a block, this must come last, to fit BASIC's one-line IF"
            raise CrunchError(message, rules_the_rest.place)
        if _opens_block(line):
            line = _fold_block(line, lines)
        words = [statement.word for statement in line]
        in_first_branch = not any(statement.word == "ELSE" for statement in folded)
        if in_first_branch and "IF" in words and "ELSE" in words:
            raise CrunchError("the enclosing IF would take this ELSE as its own", line[0].place)
        if "IF" in words or line[-1].tokens[0].kind is Kind.REST_OF_LINE:
            rules_the_rest = line[0]
        folded += line
    raise CrunchError("IF without ENDIF", opening[-1].place)
