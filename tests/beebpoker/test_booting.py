"""SHIFT+BREAK, pressed on the host's keyboard."""

import pytest

from bbc import Machine
from bbc.media import read_ssd, write_ssd
from beebpoker.games.betting.program.media import poker_disc
from beebpoker.hosts.window import pygame
from tests.bbc.driver import screen
from tests.beebpoker.desk import Desk
from tests.beebpoker.starting import prompt_show


@pytest.mark.parametrize("first_up", [pygame.K_F12, pygame.K_LSHIFT], ids=["BREAK", "SHIFT"])
def test_shift_break_starts_the_poker_disc_whichever_key_is_let_go_first(first_up):
    machine = Machine(disc=read_ssd(write_ssd(poker_disc())))
    with Desk(prompt_show(machine)) as desk:
        desk.press("f12")
        desk.wait(0.3)
        assert screen(machine).endswith(">")
        desk.down(pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
        desk.down(pygame.K_F12, mod=pygame.KMOD_LSHIFT)
        for key in first_up, *{pygame.K_F12, pygame.K_LSHIFT} - {first_up}:
            desk.up(key)
        desk.wait(0.6)
        assert "Press 1, 2, 3 or 4" in screen(machine)
