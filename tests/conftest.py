import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """No test reads or writes the real user's folders."""
    monkeypatch.setenv("BEEBPOKER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
