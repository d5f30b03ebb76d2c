from pathlib import Path

import click

from beebpoker.commands.media import write_images


@click.command("build")
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
def command(folder: Path) -> None:
    """Build the source that beebpoker source wrote, and say how many bytes are left.

    The tapes, as .uef and .wav, and the disc go in DIR/media. A mistake is named by its file
    and line, and then nothing is written.

    \b
    Example:
      beebpoker build my-poker
    """
    from beebpoker.games import workbench

    room, images = workbench.build(folder)
    click.echo("\n".join(room) + "\n")
    write_images(folder / workbench.MEDIA_FOLDER, images)
