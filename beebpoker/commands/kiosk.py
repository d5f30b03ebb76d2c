from pathlib import Path

import click


@click.command("kiosk")
@click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The settings; by default kiosk.toml in your settings folder, if it is there.",
)
@click.option("--check", is_flag=True, help="Check the settings, and start nothing.")
@click.option(
    "--preview",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Draw every panel and screen, in every language, as PNG files.",
)
@click.option(
    "--print-translations", metavar="CODE", help="Print a .po file to correct or fill in."
)
@click.option("--print-config", is_flag=True, help="Print the default settings, with comments.")
@click.option("--print-counts", is_flag=True, help="Print visits and plays by day, as CSV.")
@click.option("--status", is_flag=True, help="Say if it is showing a picture; status 1 if not.")
def command(
    config: Path | None,
    check: bool,
    preview: Path | None,
    print_translations: str | None,
    print_config: bool,
    print_counts: bool,
    status: bool,
) -> None:
    """The games for a museum: fullscreen, locked down and unattended.

    Only a PIN from the settings, or a signal, stops it.

    \b
    Examples:
      beebpoker kiosk --print-config > kiosk.toml
      beebpoker kiosk --config kiosk.toml --preview pictures
      beebpoker kiosk --config kiosk.toml
      beebpoker kiosk --print-counts > counts.csv
    """
    if sum(map(bool, (check, preview, print_translations, print_config, print_counts, status))) > 1:
        raise click.UsageError(
            "--check, --preview, --status and the --print flags go one at a time"
        )
    if status:  # a monitor asks often, and should not wait for pygame
        from beebpoker.hosts.kiosk import kiosk_folder
        from beebpoker.hosts.kiosk.status import read_status

        found = read_status(kiosk_folder())
        click.echo(f"{found.state}: {found.detail}")
        raise SystemExit(0 if found.state.healthy else 1)

    from beebpoker.hosts.kiosk import launch
    from beebpoker.hosts.kiosk.settings import default_text

    if print_config:
        click.echo(default_text(), nl=False)
    elif print_counts:
        click.echo(launch.counts_as_csv(), nl=False)
    elif print_translations is not None:
        click.echo(launch.translations(print_translations).encode(), nl=False)
    elif preview:
        launch.draw_preview(config, preview)
    elif check:
        launch.check(config)
    else:
        launch.run_kiosk(config)
