"""Sets up the table for the window or for a headless run."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from beebpoker.core.seeds import fresh_seed
from beebpoker.core.show import Show
from beebpoker.games.knock.instructions import write_instructions
from beebpoker.games.knock.saved import KnockSaveFile
from beebpoker.hosts.headless import run_table
from beebpoker.records.format import KNOCK, NATIVE, Header
from beebpoker.records.recorder import Recorder, report
from pokerref.knock.events import Event
from pyknock.knock.state import Settings, State
from pyknock.knock.table import KnockTable
from pyknock.knock.words import Narrator

KEY_HELP = [("F1", "Instructions"), ("F2", "Setup"), ("F4", "Your results"), ("Esc", "Quit")]


def open_table(
    seed: int | None,
    delay: float | None,
    initials: str | None,
    observe: Callable[[Event], None] = lambda event: None,
) -> tuple[KnockTable, Callable[[], Sequence[str]]]:
    """The table, and where to ask for news of trouble with its saved state."""
    given: dict[str, Any] = {"delay": delay, "initials": initials}
    overrides = {name: value for name, value in given.items() if value is not None}
    if seed is not None:
        state = State(Settings(**overrides))
        return KnockTable(seed, state, write_text=write_instructions, observe=observe), tuple
    file = KnockSaveFile(overrides)
    table = KnockTable(
        fresh_seed(),
        file.state,
        save=file.save,
        write_text=write_instructions,
        observe=observe,
    )
    return table, file.take_notices


def knock_show(
    seed: int | None = None,
    delay: float | None = None,
    initials: str | None = None,
    record: Path | None = None,
    tell: Callable[[Event], None] = lambda event: None,
) -> Show:
    recorder = Recorder(record, Header(KNOCK, NATIVE, seed))

    def observe(event: Event) -> None:
        recorder.write([event])
        tell(event)

    table, notices = open_table(seed, delay, initials, observe)
    return Show(
        table,
        "Knock Poker",
        key_help=KEY_HELP,
        notices=lambda: [*notices(), *recorder.take_notices()],
        close=recorder.close,
    )


def run_headless(
    seed: int | None,
    delay: float | None,
    initials: str | None,
    keys: str,
    seconds: float,
    screenshot: Path | None,
    record: Path | None = None,
) -> int:
    """Prints the play as sentences. Returns the exit status."""
    seed = seed or fresh_seed()  # so that a script never plays the player's own saved game
    narrator, recorder = Narrator(), Recorder(record, Header(KNOCK, NATIVE, seed))

    def observe(event: Event) -> None:
        recorder.write([event])
        click.echo(narrator(event))

    table, _ = open_table(seed, delay, initials, observe)
    status = run_table(table, keys, seconds, screenshot)
    recorder.close()
    report(recorder.take_notices(), failure=recorder.trouble)
    return status
