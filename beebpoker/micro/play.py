"""Whatever is played on a BBC Micro, with what every host can do for one."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from bbc import Machine
from bbc.cpu import HZ
from bbc.machine import BREAK_KEY
from bbc.media.saving import is_unkept
from bbc.media.text import typeable
from bbc.mos.vdu.variables import RAM_END
from beebpoker.core.buttons import Choice
from beebpoker.core.journal import Journal
from beebpoker.core.play import Play
from beebpoker.core.refusal import refusing
from beebpoker.core.request import Request
from beebpoker.core.show import Copy, Panel, Show
from beebpoker.core.statuses import BAD_INPUT
from beebpoker.core.storage import write_output
from beebpoker.micro.copying import listing_text, screen_text
from beebpoker.micro.kept_state import KeptState
from beebpoker.micro.media_library import MediaLibrary, name_of
from beebpoker.micro.monitor import TextMonitor

KEY_HELP = (
    ("F12", "BREAK; with Shift, boot the disc"),
    ("F1-F10", "The red keys f1-f9 and f0"),
    ("End", "COPY"),
)
ESCAPE, BREAK = Choice("Escape", ("escape",)), Choice("BREAK", (BREAK_KEY,))
SLICE_SECONDS = 10.0  # a script's text is written out this often, so an endless one can be watched
MOST_PUBLIC_FILES = 200  # a visitor's program that saves without end would fill the host's memory


class MicroPlay(Play):
    key_help: Sequence[tuple[str, str]] = KEY_HELP

    def __init__(self, title: str, request: Request, journal: Journal, machine: Machine) -> None:
        super().__init__(title, request, journal)
        self.scene = self.machine = machine
        self._disc = machine.disc
        self.kept_state = KeptState(machine, self.rewound)
        self._most_files = len(machine.tape.files) + MOST_PUBLIC_FILES

    @property
    def finished(self) -> bool:
        tape = self.machine.tape
        overfull = self.request.public and tape and len(tape.files) > self._most_files
        return bool(overfull) or self.scene.finished

    def keep_saves(self) -> None:
        """For a tape or a disc that came from no file. With no disc, *DISC gives a blank one."""
        if not self.request.public:
            self._disc = self.machine.disc or self.machine.offer_blank_disc()
            MediaLibrary(self.journal.announce).adopt(self.machine.tape, self._disc)

    def close(self) -> None:
        """Nobody watches a script, so a SAVE that was not kept is a failure. It has been told."""
        super().close()
        if self.request.headless and (is_unkept(self.machine.tape) or is_unkept(self._disc)):
            raise click.exceptions.Exit(BAD_INPUT)

    def rewound(self) -> None:
        """The machine has gone back to another moment."""

    def look_inside(self) -> Panel:
        raise NotImplementedError

    def show(self) -> Show:
        show = super().show()
        return replace(
            show,
            shortcuts=[
                *show.shortcuts,
                *(() if self.request.public else self.kept_state.shortcuts),
            ],
            copies=(
                Copy("c", "the screen's text", lambda: screen_text(self.monitor())),
                Copy("a", "the BASIC program", lambda: listing_text(self.machine)),
            ),
            paste=self._paste,
            pasting=lambda: self.machine.pasting,
            idle=lambda: self.machine.waiting,
            drop=self._drop,
            look_inside=self.look_inside,
        )

    def enter(self, keys: Sequence[str]) -> None:
        if keys in (ESCAPE.keys, BREAK.keys):
            super().enter(keys)
        else:
            self.type("".join(keys))

    def type(self, text: str) -> None:
        self.machine.type(text)

    def take_transcript(self) -> str:
        return self.machine.take_transcript()

    def monitor(self) -> TextMonitor:
        return TextMonitor(self.machine)

    def run_script(self, keys: str) -> bool:
        machine, request = self.machine, self.request
        self.type(keys)
        in_time = False
        while not in_time and (left := request.seconds - machine.cycles / HZ) > 0:
            in_time = machine.run_until_input(min(left, SLICE_SECONDS))
            sys.stdout.buffer.write(self.take_transcript().encode())
            sys.stdout.flush()
        if request.dump_ram:
            write_output(request.dump_ram, bytes(machine.memory[:RAM_END]), self.journal.tell)
        if machine.fault:
            click.echo(f"beebpoker: {machine.fault}", err=True)
        if request.stats:
            click.echo(json.dumps({"cycles": machine.cycles_since_first_key}), err=True)
        return in_time

    def _paste(self, text: str) -> None:
        with refusing(blame="The clipboard"):
            self.machine.paste(typeable(text))

    def _drop(self, path: Path) -> None:
        media = MediaLibrary(self.journal.announce).open(path)
        self.machine.insert(tape=media.tape, disc=media.disc)
        self.machine.type(media.keys)
        self.kept_state.name = name_of(path)
        advice = ": Shift+F12 boots it, F12 then *CAT lists it" if media.disc else ""
        self.journal.tell(f"{path.name} is in{advice}")
