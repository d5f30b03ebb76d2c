"""Gives the shortest names to what is named most often."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_lowercase, ascii_uppercase

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.lexer import Kind
from bbc.cruncher.source import Statement

RESIDENT = re.compile(r"[@A-Z]%")
_PARTS = re.compile(r"(PROC|FN|)[@\w]+?([%$]?\(?)")


def _stems() -> Iterator[str]:
    # Capitals first, since A% to Z% are the quickest integers and take no room. Longer names
    # are in lower case, where no keyword can hide.
    yield from ascii_uppercase + ascii_lowercase + "_"
    for length in count(2):
        yield from map("".join, product(ascii_lowercase, repeat=length))


def names_used(statements: list[Statement]) -> Counter[str]:
    named = (Kind.VARIABLE, Kind.ROUTINE)
    return Counter(t.text for s in statements for t in s.tokens if t.kind in named)


def short_names(
    statements: list[Statement], aliases: Mapping[str, str], shared: Mapping[str, str]
) -> dict[str, str]:
    """Long name to short. A resident variable that the source names keeps its name.

    `shared` gives, for a scratch variable, the one whose short name it takes.
    """
    for statement in statements:
        if any(token.text == "EVAL" for token in statement.tokens):
            raise CrunchError("EVAL would not find shortened names", statement.place)
    shared = {**shared, **aliases}
    written, used = names_used(statements), Counter[str]()
    for name, times in written.items():
        used[shared.get(name, name)] += times
    names = {name: name for name in (*used, *aliases.values()) if RESIDENT.fullmatch(name)}
    taken = {*names.values(), "@%"}
    for name, _ in used.most_common():
        parts = _PARTS.fullmatch(name)
        if parts and name not in names:
            candidates = (parts[1] + stem + parts[2] for stem in _stems())
            names[name] = next(short for short in candidates if short not in taken)
            taken.add(names[name])
    names |= {name: names[host] for name, host in shared.items() if host in names}
    return {name: names[name] for name in sorted(names) if name in written or name in aliases}
