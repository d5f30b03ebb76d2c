"""Writes a playbook twice: as Python, and as the bytes that the BASIC reads."""

from collections.abc import Iterable, Iterator, Mapping

from pokerref.opponents.playbook import ODDS, Playbook

NO_POINTS = 128  # added to each number of points, to make it a byte
_LAST_TABLE = 255
_WRITTEN_BY = "Written by `make opponents`"


def _line(numbers: Iterable[int]) -> str:
    return " ".join(f"{number:3}" for number in numbers)


def _as_bytes(points: Iterable[int]) -> list[int]:
    return [NO_POINTS + each for each in points]


def _point_tables(playbook: Playbook) -> Iterator[str]:
    for (first, second), rows in zip(playbook.pairs, playbook.points, strict=True):
        width = len(playbook.edges[second]) + 1
        title = f"{first.name} down, {second.name} across".lower()
        yield f"{_line([first, second, 3 * width, len(rows)])}  ; {title}"
        for start in range(0, len(rows), width):
            yield ",  ".join(_line(_as_bytes(row)) for row in rows[start : start + width])


def basic_tables(playbook: Playbook) -> str:
    styles = [
        _line([*_as_bytes(lean), *(size + swagger for size in playbook.sizes)])
        for lean, swagger in playbook.styles
    ]
    blocks = {
        "IMAGINED_POT": [_line([playbook.imagined_pot])],
        "ODDS": [_line([*ODDS, 0])],
        "STYLES": styles,
        "EDGES": [_line([len(edges) + 1, *edges]) for edges in playbook.edges],
        "POINTS": [*_point_tables(playbook), _line([_LAST_TABLE])],
    }
    heading = f"; The playbook that shared/opponents.bas reads. {_WRITTEN_BY}.\n"
    return heading + "".join(
        "\n".join(["", f"table {name}", *lines, ""]) for name, lines in blocks.items()
    )


def _python_playbook(name: str, playbook: Playbook) -> Iterator[str]:
    yield f"\n{name} = Playbook("
    yield f"    imagined_pot={playbook.imagined_pot},\n    sizes={playbook.sizes},\n    styles=("
    yield from (f"        {style}," for style in playbook.styles)
    yield "    ),\n    edges=("
    yield from (f"        {edges}," for edges in playbook.edges)
    yield "    ),\n    pairs=("
    yield from (f"        (Fact.{a.name}, Fact.{b.name})," for a, b in playbook.pairs)
    yield "    ),\n    points=("
    for rows in playbook.points:
        yield "        ("
        for start in range(0, len(rows), 5):
            yield " " * 11 + "".join(f" {row}," for row in rows[start : start + 5])
        yield "        ),"
    yield "    ),\n)"


def python_tables(playbooks: Mapping[str, Playbook]) -> str:
    lines = [
        f'"""The opponents\' playbooks. {_WRITTEN_BY}."""\n',
        "from pokerref.opponents.facts import Fact",
        "from pokerref.opponents.playbook import Playbook, Style\n",
        "# fmt: off",
    ]
    for name, playbook in playbooks.items():
        lines += _python_playbook(name, playbook)
    return "\n".join(lines) + "\n"
