from tests.beebpoker.shell import beebpoker
from tests.beebpoker.xvfb import PATIENCE, eventually, needs_xvfb, x_screen


@needs_xvfb
def test_a_visitor_plays_in_a_real_window_and_only_staff_can_leave(user_folder):
    user_folder.mkdir()
    (user_folder / "kiosk.toml").write_text('games = ["knock"]\n[staff]\npin = "0451"')
    log = user_folder / "kiosk" / "kiosk.log"
    with x_screen("640x360") as screen, screen.start("kiosk") as process:
        eventually(lambda: log.exists() and "On screen" in log.read_text())
        screen.focus()
        assert "640x360" in screen.xdotool("getwindowfocus", "getwindowgeometry")
        screen.xdotool("key", "alt+F4", "alt+q", "ctrl+c", "F11", "Escape")
        screen.xdotool("mousemove", 320, 220, "sleep", 0.5, "click", 1, "sleep", 0.5)
        screen.xdotool("key", "ctrl+alt+q", "0", "4", "5", "1", "Return")
        assert process.wait(PATIENCE) == 0
    assert log.read_text().count("Started") == 1
    assert ",knock,1," in beebpoker("kiosk", "--print-counts").out
