import pytest

from bbc.media import read_uef
from tests.beebpoker.xvfb import eventually, needs_xvfb, x_screen


@needs_xvfb
@pytest.mark.parametrize("layout", ["gb", "de", "fr"])
def test_real_keys_in_a_real_window_reach_basic(user_folder, layout):
    copy = user_folder / "media" / "poker.uef"
    with x_screen() as screen:
        screen.layout(layout)
        with screen.start("bbc") as process:
            screen.focus()
            screen.xdotool("type", "--delay", 30, '10rem "*@£2zq\rsave "mine"\r\r')
            eventually(lambda: copy.exists() and copy.stat().st_size)
            screen.xdotool("key", "alt+q")
            assert process.wait() == 0
    saved = read_uef(copy.read_bytes()).files[-1]
    assert saved.name == "MINE"
    assert b' "*@\x602ZQ' in saved.data
