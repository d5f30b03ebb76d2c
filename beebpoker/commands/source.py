from pathlib import Path

import click


@click.command("source")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the readable source of the BBC Micro's games, to change as you like.

    It never replaces a file that you have changed.

    \b
    Example:
      beebpoker source my-poker
    """
    from bbc.media.file import cause_of
    from bbc.media.safe_files import write_atomically
    from beebpoker.games.workbench import first_steps, source_files

    files = {folder / name: data for name, data in source_files().items()}
    try:
        for path, data in files.items():
            if path.exists() and path.read_bytes() != data:
                raise click.UsageError(f"{path} would be replaced; name a new folder")
        for path, data in files.items():
            write_atomically(path, data)
    except OSError as error:
        raise click.UsageError(f"cannot write {path}: {cause_of(error)}") from None
    steps = first_steps(folder)
    width = max(len(step) for step, _ in steps)
    click.echo(f"The source is in {folder}.\n")
    for step, purpose in steps:
        click.echo(f"  {step:{width}}   {purpose}")
