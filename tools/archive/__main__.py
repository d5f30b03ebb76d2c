"""`make archive ARCHIVE=path ARGS=--help` lists the choices."""

import random
from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import click
from platformdirs import user_cache_path

from tests.peer.modelb import RealMachine
from tools.archive import endings
from tools.archive.endings import Ending
from tools.archive.moves import THROUGH_A_LOADER, Move, known_games, parse
from tools.archive.playing import EXCEPTION, play_ours, play_real, recall_real, watched_speed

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


def _judge(disc: Path, moves: list[Move], real: RealMachine | None, always: bool) -> Ending:
    ours = play_ours(disc, moves)
    ending = endings.our_ending(ours)
    if real and (always or ending.kind not in (endings.RUNS, EXCEPTION)):
        ending = endings.compared_ending(ours, recall_real(real, disc, moves, _CACHE))
    if 0 < ours.speed < _SLOW:
        return ending._replace(cause=f"{ending.cause} ({ours.speed:.1f} times real speed)".lstrip())
    return ending


def _sweep(discs: Iterable[Path], moves: list[Move], count: int | None, ask: str | None) -> bool:
    """Print a line for each disc, and then the totals. False if any raised in Python."""
    totals: Counter[str] = Counter()
    with RealMachine() if ask else nullcontext() as real:
        for disc in discs:
            if totals.total() == count:
                break
            ending = _judge(disc, moves, real, ask == "all")
            click.echo("\t".join([_name(disc), *ending]))
            if ending.kind != endings.LEFT_OUT:
                totals[ending.kind] += 1
    for kind, number in totals.most_common():
        click.echo(f"{number:6} {number / totals.total():6.1%}  {kind}")
    return not totals[EXCEPTION]


def _draw(plays: dict[str, tuple[Path, list[Move]]], sheet: Path) -> None:
    from tools.archive.sheet import draw

    with RealMachine() as real:
        runs = {name: (play_ours(*play), play_real(real, *play)) for name, play in plays.items()}
    for name, pair in runs.items():
        click.echo("\t".join([name, *endings.compared_ending(*pair)]))
    draw(runs, sheet)
    click.echo(f"Drew {sheet}")


def _known(discs: list[Path], titles: tuple[str, ...]) -> dict[str, tuple[Path, list[Move]]]:
    games = known_games()
    if unknown := set(titles) - games.keys():
        raise click.UsageError(f"{min(unknown)} is not one of {', '.join(games)}")
    return {title: (_named(discs, games[title][0]), games[title][1]) for title in titles or games}


@click.command()
@click.argument("archive", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
@click.option("--folders", type=click.Choice(list(_REMAINDERS)), default="all", help="By number.")
@click.option("--count", type=click.IntRange(1), help="Stop after this many discs.")
@click.option(
    "--real",
    type=click.Choice(["doubts", "all"]),
    help="Ask a real Model B about discs that do not plainly run, or all. Needs Node and npm.",
)
@click.option("--draw", is_flag=True, help="Draw the NAMES beside the real machine.")
@click.option("--known", is_flag=True, help="Play into some well-known games, and draw those.")
@click.option("--speeds", is_flag=True, help="Time those games, with picture and sound.")
@click.option("--sheet", type=click.Path(path_type=Path), default=_SHEET, help="Where to draw.")
@click.option("--keys", default=THROUGH_A_LOADER, help="Such as 'space,wait*3 1 look z+x'.")
def main(
    archive: Path,
    names: tuple[str, ...],
    folders: str,
    count: int | None,
    real: str | None,
    draw: bool,
    known: bool,
    speeds: bool,
    sheet: Path,
    keys: str,
) -> None:
    """Boot each disc under ARCHIVE, or those NAMES, press keys at it, and say how it ends."""
    discs = find_discs(archive, folders)
    if not discs:
        raise click.UsageError(f"there are no .ssd or .dsd files to play under {archive}")
    if speeds:
        for title, play in _known(discs, names).items():
            click.echo(f"{title}\t{watched_speed(*play):.1f} times real speed")
        return
    if known:
        _draw(_known(discs, names), sheet)
        return
    if draw and not names:
        raise click.UsageError("name the discs to draw")
    try:
        moves = parse(f"{keys} look" if draw and "look" not in keys else keys)
    except ValueError as error:
        raise click.UsageError(str(error)) from error
    discs = [_named(discs, name) for name in names] or discs
    if draw:
        _draw({_name(disc): (disc, moves) for disc in discs}, sheet)
    elif not _sweep(discs, moves, count, real):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
