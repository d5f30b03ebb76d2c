"""Keys as terminals and Windows consoles send them."""

import pytest

from beebpoker.hosts.terminal.console import ENTER_SCREEN, LEAVE_SCREEN, Console
from beebpoker.hosts.terminal.keys import keys_in, unfinished
from beebpoker.hosts.terminal.windows import KEY_EVENT, InputRecord, WindowsDevice


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("4£\r\n\x7f\b", ["4", "£", "return", "backspace", "backspace"]),
        ("\x1b[A\x1bOD\x1b[1;5C", ["up", "left", "right"]),
        ("\x1bOP\x1b[[B\x1b[15~\x1b[24;2~\x1b[3~", ["f1", "f2", "f5", "f12", "delete"]),
        ("\x1b[200~1\x1b[201~\x1b[<0;12;34m", ["1"]),
        ("\x1by\x1b", ["escape", "y", "escape"]),
    ],
)
def test_sequences_become_keys(sent, keys):
    assert keys_in(sent) == keys


def test_part_of_a_sequence_is_waited_on():
    assert all(map(unfinished, ["\x1b", "a\x1b[", "\x1b[24", "\x1bO"]))
    assert not any(map(unfinished, ["", "\x1b[A", "\x1by"]))


class Windows:
    """Stands in for kernel32. A number is the virtual code of a key that types nothing."""

    def __init__(self, typed, modern=True):
        self.records, self.modern, self.mode = [], modern, 3
        self.type(typed)

    def type(self, keys):
        for key in keys:
            code = {"virtual_key": key} if isinstance(key, int) else {"character": ord(key)}
            self.records += [InputRecord(KEY_EVENT, down, 1, **code) for down in (True, False)]

    def WaitForSingleObject(self, handle, milliseconds):  # noqa: N802
        return 0 if self.records else 258

    def ReadConsoleInputW(self, handle, record, room, count):  # noqa: N802
        record[0] = self.records.pop(0)
        return True

    def GetStdHandle(self, which):  # noqa: N802
        return 7

    def GetConsoleMode(self, handle, mode):  # noqa: N802
        mode.contents.value = self.mode

    def SetConsoleMode(self, handle, mode):  # noqa: N802
        if accepted := self.modern or not mode & 4:
            self.mode = mode
        return accepted


def test_a_windows_console_is_read_and_put_back_after_ctrl_c(capsys, monkeypatch):
    monkeypatch.delenv("TERM", raising=False)
    windows = Windows([*"àH\r\b\x1b", 0x26, 0x10, 0x70, 0x7B])
    with pytest.raises(KeyboardInterrupt), Console(WindowsDevice(windows)) as console:
        console.use_screen(True)
        assert windows.mode == 7
        assert console.read(0) == ["à", "H", "return", "backspace", "escape", "up", "f1", "f12"]
        windows.type("\x03")
        console.read(0)
    assert windows.mode == 3
    assert capsys.readouterr().out == ENTER_SCREEN + LEAVE_SCREEN


def test_an_old_windows_console_gets_no_escape_sequence(capsys):
    windows = Windows("", modern=False)
    with Console(WindowsDevice(windows)) as console:
        console.use_screen(True)
        console.say("You hold")
    assert capsys.readouterr().out == "You hold\n"
