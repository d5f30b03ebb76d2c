"""What a comparison found, as one HTML page that needs no other file."""

import base64
import math
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2

import beebpoker
from beebpoker.compare.runner import screens_at_the_difference
from beebpoker.compare.summary import Findings, speeds
from beebpoker.core.scene import Frame
from beebpoker.core.trials import SourceLine

HOTTEST_LISTED = 8
_SHADES, _SHADES_A_TENFOLD = 6, 2


class SourceFile(NamedTuple):
    name: str
    lines: Sequence[SourceLine]
    cycles: int
    statements: int
    never_run: int


def page_of(findings: Findings, png_of: Callable[[Frame], bytes]) -> str:
    check, outcome = findings.check, findings.outcome
    sources = [_totalled(name, lines) for name, lines in check.source(outcome).items()]
    placed = [(line, file, n) for file in sources for n, line in enumerate(file.lines, 1)]
    hottest = sorted(placed, key=lambda entry: -entry[0].cycles)[:HOTTEST_LISTED]

    def shade(cycles: int) -> int:
        """By powers of ten down from the busiest line, since a few lines take most of the time."""
        tenfolds = math.log10(hottest[0][0].cycles / cycles)
        return max(1, _SHADES - int(_SHADES_A_TENFOLD * tenfolds))

    frames = screens_at_the_difference(check, outcome.trial) if outcome.difference else ()
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = files("beebpoker.compare").joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        version=beebpoker.__version__,
        findings=findings,
        difference=outcome.difference,
        hand=check.history(outcome.hand),
        screens=[base64.b64encode(png_of(frame)).decode() for frame in frames],
        subject=check.subject(outcome.trial),
        counts=check.counts(outcome.met),
        speeds=speeds(outcome.met),
        traced=bool(outcome.ran),
        sources=sorted(sources, key=lambda file: -file.cycles),
        all_cycles=sum(file.cycles for file in sources) or 1,
        hottest=[entry for entry in hottest if entry[0].cycles],
        shade=shade,
    )


def _totalled(name: str, lines: Sequence[SourceLine]) -> SourceFile:
    _, cycles, statements, never_run = zip(*lines, strict=True)
    return SourceFile(name, lines, sum(cycles), sum(statements), sum(never_run))
