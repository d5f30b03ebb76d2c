"""Named constants, which cost the machine nothing."""

import operator
import re
from collections.abc import Callable, Mapping

from bbc.cruncher.errors import CrunchError, Place
from bbc.cruncher.lexer import Kind, Token

Value = int | str
Operation = Callable[[int, int], int]

_SCRATCH_NAME = re.compile(r"[a-z_]\w*[%$]")
_DATA_ITEM = re.compile(r"(?<=[ ,])[A-Z][A-Z0-9_]+(?=,|$)")


def _divide(a: int, b: int) -> int:
    """Towards zero, as BASIC's DIV."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_TRUTHS = {"TRUE": -1, "FALSE": 0}

# Loosest first.
_OPERATORS: list[dict[str, Operation]] = [
    {"OR": operator.or_, "EOR": operator.xor},
    {"AND": operator.and_},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "DIV": _divide, "MOD": lambda a, b: a - b * _divide(a, b)},
]


def literal(value: Value, *, decimal: bool = False) -> Token:
    if isinstance(value, str):
        return Token(Kind.STRING, '"' + value.replace('"', '""') + '"')
    if decimal:
        return Token(Kind.NUMBER, str(value))
    # Hexadecimal is the quicker to interpret, so it wins a tie.
    return Token(Kind.NUMBER, min(f"&{value & 0xFFFFFFFF:X}", str(value), key=len))


def _whole_number(token: Token) -> int | None:
    if token.kind is not Kind.NUMBER:
        return None
    if token.text.startswith("&"):
        return (int(token.text[1:], 16) ^ 0x80000000) - 0x80000000
    return int(token.text) if token.text.lstrip("-").isdigit() else None


def _text(token: Token) -> str:
    return token.text[1:-1].replace('""', '"')


def _evaluate(tokens: list[Token], level: int = 0) -> int:
    """Take an expression off the front of `tokens`. Raises ValueError if there is none."""
    if level < len(_OPERATORS):
        value = _evaluate(tokens, level + 1)
        while tokens and tokens[0].text in _OPERATORS[level]:
            value = _OPERATORS[level][tokens.pop(0).text](value, _evaluate(tokens, level + 1))
        return value
    token = tokens.pop(0)
    if token.text == "-":
        return -_evaluate(tokens, level)
    if token.text == "ASC" and tokens[0].kind is Kind.STRING:
        return ord(tokens.pop(0).text[1])
    if token.text == "LEN" and tokens[0].kind is Kind.STRING:
        return len(_text(tokens.pop(0)))
    if token.text in _TRUTHS:
        return _TRUTHS[token.text]
    if token.text == "NOT":
        return ~_evaluate(tokens, level)
    if token.text == "(":
        value = _evaluate(tokens)
        if tokens.pop(0).text == ")":
            return value
    elif (number := _whole_number(token)) is not None:
        return number
    raise ValueError(token.text)


def _value_of(tokens: list[Token]) -> Value | None:
    strings, signs = tokens[::2], [token.text for token in tokens[1::2]]
    if {token.kind for token in strings} == {Kind.STRING} and signs == ["+"] * (len(strings) - 1):
        return "".join(map(_text, strings))
    rest = list(tokens)
    try:
        value = _evaluate(rest)
    except (ValueError, IndexError, ZeroDivisionError):
        return None
    return None if rest else value


class Constants:
    def __init__(self, given: Mapping[str, Value], overrides: Mapping[str, Value]) -> None:
        self.values = dict(given)
        self._overrides = overrides
        self.places: dict[str, Place] = {}  # of those that the source defines
        self.aliases: dict[str, str] = {}
        self.scratch: set[str] = set()

    def define(self, tokens: list[Token], place: Place) -> None:
        """Act on `CONST name = ...`."""
        if len(tokens) < 4 or tokens[2].text != "=":
            raise CrunchError("write CONST NAME = value", place)
        name, definition = tokens[1], tokens[3:]
        if name.text in self.values or name.text in self.aliases:
            raise CrunchError(f"{name.text} is defined twice", place)
        if name.kind is Kind.VARIABLE and [t.kind for t in definition] == [Kind.VARIABLE]:
            self.aliases[name.text] = definition[0].text
            return
        if name.kind is not Kind.CONSTANT:
            raise CrunchError(f"{name.text} cannot be a constant: use CAPITALS, no keyword", place)
        value = _value_of(self.substitute(definition, place))
        if value is None:
            raise CrunchError(f"{name.text} is not a whole number or a string", place)
        self.values[name.text] = self._overrides.get(name.text, value)
        self.places[name.text] = place

    def declare_scratch(self, tokens: list[Token], place: Place) -> None:
        """Act on `SCRATCH name%, name%`."""
        names = [token.text for token in tokens[1:] if token.text != ","]
        if not names or not all(_SCRATCH_NAME.fullmatch(name) for name in names):
            raise CrunchError("write SCRATCH name%, name$: no reals, and no arrays", place)
        self.scratch.update(names)

    def holds(self, tokens: list[Token], place: Place) -> bool:
        """Work out the condition of a WHEN."""
        value = _value_of(self.substitute(tokens, place))
        if not isinstance(value, int):
            raise CrunchError("WHEN needs a constant that is a whole number", place)
        return value != 0

    def substitute(
        self, tokens: list[Token], place: Place, *, decimal: bool = False
    ) -> list[Token]:
        """Put values for names, and work out any bracket that holds only whole numbers."""
        result: list[Token] = []
        for token in tokens:
            if token.kind is Kind.CONSTANT:
                if token.text not in self.values:
                    raise CrunchError(f"{token.text} is not a keyword or a constant", place)
                token = literal(self.values[token.text], decimal=decimal)
            elif token.kind is Kind.REST_OF_LINE and token.text.startswith("DATA"):
                token = Token(token.kind, _DATA_ITEM.sub(self._data_item, token.text))
            result.append(token)
            if token.text == ")":
                _fold_last_bracket(result)
        return result

    def _data_item(self, item: re.Match[str]) -> str:
        return str(self.values.get(item[0], item[0]))


def _fold_last_bracket(tokens: list[Token]) -> None:
    start = max((i for i, token in enumerate(tokens) if token.text.endswith("(")), default=0)
    if start == 0 or tokens[start].text != "(":
        return
    before = tokens[start - 1]
    value = _value_of(tokens[start + 1 : -1])
    if isinstance(value, int) and value >= 0:
        holds_argument = before.kind is Kind.ROUTINE or before.text == "RND"
        if holds_argument:
            tokens[start + 1 : -1] = [literal(value)]
        else:
            tokens[start:] = [literal(value)]
