"""A real X server, for tests that press real keys in a real window."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 90  # seconds; only a failing test waits this long
ROOT = Path(__file__).parents[2]

needs_xvfb = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class XScreen:
    def __init__(self, number):
        self.environment = os.environ | {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def layout(self, name):
        subprocess.run(["setxkbmap", name], env=self.environment, check=True)

    def start(self, *arguments):
        command = [sys.executable, "-m", "beebpoker", *map(str, arguments)]
        return running(command, env=self.environment, cwd=ROOT)

    def focus(self):
        """Wait for a window and give it the keyboard, as a window manager would."""
        found = eventually(lambda: self.xdotool("search", "--onlyvisible", "--class", "."))
        self.xdotool("windowfocus", "--sync", found.split()[0])


@contextmanager
def x_screen(size="1280x1024", *options):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        f"{size}x24",
        *options,
    ]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield XScreen(server.stdout.readline().strip())
