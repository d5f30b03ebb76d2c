"""`make games`: rebuild basic_src/built, and say how much room is left."""

import click

from bbc.cruncher import CrunchError
from beebpoker.games.betting.program.build import build_all, listing
from beebpoker.games.betting.program.files import GAMES, built_folder, shipped_games
from beebpoker.games.workbench import room_left


@click.command()
@click.option("--list", "listed", type=click.Choice(GAMES), help="Only print a game's main part.")
@click.option("--no-crunch", is_flag=True, help="With --list: keep long names and short lines.")
@click.option("--match", is_flag=True, help="With --list: the match, not the manual's game.")
def main(listed: str | None, no_crunch: bool, match: bool) -> None:
    """Rebuild the BBC games from basic_src."""
    if no_crunch and not listed:
        raise click.UsageError("--no-crunch needs --list: only a crunched game fits in MODE 1")
    if match and not listed:
        raise click.UsageError("--match needs --list: a rebuild makes the matches too")
    try:
        if listed:
            click.echo(listing(listed, match=match, crunch=not no_crunch), nl=False)
            return
        files = build_all()
    except CrunchError as error:
        raise click.ClickException(str(error)) from None
    for name, data in files.items():
        (built_folder() / name).write_bytes(data)
    click.echo("\n".join(room_left(shipped_games())))


if __name__ == "__main__":
    main()
