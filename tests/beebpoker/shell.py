"""Runs the `beebpoker` command in this process, as a shell would see it."""

import sys
from dataclasses import dataclass

import pytest
from click.testing import CliRunner

from beebpoker.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str


def beebpoker(*arguments, stdin=""):
    with pytest.MonkeyPatch.context() as patch, CliRunner().isolation(stdin) as (out, err, _):
        patch.setattr(sys, "argv", ["beebpoker", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        sys.stdout.flush()
        sys.stderr.flush()
        return Outcome(stop.value.code or 0, out.getvalue().decode(), err.getvalue().decode())


def headless(*arguments, keys=""):
    return beebpoker(*arguments, "--headless", "--keys", "-", stdin=keys)
