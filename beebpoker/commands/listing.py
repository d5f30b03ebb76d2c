from pathlib import Path

import click


@click.command("list")
@click.argument("media", type=click.Path(path_type=Path))
@click.argument("name", required=False)
def command(media: Path, name: str | None) -> None:
    """Print what is on a tape or disc, or one BASIC program as text.

    MEDIA is anything that the bbc command takes. The text loads back to the same bytes.

    \b
    Examples:
      beebpoker list games.ssd
      beebpoker list games.ssd MENU > menu.bas
    """
    from bbc.media import open_media
    from bbc.media.catalogue import catalogue, find_file
    from bbc.media.file import blaming
    from bbc.media.lister import list_program
    from beebpoker.core.refusal import refusing

    def tell(notice: str) -> None:
        click.echo(f"beebpoker: {notice}", err=True)

    with refusing():
        opened = open_media(media, notify=tell)
        if name is None and not opened.keys:
            click.echo(catalogue(opened.medium), nl=False)
            return
        with blaming(media):  # a file that is one program needs no NAME
            file = opened.medium.files[0] if name is None else find_file(opened.medium, name)
        with blaming(name or media):
            text = list_program(file.data, lambda notice: tell(f"{name or media}: {notice}"))
    click.echo(text.encode(), nl=False)  # UTF-8, whatever the terminal's own encoding
