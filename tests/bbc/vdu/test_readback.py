import pytest

from bbc.mos.vdu.readback import PICTURE, Cell, read_cells, read_text
from tests.bbc.vdu.screen import Screen, plot

BLACK, RED, GREEN, YELLOW, BLUE, WHITE = 0, 1, 2, 3, 4, 7


@pytest.mark.parametrize("mode", range(8))
def test_every_character_is_read_back_from_a_scrolled_screen(mode):
    screen = Screen(mode)
    printed = "".join(map(chr, range(33, 127)))
    screen.send("\n" * 45, printed)
    assert "".join(read_text(screen.memory)) == printed.replace("`", "£")


def test_cells_have_the_colours_that_the_player_sees():
    screen = Screen(1)
    screen.send(19, 2, GREEN, 0, 0, 0, 17, 130, 17, 1, "K ", 17, 131, 17, 0, "Q")
    assert read_cells(screen.memory)[0][:3] == [
        Cell("K", RED, GREEN),
        Cell(" ", GREEN, GREEN),
        Cell("Q", BLACK, WHITE),
    ]


def test_a_character_that_has_been_drawn_over_is_a_picture():
    screen = Screen(1)
    screen.send("AB", 18, 0, 1, plot(69, 0, 1023))
    assert read_text(screen.memory)[0] == PICTURE + "B"


def test_teletext_cells_follow_their_control_codes():
    screen = Screen(7)
    screen.send(132, 157, 131, "A", 145, 255)
    assert read_cells(screen.memory)[0][2:6] == [
        Cell(" ", BLUE, BLUE),
        Cell("A", YELLOW, BLUE),
        Cell(" ", YELLOW, BLUE),
        Cell(PICTURE, RED, BLUE),
    ]
