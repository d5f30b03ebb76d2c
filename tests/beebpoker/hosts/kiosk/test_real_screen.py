from tests.beebpoker.hosts.kiosk.screen import kiosk_on_screen
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.xvfb import PATIENCE, eventually, needs_xvfb


@needs_xvfb
def test_a_visitor_plays_in_a_real_window_and_only_staff_can_leave(user_folder):
    with kiosk_on_screen(user_folder, '[staff]\npin = "0451"') as (screen, process):
        assert "640x360" in screen.xdotool("getwindowfocus", "getwindowgeometry")
        screen.choose("knock")
        eventually(screen.shows_buttons)
        screen.xdotool(
            "key", "alt+F4", "alt+q", "ctrl+c", "F11", "Escape", "Right", "Right", "Return"
        )
        eventually(screen.shows_the_menu)
        screen.xdotool("key", "ctrl+alt+q", "0", "4", "5", "1", "Return")
        screen.xdotool("key", "Left", "Left", "Return")  # the last button of the staff's menu
        assert process.wait(PATIENCE) == 0
    assert screen.log().count("Started") == 1
    [_, play, _] = beebpoker("kiosk", "--print-counts").out.splitlines()
    assert ",knock,1," in play
