import pytest

from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.notice import behind_notice


def on_screen():
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


def test_a_notice_is_up_before_the_work_starts_and_gone_at_the_next_frame(desk):
    scene, seen = on_screen(), []
    behind_notice("Compiling", lambda: seen.append(on_screen()))
    assert any(seen[0]) and seen[0] != scene
    desk.tick()
    assert on_screen() == scene


def test_the_work_s_error_reaches_the_caller(desk):
    with pytest.raises(ValueError, match="no number"):
        behind_notice("Compiling", lambda: int("no number"))
