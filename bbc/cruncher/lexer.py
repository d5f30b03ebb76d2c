"""Splits a line of source into statements, and those into tokens."""

import re
from enum import Enum, auto
from typing import NamedTuple

from oaknut.basic import FLAG_CONDITIONAL, KEYWORDS

from bbc.cruncher.errors import CrunchError, Place

_DIRECTIVES = ("CONST", "INCLUDE", "KEEP", "SCRATCH", "WHEN", "OTHERWISE", "ENDWHEN")
WORDS = {word for word, _, _ in KEYWORDS} | {*_DIRECTIVES, "ENDIF"}
# The machine does not see these as keywords when a letter or digit follows.
SHY_WORDS = {word for word, _, flags in KEYWORDS if flags & FLAG_CONDITIONAL}


class Kind(Enum):
    KEYWORD = auto()
    VARIABLE = auto()  # an array's name includes its bracket
    ROUTINE = auto()  # with its PROC or FN
    CONSTANT = auto()
    NUMBER = auto()
    STRING = auto()
    SIGN = auto()
    REST_OF_LINE = auto()  # a star command, DATA and its items, or a REM that is kept


class Token(NamedTuple):
    kind: Kind
    text: str


_TOKEN = re.compile(
    r"""\s*(?: (?P<string>"(?:[^"]|"")*")
             | (?P<number>&[0-9A-F]+ | (?:\d+\.?\d*|\.\d+)(?:E[-+]?\d+)?)
             | (?P<word>[A-Za-z_]\w*[%$]?\(? | @%)
             | (?P<sign>[-+*/^=<>(),;:'~?!$\#]) )""",
    re.VERBOSE | re.ASCII,
)
_CONSTANT = re.compile(r"[A-Z][A-Z0-9_]+")


def _word(text: str) -> list[Token]:
    if text in WORDS:
        return [Token(Kind.KEYWORD, text)]
    bare = text.removesuffix("(")
    bracket = [Token(Kind.SIGN, "(")] * (bare != text)
    if bare in WORDS:
        return [Token(Kind.KEYWORD, bare), *bracket]
    if _CONSTANT.fullmatch(bare):
        return [Token(Kind.CONSTANT, bare), *bracket]
    if bare.startswith(("PROC", "FN")):
        return [Token(Kind.ROUTINE, bare), *bracket]
    return [Token(Kind.VARIABLE, text)]


def tokens_of(line: str, place: Place) -> list[Token]:
    """The tokens up to any REM. A pound sign becomes the machine's own code for it."""
    line = line.rstrip().replace("£", "`")
    tokens: list[Token] = []
    position = 0
    while rest := line[position:].lstrip():
        starts_statement = not tokens or tokens[-1].text in (":", "THEN", "ELSE", "REPEAT", "KEEP")
        kept = [token.text for token in tokens[:1]] == ["KEEP"]
        if re.match(r"REM\b", rest) and not kept:
            break
        if not (rest if kept else rest.partition("REM")[0]).isascii():
            raise CrunchError("the machine has no such character", place)
        if starts_statement and re.match(r"\*|DATA\b|REM\b", rest):
            return [*tokens, Token(Kind.REST_OF_LINE, rest)]
        match = _TOKEN.match(line, position)
        if not match:
            problem = "a string is not closed" if rest[0] == '"' else f"cannot read {rest[0]!r}"
            raise CrunchError(problem, place)
        position = match.end()
        text = match.group().lstrip()
        if match.lastgroup == "word":
            tokens += _word(text)
        else:
            tokens.append(Token(Kind[str(match.lastgroup).upper()], text))
    return tokens


def split_statements(tokens: list[Token]) -> list[list[Token]]:
    """`IF ... THEN`, ELSE, REPEAT and a DEF's heading each count as a statement."""
    statements: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == ":":
            statements.append([])
        elif token.text in ("ELSE", "REPEAT"):
            statements += [[token], []]
        elif token.text == "=" and statements[-1] and statements[-1][0].text == "DEF":
            statements.append([token])
        else:
            statements[-1].append(token)
            if token.text == "THEN":
                statements.append([])
    return [statement for statement in statements if statement]
