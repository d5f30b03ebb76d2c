"""Bad input, as the command line and the window report it."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bbc.media import MediaError
from bbc.media.inputs import read_keys


@contextmanager
def refusing(*faults: type[Exception], blame: object = None) -> Iterator[None]:
    """Turn the `faults`, and any bad tape, disc or text, into one line for the user."""
    refused: tuple[type[Exception], ...] = (MediaError, *faults)
    try:
        yield
    except refused as error:
        raise click.UsageError(f"{blame}: {error}" if blame else str(error)) from None


def script(keys: str | None) -> str:
    """The text of a --keys file, if there is one."""
    with refusing():
        return read_keys(keys) if keys else ""
