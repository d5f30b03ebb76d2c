"""Whole processes, killed, cut off and starved, as shells and systems really do it."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.beebpoker.xvfb import PATIENCE, ROOT, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")

ON_TWO_CORES = """
from beebpoker.__main__ import main
from beebpoker.core import workers
workers._cores = lambda: 2
main()
"""
LONG_RUN = "arena", "draw", "--against", "caller", "--hands", "1000000"
ESCAPES = "\x1b]0;title\x07\x1b[2J\x9b"


def heed_signals():
    """The tests may have been started with `&` or `nohup`, whose children ignore these."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def job(*arguments, script=None, **options):
    """In a process group of its own, as a shell would start it."""
    start = ["-c", script] if script else ["-m", "beebpoker"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options.setdefault("preexec_fn", heed_signals)
    command = [sys.executable, *start, *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, process_group=0, **pipes | options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def outcome(process, typed=b""):
    """It comes only when every worker has gone too, since they hold the same pipes."""
    _, err = process.communicate(typed, PATIENCE)
    return process.returncode, err.decode().strip()


def workers_of(process):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = os.getpgid(int(folder.name)) == process.pid
            if ours and b"spawn_main" in (folder / "cmdline").read_bytes():
                found.append(int(folder.name))
    return found


def test_a_worker_that_dies_ends_the_run_with_one_line():
    with job(*LONG_RUN, script=ON_TWO_CORES) as process:
        eventually(lambda: len(workers_of(process)) == 2)
        os.kill(workers_of(process)[0], signal.SIGKILL)
        assert outcome(process) == (4, "beebpoker: a worker process died; did memory run out?")


@pytest.mark.parametrize(
    ("send", "name"), [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("killpg", "SIGHUP")]
)
def test_a_signal_while_the_workers_start_is_quiet_and_leaves_none(send, name):
    number = getattr(signal, name)
    with job(*LONG_RUN, script=ON_TWO_CORES) as process:
        eventually(lambda: workers_of(process))
        getattr(os, send)(process.pid, number)
        assert outcome(process) == (128 + number, "")


def test_no_worker_outlives_a_parent_that_is_killed():
    with job(*LONG_RUN, script=ON_TWO_CORES) as process:
        eventually(lambda: len(workers_of(process)) == 2)
        process.kill()
        assert outcome(process)[0] == -signal.SIGKILL
        assert not workers_of(process)


INTERRUPTED_IMPORT = """
import signal, sys
class Finder:
    def find_spec(self, name, *_):
        if name == "click":
            try:
                {}
            except KeyboardInterrupt:
                raise ImportError("as an extension module would")
sys.meta_path.insert(0, Finder())
from beebpoker.__main__ import main
main()
"""


def test_ctrl_c_during_the_first_imports_is_quiet():
    with job(script=INTERRUPTED_IMPORT.format("signal.raise_signal(signal.SIGINT)")) as process:
        assert outcome(process) == (130, "")


def test_a_bug_does_not_pass_for_a_difference():
    with job(script=INTERRUPTED_IMPORT.format("1 / 0")) as process:
        status, err = outcome(process)
    assert (status, err.splitlines()[-1]) == (4, "ZeroDivisionError: division by zero")


SIGNAL_IN_A_FRAME = """
import signal, sys
from beebpoker.__main__ import main
from beebpoker.hosts.window.player import Player
from beebpoker.hosts.window.window import Window
tick, play = Player.tick, Window.play
def interrupted_tick(player, seconds):
    signal.raise_signal(signal.SIGHUP)
    tick(player, seconds)
    print("frame finished", file=sys.stderr)
def watched_play(window, show):
    show.close = lambda: (signal.raise_signal(signal.SIGHUP), print("saved", file=sys.stderr))
    play(window, show)
Player.tick, Window.play = interrupted_tick, watched_play
main()
"""


def test_a_hang_up_closes_a_window_between_frames_and_a_second_does_not_spoil_the_save():
    with job("knock", script=SIGNAL_IN_A_FRAME) as process:
        assert outcome(process) == (129, "frame finished\nsaved")


@pytest.mark.parametrize("closed", [(0,), (1,), (0, 1, 2)])
def test_closed_streams_are_as_good_as_empty_ones(closed):
    def close():
        for number in closed:
            os.close(number)

    with job("bbc", "--headless", "--keys", "-", "--cpu", "py65", preexec_fn=close) as process:
        assert outcome(process) == (0, "")


@pytest.mark.parametrize("command", ["--help", "bbc --headless --cpu py65 --keys -"])
def test_a_closed_pipe_is_not_a_difference(command):
    reader, writer = os.pipe()
    os.close(reader)
    with job(*command.split(), stdout=writer) as process:
        os.close(writer)
        assert outcome(process, b"PRINT 1\n") == (141, "")


def test_a_full_disc_under_standard_output_is_named():
    with Path("/dev/full").open("wb") as full, job("--version", stdout=full) as process:
        assert outcome(process) == (2, "beebpoker: standard output: No space left on device")


def test_no_name_in_a_file_reaches_the_terminal_as_an_escape_sequence(tmp_path):
    key = "".join(f"\\u{ord(character):04x}" for character in ESCAPES)
    (path := tmp_path / f"{ESCAPES}.toml").write_text(f'"{key}" = 1')
    with job("kiosk", "--check", "--config", path) as process:
        status, err = outcome(process)
    assert (status, err.isprintable()) == (2, True)
    assert err.count(r"\x1b]0;title\x07") == 2


def test_a_letter_that_the_output_cannot_hold_is_spelt_out(tmp_path):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with job("media", tmp_path / "Łódź", env=environment) as process:
        out, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, b"\\u0141\xf3d\\u017a" in out) == (0, True)
