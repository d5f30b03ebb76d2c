from pathlib import Path

import click

from beebpoker.core.request import Side
from beebpoker.games.registry import GAMES


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--native", is_flag=True, help="On the EGA table.")
@click.option("--emulated", is_flag=True, help="On the 6502.")
@click.option("--headless", is_flag=True, help="No window: print the hands, hidden cards and all.")
@click.option("--review", is_flag=True, help="With the coach's verdict on each of your moves.")
def command(file: Path, native: bool, emulated: bool, headless: bool, review: bool) -> None:
    """Play back a file from --record, and check it against the rules.

    It plays on the side that made it. Space pauses; the arrows step by move and by hand.

    \b
    Example:
      beebpoker replay evening.jsonl --native
      beebpoker replay evening.jsonl --review --headless
    """
    from beebpoker.core.refusal import refusing
    from beebpoker.hosts.runner import has_display
    from beebpoker.records.reader import read_record
    from beebpoker.records.review import reviewed_histories
    from beebpoker.screens.playback.scene import replay_show, replay_unseen, review_show

    if native and emulated:
        raise click.UsageError("choose --native or --emulated, not both")
    with refusing(ValueError, blame=file):
        record = read_record(file, GAMES)
    game, asked = record.game, Side.NATIVE if native else Side.EMULATED if emulated else None
    usual = game.sides[0]
    if asked and asked not in game.sides:
        raise click.UsageError(f"{game.title} is {usual} only, so --{asked} cannot replay it")
    if record.warning:
        click.echo(f"beebpoker: {file}: warning: {record.warning}", err=True)
    if headless or (review and not has_display()):
        if emulated:
            replay_unseen(record, Side.EMULATED)
        for line in reviewed_histories(record) if review else record.histories():
            click.echo(line)
    else:
        from beebpoker.hosts.window.host import show_one

        side = asked or (record.header.side if record.header.side in game.sides else usual)
        show_one(lambda: (review_show if review else replay_show)(record, side), side)
