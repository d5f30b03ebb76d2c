"""The program as routines that call one another."""

from collections import Counter
from dataclasses import dataclass, field

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.lexer import Kind, Token
from bbc.cruncher.source import Line, Statement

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
        if line[0].word.startswith("DATA"):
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


def inline_single_calls(routines: Routines) -> Routines:
    """Put each plain procedure that has one call, on a line of its own, in place of the call."""
    counts = Counter(name for routine in routines.values() for name, _ in routine.calls())
    moved = set()

    def expanded(lines: list[Line]) -> list[Line]:
        result = []
        for line in lines:
            name = line[0].word
            if len(line) == 1 and counts[name] == 1 and _is_plain_procedure(routines[name]):
                moved.add(name)
                result += expanded(routines[name].lines[1:-1])
            else:
                result.append(line)
        return result

    inlined = {name: Routine(expanded(routine.lines)) for name, routine in routines.items()}
    return {name: routine for name, routine in inlined.items() if name not in moved}
