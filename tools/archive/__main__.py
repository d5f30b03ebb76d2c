"""`make archive ARCHIVE=path ARGS=--help` lists the choices."""

import random
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import click
from platformdirs import user_cache_path

from tests.peer.modelb import RealMachine
from tools.archive import endings
from tools.archive.moves import THROUGH_A_LOADER, Move, parse
from tools.archive.playing import play_ours, play_real, recall_real

_REMAINDERS = {"all": (0, 1), "even": (0,), "odd": (1,)}
_SLOW = 5  # times real speed
_CACHE = user_cache_path("modelb") / "archive"
_SHEET = Path("build/archive.png")


def find_discs(archive: Path, folders: str) -> list[Path]:
    """In a shuffled order that is always the same, so that the first few are a fair sample."""
    discs = sorted(path for path in archive.rglob("*") if path.suffix.lower() in (".ssd", ".dsd"))
    random.Random(0).shuffle(discs)
    if folders == "all":
        return discs
    numbered = (disc for disc in discs if disc.parent.name.isdecimal())
    return [disc for disc in numbered if int(disc.parent.name) % 2 in _REMAINDERS[folders]]


def _name(disc: Path) -> str:
    return f"{disc.parent.name}/{disc.name}"


def _named(discs: list[Path], name: str) -> Path:
    for disc in discs:
        if name in (_name(disc), disc.name):
            return disc
    raise click.UsageError(f"the archive has no disc called {name}")


def _sweep(discs: Iterable[Path], moves: list[Move], count: int | None, compare: bool) -> bool:
    """Print a line for each disc, and then the totals. False if any raised in Python."""
    totals: Counter[str] = Counter()
    with ExitStack() as stack:
        real = stack.enter_context(RealMachine()) if compare else None
        for disc in discs:
            if totals.total() == count:
                break
            theirs = recall_real(real, disc, moves, _CACHE) if real else None
            if theirs and (kind := endings.real_ending(theirs).kind) != endings.RUNS:
                click.echo(f"{_name(disc)}\tleft out\tthe real machine's ending is: {kind}")
                continue
            ours = play_ours(disc, moves)
            ending = endings.compared_ending(ours, theirs) if theirs else endings.our_ending(ours)
            slow = f" ({ours.speed:.1f} times real speed)" if 0 < ours.speed < _SLOW else ""
            click.echo(f"{_name(disc)}\t{ending.kind}\t{ending.cause}{slow}")
            totals[ending.kind] += 1
    for kind, number in totals.most_common():
        click.echo(f"{number:6} {number / totals.total():6.1%}  {kind}")
    return not totals["exception"]


def _draw(discs: list[Path], moves: list[Move], sheet: Path) -> None:
    from tools.archive.sheet import draw

    with RealMachine() as real:
        runs = {_name(d): (play_ours(d, moves), play_real(real, d, moves)) for d in discs}
    for name, pair in runs.items():
        click.echo("\t".join([name, *endings.compared_ending(*pair)]))
    draw(runs, sheet)
    click.echo(f"Drew {sheet}")


@click.command()
@click.argument("archive", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
@click.option("--folders", type=click.Choice(list(_REMAINDERS)), default="all", help="By number.")
@click.option("--count", type=click.IntRange(1), help="Stop after this many discs.")
@click.option("--real", is_flag=True, help="Judge against a real Model B. Needs Node and npm.")
@click.option("--draw", is_flag=True, help="Draw the NAMES beside the real machine.")
@click.option("--sheet", type=click.Path(path_type=Path), default=_SHEET, help="Where to draw.")
@click.option("--keys", default=THROUGH_A_LOADER, help="Such as 'space*3 1 wait*8 look z+x'.")
def main(
    archive: Path,
    names: tuple[str, ...],
    folders: str,
    count: int | None,
    real: bool,
    draw: bool,
    sheet: Path,
    keys: str,
) -> None:
    """Boot each disc under ARCHIVE, or those NAMES, press keys at it, and say how it ends."""
    discs = find_discs(archive, folders)
    if not discs:
        raise click.UsageError(f"there are no .ssd or .dsd files to play under {archive}")
    if draw and not names:
        raise click.UsageError("name the discs to draw")
    try:
        moves = parse(f"{keys} look" if draw and "look" not in keys.split() else keys)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    discs = [_named(discs, name) for name in names] or discs
    if draw:
        _draw(discs, moves, sheet)
    elif not _sweep(discs, moves, count, real):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
