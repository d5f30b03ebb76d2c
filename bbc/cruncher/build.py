"""From source files to a tokenised program and its map."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from oaknut.basic import tokenise

from bbc.cruncher.budget import Memory, measure
from bbc.cruncher.constants import Value
from bbc.cruncher.mistakes import check_routines
from bbc.cruncher.names import names_used, short_names
from bbc.cruncher.program_map import Origin, ProgramMap
from bbc.cruncher.routines import (
    MAIN,
    inline_formulas,
    inline_single_calls,
    split_routines,
    without_uncalled,
)
from bbc.cruncher.scratch import share_scratch
from bbc.cruncher.source import read_source
from bbc.cruncher.writer import Writer


@dataclass(frozen=True)
class Program:
    tokenised: bytes
    listing: str
    map: ProgramMap


def build_program(
    root: Path,
    main: str,
    *,
    constants: Mapping[str, Value] | None = None,
    overrides: Mapping[str, Value] | None = None,
    memory: Memory | None = None,
    crunch: bool = True,
    replacements: str | None = None,
) -> Program:
    """Build `root/main`. Without `crunch`, names, lines and routines stay as they were written.

    The routines in the file `replacements` take the place of any that have the same names,
    and `overrides` the place of the source's own constants.
    """
    lines, defined = read_source(root, main, constants or {}, overrides)
    routines = split_routines(lines)
    if replacements:
        lines, more = read_source(root, replacements, defined.values)
        routines |= {name: new for name, new in split_routines(lines).items() if name != MAIN}
        defined.aliases.update(more.aliases)
        defined.scratch.update(more.scratch)
    routines = without_uncalled(routines)
    check_routines(routines, defined.aliases)
    homes = {s.place: name for name, routine in routines.items() for s in routine.statements}
    if crunch:
        everything = [s for routine in routines.values() for s in routine.statements]
        scratch = frozenset(defined.scratch - defined.aliases.keys())
        shared = share_scratch(routines, scratch, names_used(everything))
        # Inlining only frees names, so a line that fits with these will fit with the final ones.
        trial = Writer(short_names(everything, defined.aliases, shared), crunch=True)
        routines = inline_single_calls(inline_formulas(routines, trial.fits), trial.fits)
    lines = [line for routine in routines.values() for line in routine.lines]
    statements = [statement for line in lines for statement in line]
    if crunch:
        names = short_names(statements, defined.aliases, shared)
    else:
        names = {name: name for name in sorted(names_used(statements))} | defined.aliases

    numbered = Writer(names, crunch=crunch).write(lines)
    listing = "".join(f"{line.number}{line.text}\n" for line in numbered)
    tokenised = tokenise(listing)
    origins = []
    offset = 0
    for line in numbered:
        for start, statement in line.starts:
            place = statement.place
            origins.append(Origin(offset + start, line.number, *place, homes[place]))
        offset += line.size
    sizes = measure(tokenised, routines, names, memory or Memory())
    return Program(tokenised, listing, ProgramMap(names, defined.values, origins, sizes))
