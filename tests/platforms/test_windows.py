"""What Windows does its own way: files, pipes, processes, the clipboard and the console."""

import os
import re

import pytest

from tests.beebpoker.xvfb import PATIENCE, eventually

REAL_WINDOW = {"SDL_VIDEODRIVER": "windows"}


def test_a_record_with_a_polish_name_replays_into_a_pipe(windows, tmp_path):
    play = "stud", "--native", "--seed", 7, "--headless", "--keys", "-", "--record", "Łódź.jsonl"
    assert windows.beebpoker(*play, typed=b"11\n1\n", cwd=tmp_path).returncode == 0
    replay = windows.beebpoker("replay", "Łódź.jsonl", "--headless", cwd=tmp_path)
    assert (replay.returncode, "£" in replay.stdout) == (0, True)
    media = windows.beebpoker("media", "Łódź", cwd=tmp_path)
    assert (media.returncode, "Łódź" in media.stdout) == (0, True)


def test_a_closed_pipe_is_not_a_difference(windows, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with windows.start("-m", "beebpoker", "--help", cwd=tmp_path, stdout=writer) as process:
        os.close(writer)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 141)


@pytest.mark.parametrize("medium", ["beeb/poker.ssd", "folder"])
def test_a_program_saved_to_a_disc_is_there_the_next_time(windows, tmp_path, medium):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "NOTE").write_bytes(b"Hello")
    (tmp_path / "folder" / "NOTE.inf").write_text("$.NOTE 0 0\n")
    windows.beebpoker("media", "beeb", cwd=tmp_path)
    command = "bbc", medium, "--write", "--headless", "--keys", "-"
    saved = windows.beebpoker(*command, typed=b'NEW\n10 PRINT 6*7\nSAVE "SUM"\n', cwd=tmp_path)
    assert saved.returncode == 0
    assert "42" in windows.beebpoker(*command, typed=b'CHAIN "SUM"\n', cwd=tmp_path).stdout


PLAY_IN_A_WINDOW = """
import sys
from beebpoker.__main__ import main
from beebpoker.hosts.window import pygame
from beebpoker.hosts.window.player import Player

tick, keys = Player.tick, list(sys.argv.pop())
def tick_and_type(player, _):
    for _ in range(100):
        tick(player, 0.1)
    if keys:
        key = keys.pop(0)
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.event.Event(kind, key=ord(key), unicode=key, mod=0))
    else:
        pygame.event.post(pygame.event.Event(pygame.QUIT))
Player.tick = tick_and_type
main()
"""


def test_a_game_in_a_window_is_saved_and_resumed(windows, tmp_path):
    def play(record, keys):
        command = "-c", PLAY_IN_A_WINDOW, "draw", "--record", record, keys
        played = windows.run(*command, cwd=tmp_path, env=REAL_WINDOW)
        assert (played.returncode, played.stderr) == (0, "")
        return re.findall(r'.*"deal".*', (tmp_path / record).read_text("utf-8"))

    dealt = play("first.jsonl", "1")
    assert len(dealt) == 10
    assert play("second.jsonl", "y") == dealt


def test_the_kiosk_comes_back_when_it_is_killed(windows, tmp_path):
    def log():
        path = tmp_path / "home" / "kiosk" / "kiosk.log"
        return path.read_text("utf-8") if path.exists() else ""

    with windows.start("-m", "beebpoker", "kiosk", cwd=tmp_path, env=REAL_WINDOW) as supervisor:
        try:
            eventually(lambda: "On screen" in log())
            child = re.search(r"Started process (\d+)", log())[1]
            windows.run("-c", f"import os; os.kill({child}, 9)", cwd=tmp_path)
            eventually(lambda: log().count("On screen") == 2)
        finally:
            supervisor.kill()
    assert "ended with status 9" in log()


PASTE = """
import ctypes
from ctypes import c_void_p
from beebpoker.hosts.window import clipboard
from beebpoker.hosts.window.display import Display

Display()
user32, kernel32 = ctypes.windll.user32, ctypes.windll.kernel32
kernel32.GlobalAlloc.restype = kernel32.GlobalLock.restype = c_void_p
data = "\\u201cHi\\u201d \\u00a35\\0".encode("utf-16-le")
block = c_void_p(kernel32.GlobalAlloc(2, len(data)))
ctypes.memmove(kernel32.GlobalLock(block), data, len(data))
kernel32.GlobalUnlock(block)
user32.OpenClipboard(None), user32.EmptyClipboard()
user32.SetClipboardData(13, block), user32.CloseClipboard()
awareness = user32.GetAwarenessFromDpiAwarenessContext(user32.GetThreadDpiAwarenessContext())
print(ascii(clipboard.read()), awareness)
"""
PER_MONITOR = 2


def test_a_paste_keeps_its_curly_quotes_and_the_window_is_not_stretched(windows, tmp_path):
    pasted = windows.run("-c", PASTE, cwd=tmp_path, env=REAL_WINDOW)
    assert pasted.stdout == f"{'“Hi” £5'!a} {PER_MONITOR}\n", pasted.stderr


TYPE_AT_A_CONSOLE = """
import ctypes, msvcrt, os
from beebpoker.hosts.terminal.windows import KEY_EVENT, InputRecord, WindowsDevice

kernel32 = ctypes.windll.kernel32
kernel32.FreeConsole(), kernel32.AllocConsole()
handle = ctypes.c_void_p(msvcrt.get_osfhandle(os.open("CONIN$", os.O_RDWR)))
kernel32.SetStdHandle(-10, handle)
for virtual_key, character in (0x30, 0xE0), (0x48, ord("H")), (0x26, 0), (0x0D, 13):
    for down in True, False:
        record = InputRecord(KEY_EVENT, down, 1, virtual_key, 0, character)
        kernel32.WriteConsoleInputW(handle, ctypes.byref(record), 1, ctypes.byref(ctypes.c_ulong()))
device = WindowsDevice(kernel32)
print(ascii(device.read(5)), device.read(0.01))
"""


def test_a_console_tells_an_accented_letter_from_an_arrow(windows, tmp_path):
    read = windows.run("-c", TYPE_AT_A_CONSOLE, cwd=tmp_path)
    assert read.stdout == f"{['à', 'H', 'up', 'return']!a} []\n", read.stderr
