from pathlib import Path

import click


@click.command("replay")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--native", is_flag=True, help="Draw or Stud on the EGA table.")
@click.option("--emulated", is_flag=True, help="Draw or Stud on the 6502.")
@click.option("--headless", is_flag=True, help="No window: print the hands, hidden cards and all.")
def command(file: Path, native: bool, emulated: bool, headless: bool) -> None:
    """Play back a file from --record, and check it against the rules.

    It plays on the side that made it. Space pauses; the arrows step by move and by hand.

    \b
    Example:
      beebpoker replay evening.jsonl --native
    """
    from beebpoker.core.refusal import refusing
    from beebpoker.records.format import EMULATED, KNOCK, NATIVE
    from beebpoker.records.reader import read_record
    from beebpoker.screens.playback.show import replay_show, run_on_the_6502
    from beebpoker.screens.playback.text import histories

    if native and emulated:
        raise click.UsageError("choose --native or --emulated, not both")
    with refusing(ValueError, blame=file):
        record = read_record(file)
    if emulated and record.header.game == KNOCK:
        raise click.UsageError("Knock Poker is native only, so --emulated cannot replay it")
    if record.warning:
        click.echo(f"beebpoker: {file}: warning: {record.warning}", err=True)
    if headless:
        if emulated:
            run_on_the_6502(record)
        click.echo("\n".join(histories(record)))
        return

    from beebpoker.hosts.window.window import Window

    with Window() as window:
        window.play(replay_show(record, NATIVE if native else EMULATED if emulated else None))
