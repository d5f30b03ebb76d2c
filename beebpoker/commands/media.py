from pathlib import Path

import click


@click.command("media")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write tapes and a disc for a real BBC Micro, or another emulator.

    Each game, and its match, comes as a .uef tape image and as a .wav to play into the
    cassette port. poker.ssd holds all four, and starts with SHIFT+BREAK.

    \b
    Example:
      beebpoker media poker-media
    """
    from beebpoker.games.workbench import shipped_media

    write_images(folder, shipped_media())


def write_images(folder: Path, images: dict[str, bytes]) -> None:
    from bbc.media.file import cause_of
    from beebpoker.core.storage import write_output

    for name, image in images.items():
        path = folder / name
        try:
            write_output(path, image, lambda notice: click.echo(f"beebpoker: {notice}", err=True))
        except OSError as error:
            raise click.UsageError(f"cannot write {path}: {cause_of(error)}") from None
        click.echo(path)
