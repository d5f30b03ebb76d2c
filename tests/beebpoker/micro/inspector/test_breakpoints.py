"""Breakpoints and the view of memory, worked through the window."""

import re

import pytest

from bbc import Machine
from beebpoker.games import source_folder
from tests.beebpoker.micro.inspector.conftest import Bench, running

WANDERING = """10 G=GET:N%=0
20 FOR I%=1 TO 3
30  N%=N%+FNone+FNone:GOSUB 70
40 NEXT
50 PROCtwice(1):REPEAT N%=N%+1:UNTIL N%>20
60 END
70 RETURN
80 DEF FNone=1
90 DEF PROCtwice(D%)
100 IF D% THEN PROCtwice(0)
110 ENDPROC
120 PRINT "never"
RUN
"""
COUNTING_DOWN = "10 P%=&900:[OPT 0:LDX #3:.L DEX:STX &70:BNE L:RTS:]\n20 G=GET:CALL &900\nRUN\n"


def answer(bench, letter, text):
    bench.shortcut(letter)
    bench.type(f"{text}\n")


def stops(bench):
    """Goes on after each, until the machine waits for a key."""
    while True:
        for _ in range(50):
            if (found := re.search("Stopped at (.*)", bench.text)) or bench.machine.waiting:
                break
        if not found:
            return
        yield found[1]
        bench.shortcut("g")


@pytest.fixture
def wandering():
    with Bench(running(WANDERING)) as bench:
        bench.shortcut("i")
        yield bench


def test_it_stops_each_time_that_a_line_begins_and_not_on_a_return_to_it(wandering):
    for place in 30, 50, 70, "FNone", "twice", 120:
        answer(wandering, "b", place)
    wandering.press("x")
    lines = [30, 80, 80, 70] * 3 + [50, 100, 100]
    assert list(stops(wandering)) == [f"line {number}" for number in lines]


def test_it_stops_before_the_line_has_done_anything(wandering):
    answer(wandering, "b", 30)
    wandering.press("x")
    seen = [(wandering.marked[0], wandering.machine.memory[0x438]) for _ in stops(wandering)]
    assert seen == [(30, 0), (30, 2), (30, 4)]  # N%


@pytest.mark.parametrize(
    "loop",
    ["\n20 N%=N%+1:IF N%<3 GOTO 20", ":FOR I=1 TO 3\n20 NEXT", ':REPEAT\n20 UNTIL GET$="c"'],
)
def test_a_line_that_goes_to_itself_stops_each_time(loop):
    with Bench(running(f"10 N%=0:G=GET{loop}\nRUN\n")) as bench:
        bench.shortcut("i")
        answer(bench, "b", 20)
        bench.machine.type("xabc")
        assert list(stops(bench)) == ["line 20"] * 3


def test_stepping_on_to_a_breakpoint_stops_there_once(wandering):
    answer(wandering, "b", 20)
    wandering.shortcut("g")
    wandering.press("x")
    assert [wandering.next_line()[0] for _ in range(2)] == [20, 30]


def test_a_breakpoint_follows_its_line_when_the_program_is_edited():
    with Bench(running("20 N%=1\n")) as bench:
        bench.shortcut("i")
        answer(bench, "b", 20)
        bench.machine.type("10 N%=7\n")
        bench.wait(0.3)
        bench.machine.type("RUN\n")
        assert [bench.machine.memory[0x438] for _ in stops(bench)] == [7]


@pytest.mark.parametrize("core", ["auto", "py65"])
def test_it_stops_before_the_instruction_at_an_address(core):
    with Bench(Machine.restore(running(COUNTING_DOWN).snapshot(), cpu=core)) as bench:
        bench.shortcut("i")
        answer(bench, "b", "&902")
        bench.press("x")
        assert [(at, bench.machine.registers.x) for at in stops(bench)] == [
            ("&0902", 3),
            ("&0902", 2),
            ("&0902", 1),
        ]


def test_an_os_call_may_be_named():
    with Bench(running('10 G=GET:PRINT "AB";:G=GET\nRUN\n')) as bench:
        bench.shortcut("i")
        answer(bench, "b", "oswrch")
        bench.press("x")
        assert [chr(bench.machine.registers.a) for _ in stops(bench)] == ["A", "B"]


def test_watching_for_a_breakpoint_changes_nothing_in_the_run():
    program = "10 REPEAT PRINT ?&FE44;TIME:REPEAT UNTIL ?&FE4D AND 2:UNTIL FALSE\nRUN\n"
    snapshot = running(program).snapshot()
    plain, watched = Machine.restore(snapshot), Machine.restore(snapshot)
    watched.stop_when = lambda address: False
    for machine in plain, watched:
        machine.advance(0.2)
    assert (watched.cycles, watched.memory) == (plain.cycles, plain.memory)


def test_a_click_sets_one_and_closing_the_panel_forgets_it(wandering):
    row = next(n for n, line in enumerate(wandering.text.splitlines()) if "40  NEXT" in line)
    wandering.click((wandering.window.display.dock.pane.area.left + 40, 10 + 14 * row))
    wandering.press("x")
    assert next(stops(wandering)) == "line 40"
    wandering.shortcut("i")
    wandering.wait(0.5)
    assert (wandering.machine.waiting, wandering.machine.memory[0x438]) == (True, 21)


def test_the_question_keeps_its_keys_from_the_machine_and_says_what_is_wrong(wandering):
    answer(wandering, "b", "999")
    assert "Nothing is run from line 999 on" in wandering.text
    wandering.press("escape")
    assert wandering.marked == (10, "G=GET:N%=0")
    assert "Stops at" not in wandering.text


def test_a_game_stops_in_its_readable_source(draw):
    source = (source_folder() / "shared/human.bas").read_text(encoding="utf-8").splitlines()
    number = source.index("DEF FNkey") + 2
    answer(draw, "b", f"human {number - 1}")
    draw.press("4")
    assert next(stops(draw)) == f"human.bas {number}"
    assert draw.marked == (number, "key% = GET")


def test_memory_is_shown_in_hex_and_as_text_by_address_or_by_variable():
    with Bench(running('$&900="Hello":count%=&12345678\n')) as bench:
        bench.shortcut("i")
        answer(bench, "e", "&900")
        assert re.search(r"0900  48 65 6C 6C 6F 0D .* Hello·", bench.text)
        bench.shortcut("d")
        assert "Hello" not in bench.text
        answer(bench, "e", "count%")
        assert "  78 56 34 12" in bench.text
        answer(bench, "e", "")
        assert "count% 305419896" in bench.text


def test_a_games_memory_is_masked_until_the_cards_are_shown(draw):
    answer(draw, "e", "&D")  # the seed
    assert "000D  •• •• •• •• ••" in draw.text
    draw.shortcut("x")
    assert f"000D  {draw.machine.memory[0xD:0x12].hex(' ').upper()}" in draw.text


def test_at_the_prompt_it_says_what_waits_and_where_basic_goes_on():
    with Bench(running("")) as bench:
        bench.shortcut("i")
        assert re.search(r"FF00→OS\w+ waits for a key", bench.text)
        assert re.search(r" [89AB][0-9A-F]{3} [0-9A-F]{2} .* [A-Z]{3}", bench.text)
        assert "?" not in bench.text
        assert "PAGE &0E00  TOP &0E02  HIMEM &7C00" in bench.text


def test_an_undocumented_instruction_has_its_name():
    with Bench(running("!&900=&4C70A7:!&903=&900:CALL &900\n")) as bench:
        bench.shortcut("i")
        assert re.search(r"0900.A7 70 +LAX &70", bench.text)
