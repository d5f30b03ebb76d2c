"""A BBC Micro in a window, with the user's own tapes and discs to hand."""

from pathlib import Path

import click

from bbc import Machine
from bbc.media import Media, open_media
from bbc.media.saving import keep_saves
from bbc.media.text import typeable
from beebpoker.core import storage
from beebpoker.core.refusal import refusing
from beebpoker.core.scene import Scene
from beebpoker.core.show import Panel, Show
from beebpoker.games import poker_cassette

KEY_HELP = (
    ("F12", "BREAK; with Shift, boot the disc"),
    ("F1-F10", "The red keys f1-f9 and f0"),
    ("End", "COPY"),
)


class Shelf:
    """Opens tapes and discs so that saves are kept, and tells the user where."""

    def __init__(self) -> None:
        self._notices: list[str] = []
        self._folder = storage.data_folder() / "media"

    def open(self, path: Path | None, write: bool = False) -> Media:
        """The user's file, or with None the poker cassette."""
        if path is None:
            cassette = poker_cassette()
            keep_saves(cassette, "poker", self._folder, self._tell)
            return Media(cassette)
        with refusing():
            return open_media(path, write=write, save_folder=self._folder, notify=self._tell)

    def adopt(self, machine: Machine) -> None:
        """Keep what is saved on the media of a restored machine, which came from no file."""
        for medium, name in (machine.tape, "poker"), (machine.disc, "disc"):
            if medium:
                keep_saves(medium, name, self._folder, self._tell)

    def show(self, scene: Scene, machine: Machine, title: str, speed: float) -> Show:
        def drop(path: Path) -> None:
            media = self.open(path)
            machine.insert(tape=media.tape, disc=media.disc)
            machine.type(media.keys)
            advice = ": Shift+F12 boots it, F12 then *CAT lists it" if media.disc else ""
            self._notices.append(f"{path.name} is in{advice}")

        def paste(text: str) -> None:
            with refusing(blame="The clipboard"):
                machine.paste(typeable(text))

        def look_inside() -> Panel:
            from beebpoker.micro.inspector.panel import Inspector

            return Inspector(scene, lambda: machine)

        return Show(
            scene,
            title,
            speed=speed,
            key_help=KEY_HELP,
            paste=paste,
            pasting=lambda: machine.pasting,
            idle=lambda: machine.waiting,
            drop=drop,
            look_inside=look_inside,
            notices=self._take_notices,
        )

    def _tell(self, notice: str) -> None:
        click.echo(f"beebpoker: {notice}", err=True)
        self._notices.append(notice)

    def _take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices
