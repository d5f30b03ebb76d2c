import errno
import os
import shutil
import subprocess
import sys
import time
from datetime import date

import pytest

from beebpoker.hosts.kiosk.counts import Counts, Plays, read_counts
from beebpoker.hosts.kiosk.log import LARGEST_FILE, open_log
from tests.beebpoker import samples
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.xvfb import ROOT

DAY = date(2024, 1, 1)
ENDLESS_SAVER = """
import sys, datetime, pathlib
from beebpoker.hosts.kiosk.counts import Counts
counts = Counts(pathlib.Path(sys.argv[1]))
while True:
    counts.plays(datetime.date(2024, 1, 1), "draw").started += 1
    counts.save()
    print(flush=True)
"""


@pytest.fixture
def folder(user_folder):
    (folder := user_folder / "kiosk").mkdir(parents=True)
    shutil.copy(samples.sample("counts-version-1.json"), folder / "counts.json")
    return folder


def play_once(counts):
    counts.plays(DAY, "draw").started += 1
    counts.save()


def test_counts_of_version_1_are_printed_as_csv(folder):
    assert beebpoker("kiosk", "--print-counts").out.splitlines() == [
        "date,game,plays,minutes,matches_finished,hour,visits",
        "2024-01-01,draw,12,50.0,0,,0",
        "2024-01-02,knock,1,0.8,0,,0",
    ]


def test_counts_of_version_2_have_finished_matches_and_visits_by_the_hour(folder):
    shutil.copy(samples.sample("counts-version-2.json"), folder / "counts.json")
    assert beebpoker("kiosk", "--print-counts").out.splitlines()[1:] == [
        "2024-01-01,draw,12,50.0,7,,0",
        "2024-01-01,exhibit-lander,2,1.5,0,,0",
        "2024-01-01,,0,0.0,0,10,4",
        "2024-01-01,,0,0.0,0,14,9",
    ]


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_counts_that_cannot_be_written_are_kept_until_they_can(folder, monkeypatch, caplog, fault):
    def refuse(_):
        raise OSError(fault, os.strerror(fault))

    counts = Counts(folder)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        play_once(counts)
        play_once(counts)
    assert read_counts(folder).games[DAY, "draw"] == Plays(12, 3000)
    assert len(caplog.records) == 1
    counts.save()
    assert read_counts(folder).games[DAY, "draw"] == Plays(14, 3000)


@pytest.mark.parametrize("remains", [b"", b"\0" * 90, b'{"version": 1, "rows": [["2024-01'])
def test_damaged_counts_are_set_aside(folder, remains):
    (folder / "counts.json").write_bytes(remains)
    assert beebpoker("kiosk", "--print-counts").status == 2
    play_once(Counts(folder))
    assert read_counts(folder).games == {(DAY, "draw"): Plays(1)}
    assert (folder / "counts-damaged-1.json").read_bytes() == remains


def test_counts_of_a_later_release_are_left_alone(folder):
    (folder / "counts.json").write_text('{"version": 3}')
    play_once(Counts(folder))
    assert (folder / "counts.json").read_text() == '{"version": 3}'


def test_a_process_cut_off_while_it_saves_loses_nothing_that_it_had_saved(folder):
    saved = 12
    for cut in range(3):
        command = [sys.executable, "-c", ENDLESS_SAVER, folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process:
            process.stdout.readline()
            time.sleep(0.003 * cut)
            process.kill()
            saved += 1 + len(process.stdout.readlines())
        plays = read_counts(folder).games[DAY, "draw"].started
        assert plays in (saved, saved + 1)
        saved = plays
    (folder / ".0123.part").touch()
    Counts(folder)
    assert [path.name for path in folder.iterdir()] == ["counts.json"]


def test_the_log_is_bounded(tmp_path):
    log = open_log(tmp_path)
    for _ in range(4 * LARGEST_FILE // 1000):
        log.info("x" * 1000)
    log.handlers[0].close()
    assert (
        LARGEST_FILE < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * LARGEST_FILE
    )
