"""Writes statements as numbered lines, with no byte that the machine can do without."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from oaknut.basic import tokenise

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.lexer import SHY_WORDS, Kind, Token
from bbc.cruncher.source import Line, Statement, ends_line

LINE_STEP = 10
LINE_HEADER = 4  # bytes: &0D, the number and the length
# What the machine lets one type, less a line number, so that any line can be edited there.
LONGEST_LINE = 238 - 5
_PSEUDO_VARIABLES = ("HIMEM", "LOMEM", "PAGE", "PTR", "TIME")


@cache
def _size(text: str) -> int:
    return len(tokenise(f"1:{text}")) - len(tokenise("1:"))


@dataclass
class NumberedLine:
    number: int
    text: str = ""
    size: int = LINE_HEADER
    starts: list[tuple[int, Statement]] = field(default_factory=list)  # bytes into the line


def _would_run_together(left: Token, right: Token) -> bool:
    if left.kind is right.kind is Kind.STRING:
        return True
    if left.kind is Kind.VARIABLE and right.text == "(":
        return not left.text.endswith("(")
    if not (right.text[0].isalnum() or right.text[0] in "_."):
        return False
    if left.kind is Kind.NUMBER:
        digits = "0123456789ABCDEF" if left.text.startswith("&") else "0123456789."
        return right.text[0] in digits or (right.text[0] == "E" and right.kind is not Kind.KEYWORD)
    if left.kind is Kind.KEYWORD:
        # TO and P% would make TOP, and the like.
        merges = _size(left.text + right.text) != _size(left.text + " " + right.text) - 1
        return left.text in SHY_WORDS or merges or (left.text, right.text[0]) == ("TO", "P")
    return left.kind in (Kind.VARIABLE, Kind.ROUTINE) and left.text[-1] not in "%$("


def _gap(left: Token, right: Token) -> str:
    return " " if _would_run_together(left, right) else ""


def _can_drop_then(first: Token) -> bool:
    """Whether a statement that starts so cannot be taken for more of the condition."""
    if first.kind is Kind.KEYWORD:
        return first.text not in _PSEUDO_VARIABLES
    return first.kind in (Kind.VARIABLE, Kind.ROUTINE)


def _joined(first: Line, second: Line) -> Line | None:
    """The two lines as one, if that would mean the same."""
    if first[0].kept or second[0].kept:
        return None
    if first[0].word.startswith("DATA") and second[0].word.startswith("DATA"):
        items = f"{first[0].word},{second[0].word.removeprefix('DATA').lstrip()}"
        return [Statement([Token(Kind.REST_OF_LINE, items)], first[0].place)]
    if second[0].word.startswith(("DEF", "DATA")):
        return None
    if not ends_line(first):
        return first + second
    otherwise = Statement([Token(Kind.KEYWORD, "ELSE")], second[0].place)
    return [*first, otherwise, *second] if _leaves_when_true(first) else None


def _leaves_when_true(line: Line) -> bool:
    """Whether only a false IF gets to the next line, for which ELSE is the shorter."""
    words = [statement.word for statement in line]
    branch_ends = [word for word, after in pairwise([*words, "ELSE"]) if after == "ELSE"]
    swallows = any(s.word == "ON" or s.tokens[0].kind is Kind.REST_OF_LINE for s in line)
    return not swallows and all(word in ("ENDPROC", "=") for word in branch_ends)


class Writer:
    def __init__(self, names: Mapping[str, str], *, crunch: bool) -> None:
        self._names = names
        self._crunch = crunch

    def write(self, lines: list[Line]) -> list[NumberedLine]:
        groups: list[Line] = []
        for line in lines:
            joined = _joined(groups[-1], line) if groups and self._crunch else None
            if joined and self.fits(joined):
                groups[-1] = joined
            elif self.fits(line):
                groups.append(line)
            else:
                raise CrunchError("this is too long for one line of BASIC", line[0].place)
        return [self._numbered(LINE_STEP * n, group) for n, group in enumerate(groups, 1)]

    def fits(self, line: Line) -> bool:
        return sum(len(gap + text) for gap, text in self._pieces(line)) <= LONGEST_LINE

    def _numbered(self, number: int, line: Line) -> NumberedLine:
        result = NumberedLine(number)
        for statement, (gap, text) in zip(line, self._pieces(line), strict=True):
            result.starts.append((result.size + len(gap), statement))
            result.text += gap + text
            result.size += len(gap) + _size(text)
        return result

    def _tokens(self, statement: Statement) -> list[Token]:
        if self._crunch and statement.word == "NEXT" and len(statement.tokens) == 2:
            return statement.tokens[:1]
        named = (Kind.VARIABLE, Kind.ROUTINE)
        return [
            Token(t.kind, self._names.get(t.text, t.text)) if t.kind in named else t
            for t in statement.tokens
        ]

    def _pieces(self, line: Line) -> list[tuple[str, str]]:
        """For each statement, what parts it from the one before, and its text."""
        statements = [self._tokens(statement) for statement in line]
        pieces = []
        before: list[Token] = []
        for tokens, after in zip(statements, [*statements[1:], []], strict=True):
            if self._crunch and tokens[0].text == "IF" and _can_drop_then(after[0]):
                tokens = tokens[:-1]
            pieces.append((self._separator(before, tokens), self._text(tokens)))
            before = tokens
        return pieces

    def _separator(self, before: list[Token], tokens: list[Token]) -> str:
        if not before:
            return ""
        leads_in = before[0].text in ("IF", "ELSE", "REPEAT") or tokens[0].text == "ELSE"
        if before[0].text == "DEF":
            leads_in = tokens[0].text == "=" or (self._crunch and _can_drop_then(tokens[0]))
            leads_in = leads_in and (before[-1].text == ")" or tokens[0].text == "=")
        if not leads_in:
            return ":"
        return _gap(before[-1], tokens[0]) if self._crunch else " "

    def _text(self, tokens: list[Token]) -> str:
        text = tokens[0].text
        for left, right in pairwise(tokens):
            spaced = not self._crunch and Kind.KEYWORD in (left.kind, right.kind)
            spaced = spaced and Kind.SIGN not in (left.kind, right.kind) and left.text[-1] != "("
            text += (" " if spaced else _gap(left, right)) + right.text
        return text
