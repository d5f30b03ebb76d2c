from pathlib import Path

import click


@click.command("kiosk")
@click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The settings; by default kiosk.toml in your settings folder, if it is there.",
)
@click.option("--check", is_flag=True, help="Check the settings, and start nothing.")
@click.option("--print-config", is_flag=True, help="Print the default settings, with comments.")
@click.option("--print-counts", is_flag=True, help="Print plays and minutes by day, as CSV.")
def command(config: Path | None, check: bool, print_config: bool, print_counts: bool) -> None:
    """The games for a museum: fullscreen, locked down and unattended.

    Only a PIN from the settings, or a signal, stops it.

    \b
    Examples:
      beebpoker kiosk --print-config > kiosk.toml
      beebpoker kiosk --config kiosk.toml
      beebpoker kiosk --print-counts > counts.csv
    """
    from beebpoker.hosts.kiosk import launch
    from beebpoker.hosts.kiosk.settings import default_text

    if check + print_config + print_counts > 1:
        raise click.UsageError("--check, --print-config and --print-counts go one at a time")
    if print_config:
        click.echo(default_text(), nl=False)
    elif print_counts:
        click.echo(launch.counts_as_csv(), nl=False)
    elif check:
        launch.check(config)
    else:
        launch.run_kiosk(launch.checked_settings(config))
