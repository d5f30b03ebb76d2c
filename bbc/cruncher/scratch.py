"""Lets scratch variables share one variable on the machine, wherever that is safe.

A variable is *live* where its value may still be read. Two variables *clash* if one is set
while the other is live. Those that never clash can be the same variable.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.flow import EXIT, loop_starts, successors
from bbc.cruncher.lexer import Kind, Token
from bbc.cruncher.routines import Routine, Routines
from bbc.cruncher.source import Statement

Names = frozenset[str]

SET_WHAT_THEY_LIST = ("DEF", "LOCAL", "READ", "DIM", "INPUT")


class _Use(Enum):
    READ = auto()
    SET = auto()
    CALL = auto()


def _expression_uses(tokens: list[Token]) -> Iterator[tuple[_Use, str]]:
    """In the order that BASIC works: a call comes after its arguments."""
    brackets: list[str | None] = []
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.kind is Kind.VARIABLE:
            yield _Use.READ, token.text
        if token.kind is Kind.ROUTINE and not (after and after.text == "("):
            yield _Use.CALL, token.text
        if token.text.endswith("(") and token.kind is not Kind.REST_OF_LINE:
            brackets.append(before.text if before and before.kind is Kind.ROUTINE else None)
        elif token.text == ")" and brackets and (routine := brackets.pop()):
            yield _Use.CALL, routine


def _uses(statement: Statement) -> list[tuple[_Use, str]]:
    word, tokens = statement.word, statement.tokens
    if word in SET_WHAT_THEY_LIST:
        uses, depth = [], -1 if word == "DEF" else 0
        for token in tokens:
            if token.kind is Kind.VARIABLE:
                uses.append((_Use.READ if depth > 0 else _Use.SET, token.text))
            depth += token.text.endswith("(") - (token.text == ")")
        return uses
    tokens = tokens[word in ("FOR", "LET") :]
    if len(tokens) < 2 or tokens[0].kind is not Kind.VARIABLE or tokens[1].text != "=":
        return list(_expression_uses(tokens))
    # A loop's variable is set before its end is worked out.
    to = next((at for at, token in enumerate(tokens) if token.text == "TO"), len(tokens))
    first, rest = _expression_uses(tokens[2:to]), _expression_uses(tokens[to:])
    return [*first, (_Use.SET, tokens[0].text), *rest]


class _Analysis:
    def __init__(self, routines: Routines, scratch: Names) -> None:
        self.clashes: dict[str, set[str]] = defaultdict(set)
        self._routines, self._scratch = routines, scratch
        self._uses = {name: self._uses_in(routine) for name, routine in routines.items()}
        self._next = {name: successors(routine) for name, routine in routines.items()}
        self._locals = {
            name: scratch & {t.text for t in r.locals()} for name, r in routines.items()
        }
        self._sets: dict[str, Names] = {}
        self._live = {name: [Names()] * len(uses) for name, uses in self._uses.items()}
        self._results = dict.fromkeys(routines, Names())  # set by it, and live after some call
        self._changed = True
        while self._changed:
            self._changed = False
            for name in routines:
                self._trace(name)

    def _uses_in(self, routine: Routine) -> list[list[tuple[_Use, str]]]:
        statements = routine.statements
        uses = [_uses(statement) for statement in statements]
        for end, start in loop_starts(routine).items():
            if statements[end].word == "NEXT":
                counter = statements[start].tokens[1].text
                uses[end] = [(_Use.READ, counter), (_Use.SET, counter)]
        return [[u for u in each if u[0] is _Use.CALL or u[1] in self._scratch] for each in uses]

    def _may_set(self, routine: str) -> Names:
        """What a call of it may leave changed."""
        if routine not in self._sets:
            self._sets[routine] = names = Names()  # recursion is refused later
            for use, name in (use for uses in self._uses[routine] for use in uses):
                if use is not _Use.READ:
                    names |= self._may_set(name) if use is _Use.CALL else {name}
            self._sets[routine] = names - self._locals[routine]
        return self._sets[routine]

    def _clash(self, set_names: Names, live: Names) -> None:
        for name in set_names:
            self.clashes[name] |= live

    def _trace(self, routine: str) -> None:
        """One pass backwards, adding to what is known to be live before each statement."""
        known, results = self._live[routine], self._results[routine]
        self._clash(self._locals[routine], results)  # leaving puts back the locals
        for at in reversed(range(len(known))):
            live = Names().union(
                *(results if after == EXIT else known[after] for after in self._next[routine][at])
            )
            for use, name in reversed(self._uses[routine][at]):
                live = self._before(use, name, live)
            self._changed |= live != known[at]
            known[at] = live

    def _before(self, use: _Use, name: str, live: Names) -> Names:
        if use is _Use.READ:
            return live | {name}
        if use is _Use.SET:
            self._clash(Names([name]), live)
            return live - {name}
        changed = self._may_set(name)
        self._clash(changed, live - changed)
        self._changed |= not live & changed <= self._results[name]
        self._results[name] |= live & changed
        return live - changed | self._live[name][0]


def _refuse_what_cannot_be_followed(routines: Routines) -> None:
    for routine in routines.values():
        loops = loop_starts(routine)
        for at, statement in enumerate(routine.statements):
            words = [token.text for token in statement.tokens]
            loose = words[0] in ("NEXT", "UNTIL") and at not in loops
            if loose or (words[0] == "NEXT" and "," in words):
                message = "with SCRATCH variables, each loop needs one NEXT or UNTIL of its own"
                raise CrunchError(message, statement.place)


def share_scratch(routines: Routines, scratch: Names, used: Counter[str]) -> dict[str, str]:
    """For each scratch variable, the one whose place it takes: itself, or a busier one."""
    if not scratch:
        return {}
    _refuse_what_cannot_be_followed(routines)
    clashes = _Analysis(routines, scratch).clashes
    for routine in routines.values():
        # A routine's parameters are set together, whether or not it reads them.
        together = {token.text for token in routine.locals()}
        for name in together:
            clashes[name] |= together
    groups: list[list[str]] = []
    for name in (name for name, _ in used.most_common() if name in scratch):
        for group in groups:
            clash = any(other in clashes[name] or name in clashes[other] for other in group)
            if name[-1] == group[0][-1] and not clash:
                group.append(name)
                break
        else:
            groups.append([name])
    return {name: group[0] for group in groups for name in group}
