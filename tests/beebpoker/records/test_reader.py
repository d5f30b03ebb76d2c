import json
import tracemalloc

import pytest

from beebpoker.games.betting.record import EVENTS as POKER_EVENTS
from beebpoker.games.knock.record import EVENTS as KNOCK_EVENTS
from beebpoker.records.events import EventFormat
from tests.beebpoker.records.playing import make_the_engines_opponents_fold, sample
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.starting import read_record


@pytest.fixture
def replay(tmp_path):
    def run(data):
        (tmp_path / "r.jsonl").write_bytes(data if isinstance(data, bytes) else data.encode())
        return beebpoker("replay", tmp_path / "r.jsonl", "--headless")

    return run


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("draw", ["shuffled into a new stock", "Bert shows 7s 7h 7d 9s 8s: Three sevens"]),
        ("stud", ["Ada gets Ad 7h", "Ada bets £6", "Ada wins £18", "You are cleaned out"]),
        ("knock", ["Lil gets Ad 3d 9s 9d 7s", "Freddy is insulted!", "ends before the hand does"]),
        ("knock-rare", ["4 hands checked"]),
    ],
)
def test_version_1_is_told_in_full_whoever_the_opponents_are(game, said, monkeypatch):
    make_the_engines_opponents_fold(monkeypatch)
    outcome = beebpoker("replay", sample(game), "--headless")
    assert (outcome.status, outcome.err) == (0, "")
    assert [words for words in said if words not in outcome.out] == []


@pytest.mark.parametrize(
    ("names", "layouts"),
    [(["draw", "stud"], POKER_EVENTS), (["knock", "knock-rare"], KNOCK_EVENTS)],
)
def test_the_samples_hold_every_event_as_it_is_still_written(names, layouts):
    lines = [json.loads(line) for n in names for line in sample(n).read_text().splitlines()[1:]]
    events = EventFormat(layouts)
    assert [json.loads(json.dumps(events.write(events.read(line)))) for line in lines] == lines
    assert {line["event"] for line in lines} == layouts.keys()


@pytest.mark.parametrize("game", ["draw", "stud", "knock"])
def test_a_record_may_break_off_in_any_line(game, tmp_path):
    lines, file = sample(game).read_text().splitlines(keepends=True), tmp_path / "cut"
    for whole in range(1, len(lines)):
        file.write_text("".join(lines[:whole]) + lines[whole][:-2])
        assert read_record(file).warning == f"line {whole + 1} is cut off, and is left out"


def test_a_cut_off_last_line_is_only_a_warning(replay):
    outcome = replay(sample("stud").read_bytes()[:-9] + b"\0" * 50)
    assert outcome.status == 0
    assert "warning: line 62 is cut off" in outcome.err


@pytest.mark.parametrize("game", ["stud", "knock"])
def test_no_line_can_be_doubled_unnoticed(game, tmp_path):
    lines, file = sample(game).read_text().splitlines(keepends=True)[:62], tmp_path / "doubled"
    for number in range(1, len(lines) + 1):
        file.write_text("".join(lines[:number] + lines[number - 1 :]))
        with pytest.raises(ValueError, match=f"^line {number + 1}: "):
            read_record(file)


@pytest.mark.parametrize(
    ("game", "line", "right", "wrong", "cause"),
    [
        ("stud", 1, '"version": 1', '"version": 3', "needs a later release"),
        ("stud", 1, "beebpoker record", "diary", "not a beebpoker record"),
        ("stud", 1, "stud", "snap", "one of draw, stud, knock"),
        ("stud", 4, "}", "", "not a JSON object"),
        ("stud", 4, '"ante"', '"tip"', 'game over, not "tip"'),
        ("stud", 4, '"amount"', '"sum"', "amount is missing"),
        (
            "stud",
            5,
            '"seat": 1',
            '"seat": true',
            "seat must be a whole number from 0 to 5, not true",
        ),
        ("stud", 8, "Ad", "1d", 'card must be a card such as "Td", not "1d"'),
        ("stud", 8, "Ad", "Jh", "Jh is not in the stock"),
        ("stud", 15, '"total": 6', '"total": 7', "outside the limits"),
        ("stud", 16, '"seat": 2', '"seat": 0', "not seat 0's turn"),
        ("stud", 22, '"seat": 1', '"seat": 0', '{"event": "pay", "seat": 1, "amount": 18'),
        ("stud", 24, "92, 110", "110, 92", "the cash should be [92, 110, 98]"),
        ("stud", 62, "false", "true", "has not been won"),
        ("knock", 7, " Ts", "", "gets five cards"),
        ("knock", 8, '"7s"', '"2c"', "do not allow"),
        ("knock", 11, "3s", "Ac", "Ac is not in the stock"),
        ("knock", 23, "[1]", "[2]", '"winners": [1]'),
    ],
)
def test_damage_gets_its_line_and_status_2(replay, game, line, right, wrong, cause):
    lines = sample(game).read_text().splitlines(keepends=True)
    lines[line - 1] = lines[line - 1].replace(right, wrong)
    outcome = replay("".join(lines))
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert f"line {line}: " in outcome.err
    assert cause in outcome.err


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\xff\xfe", b"[" * 100_000], ids=len)
def test_other_files_are_refused(replay, data):
    outcome = replay(data)
    assert outcome.status == 2
    assert "line 1: " in outcome.err


def test_whole_numbers_may_have_a_point(replay):
    text = sample("stud").read_text()
    assert replay(text.replace(": 2}", ": 2.0}")) == replay(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_is_the_same(replay, encoding):
    text = sample("stud").read_text()
    assert replay((text.replace("\n", "\r\n") + "\r\n").encode(encoding)) == replay(text)


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        (b"x\r\n", 'line 4: "x" is not a JSON object'),
        (b"[],", "line 4: a record's line is at most 500,000 characters"),
        (b"\n", "line 10004: more than 10,000 lines in a row are blank"),
        (b'{"event": "ante", "seat": 0, "amount": 2}\n', "line 5: the rules give"),
    ],
    ids=["short-lines", "one-line", "blank", "endless-hand"],
)
def test_a_huge_file_is_refused_without_being_held(tail, cause, tmp_path):
    start = b"".join(sample("stud").read_bytes().splitlines(keepends=True)[:3])
    (path := tmp_path / "huge").write_bytes(start + tail * (10**7 // len(tail)))
    read_record(sample("stud"))  # its imports are not to be counted
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=cause):
            read_record(path)
        assert tracemalloc.get_traced_memory()[1] < 5 * 10**6
    finally:
        tracemalloc.stop()


def test_a_file_past_the_limit_is_not_read(tmp_path):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(10**8 + 1)
    with pytest.raises(ValueError, match="at most 100 MB"):
        read_record(path)
