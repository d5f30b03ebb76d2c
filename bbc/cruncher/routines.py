"""The program as routines that call one another."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.lexer import Kind, Token
from bbc.cruncher.source import Line, Statement, ends_line

MAIN = ""


@dataclass
class Routine:
    lines: list[Line] = field(default_factory=list)

    @property
    def statements(self) -> list[Statement]:
        return [statement for line in self.lines for statement in line]

    def calls(self) -> list[tuple[str, Statement]]:
        return [
            (token.text, statement)
            for statement in self.statements
            if statement.word != "DEF"
            for token in statement.tokens
            if token.kind is Kind.ROUTINE
        ]

    def locals(self) -> list[Token]:
        """Its parameters and LOCAL variables."""
        return [
            token
            for statement in self.statements
            if statement.word in ("DEF", "LOCAL")
            for token in statement.tokens
            if token.kind is Kind.VARIABLE
        ]


Routines = dict[str, Routine]


def split_routines(lines: list[Line]) -> Routines:
    """The main program first. A routine runs from its DEF to the next; DATA goes with MAIN."""
    routines = {MAIN: Routine()}
    data = []
    current = routines[MAIN]
    for line in lines:
        if line[0].word == "DEF":
            name = line[0].tokens[1].text
            if name in routines:
                raise CrunchError(f"{name} is defined twice", line[0].place)
            current = routines[name] = Routine()
        if line[0].word.startswith("DATA") and not line[0].kept:
            data.append(line)
        else:
            current.lines.append(line)
    routines[MAIN].lines += data
    return routines


def without_uncalled(routines: Routines) -> Routines:
    reached = [MAIN]
    for name in reached:
        for callee, statement in routines[name].calls():
            if callee not in routines:
                raise CrunchError(f"there is no {callee}", statement.place)
            if callee not in reached:
                reached.append(callee)
    return {name: routine for name, routine in routines.items() if name in reached}


def _is_plain_procedure(routine: Routine) -> bool:
    """No parameters, no locals, and one way out, at the end."""
    exits = [statement for statement in routine.statements if statement.word == "ENDPROC"]
    alone = len(routine.lines[0]) == 1
    return alone and not routine.locals() and len(exits) == 1 and routine.lines[-1] == exits


def _spliced(line: Line, name: str, body: list[Line], fits: Callable[[Line], bool]) -> list[Line]:
    """What `line` becomes with `body` in place of its call of `name`, if that can be done."""
    if len(line) == 1:
        return body
    flat = [statement for part in body for statement in part]
    at = [statement.word for statement in line].index(name)
    joined = [*line[:at], *flat, *line[at + 1 :]]
    # An IF may come along only if it still ends the line, and brings no ELSE for another to take.
    ends_well = at == len(line) - 1 and all(statement.word != "ELSE" for statement in flat)
    must_run_on = body[:-1] if ends_well else body
    return [joined] if flat and not any(map(ends_line, must_run_on)) and fits(joined) else [line]


def _with_formula(line: Line, name: str, formula: list[Token]) -> Line:
    def tokens(statement: Statement) -> list[Token]:
        return [new for old in statement.tokens for new in (formula if old.text == name else [old])]

    return [replace(statement, tokens=tokens(statement)) for statement in line]


def inline_formulas(routines: Routines, fits: Callable[[Line], bool]) -> Routines:
    """Put a function that is just `= formula` in place of its calls, where that is shorter."""
    counts = Counter(name for routine in routines.values() for name, _ in routine.calls())
    routines = {name: Routine(list(routine.lines)) for name, routine in routines.items()}
    for name in list(routines):
        statements = routines[name].statements
        if [s.word for s in statements] != ["DEF", "="] or routines[name].locals():
            continue
        formula = statements[1].tokens[1:]
        if len(formula) > 1:
            formula = [Token(Kind.SIGN, "("), *formula, Token(Kind.SIGN, ")")]
        changes = [
            (routine.lines, at, _with_formula(line, name, formula))
            for caller, routine in routines.items()
            for at, line in enumerate(routine.lines)
            if caller != name and any(t.text == name for s in line for t in s.tokens)
        ]
        recursive = any(token.text == name for token in formula)
        shorter = counts[name] == 1 or len(formula) == 1
        if shorter and not recursive and all(fits(line) for _, _, line in changes):
            for lines, at, line in changes:
                lines[at] = line
            del routines[name]
    return routines


def inline_single_calls(routines: Routines, fits: Callable[[Line], bool]) -> Routines:
    """Put each plain procedure that has one call in place of the call."""
    counts = Counter(name for routine in routines.values() for name, _ in routine.calls())
    routines = {name: Routine(list(routine.lines)) for name, routine in routines.items()}
    for name in [name for name in routines if counts[name] == 1]:
        if _is_plain_procedure(routines[name]):
            lines, at = next(
                (routine.lines, at)
                for routine in routines.values()
                for at, line in enumerate(routine.lines)
                if any(statement.word == name for statement in line)
            )
            spliced = _spliced(lines[at], name, routines[name].lines[1:-1], fits)
            if spliced != [lines[at]]:
                lines[at : at + 1] = spliced
                del routines[name]
    return routines
