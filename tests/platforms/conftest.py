import os
import subprocess

import pytest

from tests.beebpoker.xvfb import x_screen
from tests.platforms.computers import Arm, Windows, require


@pytest.fixture(scope="session")
def windows():
    """With a screen, since Wine keeps the clipboard and the console on one."""
    require("Xvfb")
    with x_screen() as screen, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", screen.environment["DISPLAY"])
        computer = Windows().set_up()
        # Wine's services would otherwise inherit the first test's pipes, and hold them open.
        environment, quiet = os.environ | computer.environment(), subprocess.DEVNULL
        subprocess.run(["wineserver", "--persistent"], env=environment, stderr=quiet)
        subprocess.run(["wine", "wineboot"], env=environment, stdout=quiet, stderr=quiet)
        yield computer
        subprocess.run(["wineserver", "--kill"], env=environment)  # of our own prefix only


@pytest.fixture(scope="session")
def arm():
    return Arm().set_up()


@pytest.fixture(params=["windows", "arm"])
def computer(request):
    return request.getfixturevalue(request.param)
