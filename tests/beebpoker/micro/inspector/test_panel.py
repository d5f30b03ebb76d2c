"""The look inside, worked through the window."""

import random
import re

import numpy as np
import pytest

from bbc import Machine
from beebpoker.games.betting.program.files import source_folder
from beebpoker.games.betting.program.screen import read_screen
from beebpoker.hosts.window import pygame
from tests.beebpoker.micro.inspector.conftest import Bench, running

COUNTING = "10 N%=0\n20 G=GET\n30 N%=N%+1\n40 GOSUB 60\n50 GOTO 30\n60 RETURN\nRUN\n"


@pytest.fixture
def counting():
    with Bench(running(COUNTING)) as bench:
        bench.shortcut("i")
        yield bench


def test_a_game_shows_its_readable_source_and_long_names(draw):
    number, text = draw.marked
    assert text == "key% = GET"
    source = (source_folder() / "shared/human.bas").read_text(encoding="utf-8")
    assert source.splitlines()[number - 1].strip() == text
    assert "shared/human.bas  FNkey" in draw.text
    assert "cash%() 1000 1000 1000 0 0 0" in draw.text


def test_the_game_is_played_with_the_panel_open(draw):
    draw.type("425\n")
    draw.wait(0.6)
    assert read_screen(draw.machine.memory).seats[0].cash == 975
    assert "cash%() 975 " in draw.text


def test_the_picture_keeps_its_own_colours_and_the_window_its_size(first_bet):
    with Bench(Machine.restore(first_bet)) as bench:
        bench.wait(5)  # the greeting goes
        before = bench.picture()
        bench.shortcut("i")
        display = bench.window.display
        opened, left = bench.picture(), display.dock.pane.area.left
        x = (before.shape[1] - left) // 2
        assert np.array_equal(opened[:, :left], before[:, x : x + left])
        assert opened[:, left:].any()
        bench.shortcut("i")
        assert np.array_equal(bench.picture(), before)


def test_stepping_by_line_follows_the_program(counting):
    counting.shortcut("g")
    counting.press("x")
    numbers = [counting.next_line()[0] for _ in range(9)]
    assert [n for n in numbers if n != 20][:6] == [30, 40, 60, 50, 30, 40]


def test_a_loop_within_one_line_is_a_step():
    with Bench(running("10 REPEAT:N%=N%+1:UNTIL FALSE\nRUN\n")) as bench:
        bench.shortcut("i")
        bench.next_line()
        before = bench.machine.memory[0x438]  # N%
        bench.next_line()
        assert bench.machine.memory[0x438] == (before + 1) % 256


def test_stepping_by_instruction_shows_registers_and_disassembly():
    program = "10 P%=&900:[OPT 0:LDX #7:.L INX:JMP L:]\n20 CALL &900\nRUN\n"
    with Bench(running(program)) as bench:
        bench.shortcut("i")
        bench.shortcut("g")
        bench.shortcut("o")
        if "0902→" not in bench.text:
            bench.shortcut("o")
        assert re.search(r"0902→E8 +INX\n.*0903 4C 02 09 +JMP &0902", bench.text)
        x, cycles = bench.machine.registers.x, bench.machine.cycles
        bench.shortcut("o")
        assert f"X  &{(x + 1) % 256:02X}" in bench.text
        assert "PC &0903" in bench.text
        assert bench.machine.cycles == cycles + 2
        assert bench.marked == (20, "CALL &900")


def test_each_slow_motion_is_slower_and_closing_restores_the_speed(counting):
    def cycles_in_half_a_second():
        start = counting.machine.cycles
        counting.wait(0.5)
        return counting.machine.cycles - start

    counting.press("x")
    spent = []
    for _ in range(4):
        counting.shortcut("w")
        spent.append(cycles_in_half_a_second())
    assert spent[:2] == pytest.approx([100_000, 10_000], rel=0.05)
    assert spent[1] > spent[2] > spent[3] > 0
    counting.shortcut("i")
    assert counting.panel is None
    assert cycles_in_half_a_second() == pytest.approx(1_000_000, rel=0.01)


def test_the_buttons_can_be_clicked(counting):
    counting.press("x")
    row, line = next((n, s) for n, s in enumerate(counting.text.splitlines()) if "Stop/go" in s)
    left = counting.window.display.dock.pane.area.left
    counting.click((left + 12 + 8 * line.index("Stop"), 10 + 14 * row))
    cycles = counting.machine.cycles
    assert "Stopped" in counting.text
    assert counting.machine.cycles == cycles


def test_any_program_shows_its_reals_strings_and_arrays():
    program = '10 price=-2.5:name$="Ada":DIM t(2),w$(1):t(1)=1E10:w$(1)="x":Q%=7\n20 G=GET\nRUN\n'
    with Bench(running(program)) as bench:
        bench.shortcut("i")
        for shown in "price -2.5", 'name$ "Ada"', "t() 0 1E+10 0", 'w$() "" "x"', "Q% 7":
            assert shown in bench.text
        assert bench.marked == (20, "G=GET")


def test_rubbish_in_memory_and_a_tiny_window_do_no_harm(counting):
    counting.shortcut("g")
    for seed, size in enumerate([(40, 30), (300, 200), (700, 90), (1024, 512), (1600, 1400)]):
        counting.machine.memory[:0x8000] = random.Random(seed).randbytes(0x8000)
        pygame.display.set_mode(size)
        assert len(counting.text.splitlines()) <= size[1] // 14
    assert "Stopped" in counting.text
