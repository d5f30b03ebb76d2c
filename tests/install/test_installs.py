"""Each way of installing gives a `beebpoker` that plays from any folder. Needs a package index."""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from tests.beebpoker.xvfb import ROOT

# Enough keys to reach the end of a hand whatever is dealt, and what that end prints.
HANDS = {
    "draw": ("1" + "30" * 6, "Press RETURN"),
    "stud": ("1" + "3" * 12, "Press RETURN"),
    "knock": ("\n\n" + " 1y" * 12, "the pot"),
}
WINDOW_TESTS = [
    *("hosts/window", "test_bbc_window.py", "test_native_window.py", "test_real_window.py"),
    *("hosts/kiosk/test_lockdown.py", "hosts/kiosk/test_real_screen.py"),
]


def run(*command, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)), capture_output=True, encoding="utf-8", env=environment, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    def __init__(self, folder):
        venv.create(folder, with_pip=True)
        self.bin = Path(folder, "Scripts" if sys.platform == "win32" else "bin")

    def pip(self, *arguments):
        return run(self.bin / "python", "-m", "pip", "--disable-pip-version-check", *arguments)

    def play_each_game(self, core, folder):
        which_core = "import bbc; print(bbc.Machine().core)"
        assert run(self.bin / "python", "-c", which_core, cwd=folder).strip() == core
        for game, (keys, ending) in HANDS.items():
            flags = ["--seed", 1983, "--headless", "--keys", "-", "--screenshot", f"{game}.png"]
            assert ending in run(self.bin / "beebpoker", game, *flags, input=keys, cwd=folder)
            assert (folder / f"{game}.png").stat().st_size > 1000


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source archive, so that is checked too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize(("extra", "core"), [("", "py65"), ("[fast]", "fast")])
@pytest.mark.parametrize("source", ["wheel", "git", "folder"])
def test_a_clean_install_plays_a_hand_of_each_game(source, extra, core, wheel, tmp_path):
    requirement = {
        "wheel": f"{wheel}{extra}",
        # Older pips insist on a host name.
        "git": f"beebpoker{extra} @ git+{ROOT.as_uri().replace('://', '://localhost')}",
        "folder": f"{ROOT}{extra}",
    }
    environment = Environment(tmp_path / "venv")
    environment.pip("install", "--no-compile", requirement[source])
    environment.play_each_game(core, tmp_path)


@pytest.mark.skipif(sys.version_info >= (3, 13), reason="the oldest numpy has no wheel")
def test_the_oldest_libraries_that_are_allowed_will_do(wheel, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["fast"]]
    environment = Environment(tmp_path / "venv")
    oldest = [need.replace(">=", "==", 1) for need in needs]
    environment.pip("install", "--no-compile", wheel, *oldest)
    environment.play_each_game("fast", tmp_path)


def test_the_window_works_on_pygame_ce(wheel, tmp_path):
    environment = Environment(tmp_path / "venv")
    environment.pip("install", "--no-compile", f"{wheel}[fast]", "pytest")
    environment.pip("uninstall", "--yes", "pygame", "pygame-ce")
    environment.pip("install", "pygame-ce")
    tests = [ROOT / "tests" / "beebpoker" / name for name in WINDOW_TESTS]
    assert " passed" in run(environment.bin / "python", "-m", "pytest", "-q", *tests, cwd=ROOT)


def test_a_kiosk_installs_and_upgrades_with_no_network(tmp_path):
    """As docs/kiosk-setup.md says to."""
    wheels, settings = tmp_path / "wheels", tmp_path / "kiosk.toml"
    run(sys.executable, "-m", "pip", "wheel", "--wheel-dir", wheels, f"{ROOT}[fast]")
    environment = Environment(tmp_path / "venv")
    offline = "--no-compile", "--no-index", "--find-links", wheels
    environment.pip("install", *offline, "beebpoker[fast]")
    again = environment.pip("install", *offline, "--force-reinstall", "--no-deps", "beebpoker")
    assert "Successfully installed beebpoker" in again
    settings.write_text('languages = ["cy", "fr", "de"]', encoding="utf-8")
    check = "kiosk", "--config", settings, "--check"
    assert "sound" in run(environment.bin / "beebpoker", *check, cwd=tmp_path)
