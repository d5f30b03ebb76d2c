"""However a game ends, the terminal is left as it was found."""

import os
import signal

import pytest

from tests.beebpoker.hosts.terminal.line import CRASHED, Line

SCREEN, SENTENCES = ("bbc", "--terminal"), ("knock", "--terminal")


@pytest.fixture(params=[SCREEN, SENTENCES], ids=["screen", "sentences"])
def playing(request):
    with Line(*request.param) as line:
        line.expect(">")
        assert not line.as_found
        yield line


def test_ctrl_c(playing):
    playing.type("\x03")
    assert playing.outcome() == 130
    assert playing.as_found


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_a_signal(playing, number):
    os.kill(playing.job, number)
    assert playing.outcome() == 128 + number
    assert playing.as_found


@pytest.mark.parametrize("by_key", [True, False])
def test_ctrl_z_and_fg(by_key):
    with Line(*SCREEN) as line:
        line.expect(">")
        if by_key:
            line.type("\x1a")
        else:
            os.kill(line.job, signal.SIGTSTP)
        assert line.outcome() == "stopped"
        assert line.as_found
        line.glass.cells.clear()
        os.kill(line.job, signal.SIGCONT)
        line.expect("BASIC")
        line.type("print 6*7\r")
        line.expect("42")
        line.type("\x03")
        assert line.outcome() == 130
        assert line.as_found


def test_an_exception(monkeypatch):
    def fail(*_):
        raise RuntimeError("planted")

    monkeypatch.setattr("bbc.Machine.press", fail)
    with Line(*SCREEN) as line:
        line.expect(">")
        line.type("x")
        assert line.outcome() == CRASHED
        assert line.as_found
        assert "RuntimeError: planted" in line.text


@pytest.mark.parametrize("side", ["--native", "--speed=max"])
def test_a_dropped_connection_saves_the_game(side):
    with Line("draw", "--terminal", side) as line:
        line.expect("Skill level")
        line.type("147")
        line.expect("£7_|> 7")
        line.hang_up()
        assert line.outcome() == 128 + signal.SIGHUP
    with Line("draw", "--terminal", side) as line:
        line.expect("saved game. Hand 1: You £1000")
        line.type("y")
        assert line.expect("£7_|> 7")
