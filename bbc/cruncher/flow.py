"""Which statement of a routine may follow which."""

from bbc.cruncher.routines import Routine

EXIT = -1
_LOOP_ENDS = {"NEXT": "FOR", "UNTIL": "REPEAT"}


def loop_starts(routine: Routine) -> dict[int, int]:
    """For each NEXT and UNTIL, the place in `routine.statements` of its FOR or REPEAT."""
    starts: dict[int, int] = {}
    unclosed: dict[str, list[int]] = {"FOR": [], "REPEAT": []}
    for at, statement in enumerate(routine.statements):
        if statement.word in unclosed:
            unclosed[statement.word].append(at)
        elif statement.word in _LOOP_ENDS and (loops := unclosed[_LOOP_ENDS[statement.word]]):
            starts[at] = loops.pop()
    return starts


def successors(routine: Routine) -> list[list[int]]:
    """For each statement, the places of those that may run next, or EXIT for a return."""
    loops, count = loop_starts(routine), len(routine.statements)
    result: list[list[int]] = []
    for line in routine.lines:
        first, next_line = len(result), len(result) + len(line)
        for at, statement in enumerate(line, first):
            elses = [n + 1 for n, s in enumerate(line, first) if n > at and s.word == "ELSE"]
            match statement.word:
                case "END" | "STOP":
                    after = []
                case "ENDPROC" | "=":
                    after = [EXIT]
                case "IF":
                    after = [at + 1, min(elses, default=next_line)]
                case "ELSE":
                    after = [next_line]
                case _:
                    after = [at + 1, loops[at] + 1] if at in loops else [at + 1]
            result.append([place if place < count else EXIT for place in after])
    return result
