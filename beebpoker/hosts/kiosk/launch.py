"""From the command line to a supervised kiosk."""

import signal
import sys
from pathlib import Path

import click

from beebpoker.core import storage
from beebpoker.core.refusal import refusing
from beebpoker.core.schema import NewerVersionError, SchemaError
from beebpoker.hosts.kiosk import counts, kiosk_folder
from beebpoker.hosts.kiosk.log import open_log
from beebpoker.hosts.kiosk.settings import parse_settings
from beebpoker.hosts.kiosk.settings_file import read_text
from beebpoker.hosts.kiosk.status import StatusFile
from beebpoker.hosts.kiosk.supervisor import Supervisor
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import has_display

SETTINGS_NAME = "kiosk.toml"


def checked_settings(path: Path | None) -> str:
    """The text of the file; with no path, of the user's own file if there is one."""
    if path is None:
        path = storage.config_folder() / SETTINGS_NAME
        if not path.exists():
            return ""
    with refusing(SchemaError, NewerVersionError, blame=path):
        text = read_text(path)
        parse_settings(text)
    return text


def _warn_of_no_pin(settings: str) -> None:
    if not parse_settings(settings).pin:
        click.echo("No PIN is set, so only a signal can stop the kiosk.", err=True)


def check(path: Path | None) -> None:
    _warn_of_no_pin(checked_settings(path))
    click.echo("The settings are sound.")


def counts_as_csv() -> str:
    with refusing(SchemaError, NewerVersionError, blame=kiosk_folder() / counts.FILE_NAME):
        return counts.as_csv(counts.read_counts(kiosk_folder()))


def run_kiosk(settings: str) -> None:
    if not has_display():
        raise click.UsageError("there is no display for the kiosk to fill")
    _warn_of_no_pin(settings)
    pygame.quit()  # the screen is the child's
    folder = kiosk_folder()
    command = [sys.executable, "-m", "beebpoker.hosts.kiosk.child", str(folder)]
    supervisor = Supervisor(command, settings.encode(), open_log(folder), StatusFile(folder))
    for number in signal.SIGTERM, signal.SIGINT:
        signal.signal(number, lambda *_: supervisor.stop())
    supervisor.run()
