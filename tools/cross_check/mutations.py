"""Changes of one token, in the BASIC that deals, bets, ranks, pays and decides."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from bbc.cruncher.errors import Place
from bbc.cruncher.lexer import Kind, Token, split_statements, tokens_of
from beebpoker.games.betting.program.files import shipped_games, source_folder
from tools.cross_check.game_logic import is_game_logic

_SWAPS = {
    "+": ["-"], "-": ["+"], "*": ["+"], "DIV": ["MOD"], "MOD": ["DIV"],
    "<": ["<=", ">"], ">": [">=", "<"], "<=": ["<", ">"], ">=": [">", "<"],
    "=": ["<>"], "<>": ["="],
    "AND": ["OR"], "OR": ["AND"], "EOR": ["OR"], "TRUE": ["FALSE"], "FALSE": ["TRUE"],
}  # fmt: skip
# Statements that only draw, sound or wait, or that compute nothing.
_LEFT_ALONE = re.compile(
    r"PRINT|COLOUR|DEF|LOCAL|DIM|NEXT|ELSE|CONST|SCRATCH|WHEN|INCLUDE"
    r"|PROC(pause|show_(?!down)|prompt|message|plate|banner|box|picture|flick|chink|refuse$)"
)
_COMPARES_FIRST = {"IF", "UNTIL"}  # in any other statement, the first = assigns


class Mutation(NamedTuple):
    file: str
    line: int
    right: str
    wrong: str

    def __str__(self) -> str:
        return f"{self.file}: {self.wrong.strip()}"

    def apply(self, source: Path) -> None:
        lines = _lines(self.file)
        lines[self.line - 1] = self.wrong
        (source / self.file).write_text("\n".join(lines), encoding="utf-8")


def chosen(count: int, seed: int) -> list[Mutation]:
    """Each is ranked by its own text, so that editing one routine leaves the others' alone."""

    def rank(mutation: Mutation) -> bytes:
        return hashlib.sha256(f"{seed} {mutation}".encode()).digest()

    return sorted(sorted(every_mutation(seed), key=rank)[:count])


def every_mutation(seed: int) -> Iterator[Mutation]:
    """One for each token that can be changed."""
    routines: dict[tuple[str, str], set[int]] = defaultdict(set)
    for build in shipped_games():
        for origin in filter(is_game_logic, build.map.statements):
            routines[origin.file, origin.routine].add(origin.line)
    for file in {file for file, _ in routines}:  # a one-line FN is built into its callers
        for number, line in enumerate(_lines(file), 1):
            if formula := re.match(r"DEF (FN\w+) *=", line):
                routines[file, formula[1]].add(number)
    for (file, _), numbers in sorted(routines.items()):
        lines = {number: _lines(file)[number - 1] for number in sorted(numbers)}
        tokens = {number: tokens_of(line, Place(file, number)) for number, line in lines.items()}
        names = {t.text for line in tokens.values() for t in line if t.kind is Kind.VARIABLE}
        for number, line in lines.items():
            random = Random(f"{seed} {line}")
            for start, end, choices in _changes(line, tokens[number], sorted(names)):
                wrong = line[:start] + random.choice(choices) + line[end:]
                yield Mutation(file, number, line, wrong)


def _lines(file: str) -> list[str]:
    return (source_folder() / file).read_text(encoding="utf-8").split("\n")


def _changes(
    line: str, tokens: list[Token], names: list[str]
) -> Iterator[tuple[int, int, list[str]]]:
    """Where each token is in the line, and what might stand there instead."""
    statements = split_statements(tokens)
    consequences = [statement for statement in statements if statement[0].text != "IF"]
    if consequences and all(_LEFT_ALONE.match(statement[0].text) for statement in consequences):
        return
    line, end = line.replace("£", "`"), 0
    for statement in statements:
        word = statement[0].text
        reading = word in _COMPARES_FIRST or word.startswith("PROC")
        for token in _with_comparisons_whole(statement):
            start = line.index(token.text, end)
            end = start + len(token.text)
            if reading and not _LEFT_ALONE.match(word) and (choices := _instead_of(token, names)):
                yield start, end, choices
            reading |= token.text == "="


def _with_comparisons_whole(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if joined and joined[-1].text + token.text in ("<=", ">=", "<>"):
            token = Token(Kind.SIGN, joined.pop().text + token.text)
        joined.append(token)
    return joined


def _instead_of(token: Token, names: list[str]) -> list[str]:
    if token.kind is Kind.NUMBER and token.text.isdigit():
        return [str(number) for number in (int(token.text) + 1, int(token.text) - 1) if number >= 0]
    if token.kind is Kind.VARIABLE:  # another of the routine's, of the same kind
        return [name for name in names if name != token.text and name[-1] == token.text[-1]]
    return _SWAPS.get(token.text, [])
