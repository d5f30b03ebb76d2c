"""Real processes, started here and watched as systemd would, on a socket of the test's own."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager

import pytest

from beebpoker.hosts.kiosk.heartbeat import State
from beebpoker.hosts.kiosk.log import open_log
from beebpoker.hosts.kiosk.status import StatusFile, read_status
from beebpoker.hosts.kiosk.supervisor import Patience, Supervisor
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.xvfb import PATIENCE, ROOT, eventually, running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and Unix sockets")


class Systemd:
    def __init__(self, listener):
        self.listener, self.heard = listener, []

    def hear(self, pattern):
        for _ in range(PATIENCE * 10):  # the watchdog's messages keep the socket from timing out
            self.heard.append(self.listener.recv(1000).decode())
            if found := re.search(pattern, self.heard[-1]):
                return found
        pytest.fail(f"never heard {pattern}")

    def next_child(self):
        return int(self.hear(r"Started process (\d+)")[1])


@pytest.fixture
def systemd(monkeypatch):
    # Not tmp_path, which may be longer than a socket's name can be.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.settimeout(PATIENCE)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        monkeypatch.setenv("WATCHDOG_USEC", "6000000")
        yield Systemd(listener)


def kiosk(**options):
    return running([sys.executable, "-m", "beebpoker", "kiosk"], cwd=ROOT, **options)


@contextmanager
def supervising(program, folder, patience, reread=lambda: None):
    log = open_log(folder)
    supervisor = Supervisor(
        [sys.executable, "-S", "-c", program], b"", log, StatusFile(folder), patience, reread
    )
    thread = threading.Thread(target=supervisor.run)
    thread.start()
    try:
        yield thread
    finally:
        supervisor.stop()
        thread.join()
        log.handlers[0].close()


def status():
    outcome = beebpoker("kiosk", "--status")
    return outcome.status, outcome.out.partition(":")[0]


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_kiosk_that_is_killed_and_then_frozen_comes_back_each_time(systemd, user_folder):
    def appearances():
        return (user_folder / "kiosk" / "kiosk.log").read_text().count("On screen")

    with kiosk() as supervisor:
        child = systemd.next_child()
        systemd.hear("READY=1")
        assert status() == (0, "showing")
        eventually(lambda: appearances() == 1)
        os.kill(child, signal.SIGKILL)
        systemd.hear("ended with status -9; starting it again in 0 s")
        child = systemd.next_child()
        eventually(lambda: appearances() == 2)
        eventually(lambda: status() == (0, "showing"))
        os.kill(child, signal.SIGSTOP)
        systemd.heard.clear()
        systemd.hear("hung")
        assert systemd.heard.count("WATCHDOG=1") >= 2
        assert not is_alive(child)
        child = systemd.next_child()
        eventually(lambda: appearances() == 3)
        supervisor.terminate()
        systemd.hear("STOPPING=1")
        assert supervisor.wait() == 0
        assert status() == (1, "stopped")
        assert not is_alive(child)


def test_it_starts_where_nothing_can_be_written_and_no_child_outlives_its_supervisor(systemd):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    with kiosk(preexec_fn=no_room, stderr=subprocess.PIPE) as supervisor:
        child = systemd.next_child()
        systemd.hear("READY=1")
        supervisor.kill()
        [warning] = supervisor.stderr.readlines()
        assert b"No PIN" in warning
    state = ["ps", "-o", "stat=", "-p", str(child)]
    eventually(lambda: subprocess.run(state, capture_output=True).stdout.strip()[:1] in b"Z")


def test_a_child_that_keeps_crashing_is_given_longer_and_longer(systemd, tmp_path):
    patience = Patience(first_wait=0.05, longest_wait=0.2)
    with supervising("raise ValueError('no luck')", tmp_path, patience):
        waits = [float(systemd.hear(r"again in (\S+) s")[1]) for _ in range(5)]
    assert waits == [0, 0.05, 0.1, 0.2, 0.2]
    assert "READY=1" not in systemd.heard
    assert "ValueError: no luck" in (tmp_path / "kiosk.log").read_text()


def test_a_child_that_ran_well_is_restarted_at_once_though_it_ends_with_status_0(systemd, tmp_path):
    with supervising("pass", tmp_path, Patience(healthy=0)):
        assert [systemd.hear(r"again in (\S+) s")[1] for _ in range(3)] == ["0"] * 3


def test_a_spare_that_is_already_loaded_takes_over_and_none_is_left_at_the_end(systemd, tmp_path):
    def loaded():
        log = (tmp_path / "kiosk.log").read_text()
        return [int(pid) for pid in re.findall(r"loaded (\d+)", log)]

    program = "import os, time; print('loaded', os.getpid(), flush=True); time.sleep(99)"
    with supervising(program, tmp_path, Patience(settled=0)):
        child = systemd.next_child()
        eventually(lambda: len(loaded()) == 2)
        [spare] = set(loaded()) - {child}
        os.kill(child, signal.SIGKILL)
        assert systemd.next_child() == spare
        eventually(lambda: len(loaded()) == 3)
    assert not any(map(is_alive, loaded()))


def test_a_child_that_chatters_but_does_not_beat_has_hung(systemd, tmp_path):
    program = "import time\nwhile 1: print('busy', flush=True); time.sleep(0.02)"
    with supervising(program, tmp_path, Patience(hang=0.3)):
        assert systemd.hear("hung")


def test_a_child_that_beats_but_dies_before_its_first_frame_is_never_called_healthy(
    systemd, user_folder
):
    program = "import os, time; os.write(1, b'\\6starting\\n'); time.sleep(0.25); os._exit(139)"
    with supervising(program, user_folder / "kiosk", Patience(first_wait=0)):
        for _ in range(4):
            systemd.hear("ended with status 139")
            assert status() == (1, "failing")
    assert not {"READY=1", "WATCHDOG=1"} & set(systemd.heard)


def test_a_restart_by_staff_brings_the_new_settings_and_is_no_failure(systemd, tmp_path):
    program = """import os, sys, time
if not sys.stdin.read(): sys.exit(76)
while os.write(1, b'\\6closed\\n'): time.sleep(0.05)"""
    with supervising(program, tmp_path, Patience(), reread=lambda: b"new"):
        systemd.hear("READY=1")
        assert (read_status(tmp_path).state, read_status(tmp_path).healthy) == ("closed", True)
    assert not any("again in" in message for message in systemd.heard)


def test_a_status_is_not_believed_if_it_is_old_or_its_writer_has_gone(user_folder):
    assert status() == (1, "stopped")
    StatusFile(user_folder / "kiosk").tell(State.SHOWING, "")
    assert status() == (0, "showing")
    path = user_folder / "kiosk" / "status.json"
    fresh = json.loads(path.read_text())
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as gone:
        pass
    for change in {"pid": gone.pid}, {"written": "2024-01-01T10:00:00Z"}:
        path.write_text(json.dumps(fresh | change))
        assert status() == (1, "stopped")
    path.write_text("")
    assert status() == (1, "failing")
