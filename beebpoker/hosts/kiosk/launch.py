"""From the command line to a supervised kiosk."""

import pickle
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import click

from beebpoker.core import storage
from beebpoker.core.refusal import refusing
from beebpoker.core.schema import NewerVersionError, SchemaError
from beebpoker.hosts.kiosk import counts, kiosk_folder, preview
from beebpoker.hosts.kiosk.catalogues import language_code, po_text
from beebpoker.hosts.kiosk.log import open_log
from beebpoker.hosts.kiosk.own_files import OwnFiles
from beebpoker.hosts.kiosk.settings import Settings, parse_settings
from beebpoker.hosts.kiosk.settings_file import read_text
from beebpoker.hosts.kiosk.status import StatusFile
from beebpoker.hosts.kiosk.supervisor import Supervisor
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.display import has_display

SETTINGS_NAME = "kiosk.toml"


class Checked(NamedTuple):
    settings: Settings
    packed: bytes  # for a child: the text, with every file that it names


def checked_settings(path: Path | None) -> Checked:
    """With no path, of the user's own file if there is one."""
    usual = storage.config_folder() / SETTINGS_NAME
    with refusing(SchemaError, NewerVersionError, blame=path or usual):
        text = read_text(path or usual) if path or usual.exists() else ""
        own_files = OwnFiles((path or usual).parent)
        return Checked(parse_settings(text, own_files), pickle.dumps((text, own_files)))


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        click.echo(warning, err=True)


def _no_pin(settings: Settings) -> list[str]:
    return ["No PIN is set, so only a signal can stop the kiosk."] * (not settings.pin)


def check(path: Path | None) -> None:
    settings = checked_settings(path).settings
    _warn([*_no_pin(settings), *preview.untranslated(settings), *preview.check(settings)])
    click.echo("The settings are sound.")


def draw_preview(path: Path | None, folder: Path) -> None:
    settings = checked_settings(path).settings
    with refusing(blame=folder):
        count, warnings = preview.draw(settings, folder)
    _warn([*preview.untranslated(settings), *warnings])
    click.echo(f"Drew {count} pictures in {folder}")


def translations(code: str) -> str:
    try:
        return po_text(language_code(code))
    except ValueError as error:
        raise click.UsageError(f"--print-translations {error}") from None


def counts_as_csv() -> str:
    with refusing(SchemaError, NewerVersionError, blame=kiosk_folder() / counts.FILE_NAME):
        return counts.as_csv(counts.read_counts(kiosk_folder()))


def run_kiosk(path: Path | None) -> None:
    settings, packed = checked_settings(path)
    if not has_display():
        raise click.UsageError("there is no display for the kiosk to fill")
    _warn(_no_pin(settings))
    pygame.quit()  # the screen is the child's
    folder = kiosk_folder()
    log = open_log(folder)

    def reread() -> bytes | None:
        try:
            return checked_settings(path).packed
        except click.ClickException as error:
            log.warning("The old settings stay: %s", error.format_message())
            return None

    command = [sys.executable, "-m", "beebpoker.hosts.kiosk.child", str(folder)]
    supervisor = Supervisor(command, packed, log, StatusFile(folder), reread=reread)
    for number in signal.SIGTERM, signal.SIGINT:
        signal.signal(number, lambda *_: supervisor.stop())
    supervisor.run()
