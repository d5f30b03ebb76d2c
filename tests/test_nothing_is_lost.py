"""Every kind of store opens whole, as it was or as it was meant to be, whenever a write stops."""

import gzip
import os
from contextlib import suppress
from datetime import date
from functools import cache
from random import Random

import pytest

from bbc import Machine
from bbc.media import BbcFile, Disc, Tape, open_media, safe_files, write_dsd, write_ssd, write_uef
from bbc.media.folder import sidecar_for
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request, Side
from beebpoker.core.storage import HOME_VARIABLE, write_output
from beebpoker.games.knock import saved as knock
from beebpoker.hosts.kiosk.counts import Counts, read_counts
from beebpoker.micro.kept_state import KeptState
from beebpoker.records.file_scorekeeper import FileScorekeeper
from beebpoker.records.past_games import past_games
from beebpoker.records.preferences import preferences_file
from beebpoker.records.recorder import Recorder
from beebpoker.records.results_file import ResultsFile
from beebpoker.records.save_file import SaveFile
from pyknock.knock.state import Results, State
from tests.bbc.media.making import watford_image
from tests.beebpoker.starting import STUD, read_record
from tests.mishaps import at_every_step, fail, kill

RANDOM = Random(1983)
OLD = BbcFile("$.WORK", RANDOM.randbytes(700), 0x1900, 0x1902)
NEW = BbcFile("$.WORK", RANDOM.randbytes(300), 0x2000, 0x2004)
OTHER = BbcFile("$.OTHER", RANDOM.randbytes(20), 0x900, 0x900)


def save(media, file=NEW, instead_of=None):
    if not media.disc:
        media.tape.record(file)
        return
    side = media.disc.sides[0]
    side.entries = [entry for entry in side.entries if entry.path != instead_of]
    if file:
        side.save(file)
    side.write_catalogue()
    media.disc.on_change()


def files_in(path):
    return set(open_media(path).medium.files)


def image(name, data):
    def store(place):
        (path := place / name).write_bytes(data)
        media = open_media(path, write=True)
        return lambda: save(media), lambda: files_in(path)

    return store


def folder(**change):
    def store(place):
        for file in OLD, OTHER:
            (place / file.name).write_bytes(file.data)
            (place / f"{file.name}.inf").write_bytes(sidecar_for(file))
        media = open_media(place, write=True)
        return lambda: save(media, **change), lambda: files_in(place)

    return store


def copy(saves_before):
    def store(place):
        (path := place / "a.uef").write_bytes(write_uef(Tape([OLD])))
        media = open_media(path, save_folder=place / "saves")
        for file in saves_before:
            save(media, file)

        def read():
            return {file for found in place.rglob("*.uef") for file in files_in(found)}

        return lambda: save(media), read

    return store


def kept_output(place):
    (path := place / "poker.ssd").write_bytes(b"his own")

    def change():
        with suppress(OSError):
            write_output(path, b"ours", lambda notice: None)

    return change, lambda: {found.read_bytes() for found in place.glob("*.ssd")}


def saved_game(before, after, other_copy=None):
    def store(place):
        os.environ[HOME_VARIABLE] = str(place)
        file, other = SaveFile("draw", print), SaveFile("draw", print)
        file.write(before)
        if other_copy:
            other.read(bytes)
            other.write(other_copy)
        return lambda: file.write(after), lambda: {p.read_bytes() for p in place.glob("*.json")}

    return store


def knock_results(place):
    os.environ[HOME_VARIABLE] = str(place)
    file, other = (SaveFile("knock", print, knock.merge) for _ in range(2))
    other.write(knock.write_state(State(results=Results(hands=10))))
    state = knock.write_state(State(results=Results(hands=1)))
    return lambda: file.write(state), lambda: other.read(knock.read_state).results.hands


def kiosk_counts(place):
    counts, day = Counts(place), date(2024, 1, 1)
    counts.plays(day, "draw").started += 10
    counts.save()
    counts.plays(day, "draw").started += 1
    return counts.save, lambda: read_counts(place).games[day, "draw"].started


def preferences(place):
    os.environ[HOME_VARIABLE] = str(place)

    def choose(entry):
        with preferences_file().changing() as stored:
            stored.entry = entry

    choose("draw")
    return lambda: choose("stud"), lambda: preferences_file().read().entry


def machine_state(place):
    os.environ[HOME_VARIABLE] = str(place)
    state = KeptState(machine := Machine(cpu="py65"), print)
    state.keep()
    machine.memory[0x70] = 1
    return state.keep, lambda: Machine.restore(state.path.read_bytes(), cpu="py65").memory[0x70]


@cache
def two_hands():
    play = STUD.start(Request(side=Side.NATIVE, seed=7), journal := Journal(), None)
    hands = []
    for keys in "11", "\n1":
        play.run_script(keys)
        hands.append(journal.scorekeeper.last_hand)
    assert [deal.number for deal, _ in hands] == [1, 2]
    return hands


def scored(hands_before, read):
    def store(place):
        os.environ[HOME_VARIABLE] = str(place)
        keeper = FileScorekeeper(STUD, Side.NATIVE, print)
        keeper._review = None  # the coach thinks in a thread, and writes nothing

        def score(deal, hand):
            keeper.deal(deal)
            keeper.score(hand)

        for earlier in two_hands()[:hands_before]:
            score(*earlier)
        return lambda: score(*two_hands()[hands_before]), read

    return store


def hands_in_results():
    return sum(tally.hands for tally in ResultsFile().of(STUD).values())


def hands_in_past_games():
    """Those that a replay plays to their end."""
    records = (read_record(past.record) for past in past_games())
    return sum(len(record.hands) - record.unfinished for record in records)


def record(place):
    (path := place / "game.jsonl").write_bytes(b"earlier")

    def change():
        recorder = Recorder(path, print)
        recorder.write([{"first": 1}, {"second": 2}])
        recorder.close()

    return change, lambda: {found.read_bytes() for found in place.glob("*.jsonl")}


BOTH = [OLD, OTHER]
RENAMED = BbcFile("$.NAMED", OLD.data, OLD.load_address, OLD.exec_address)
STORES = {
    "ssd": (image("a.ssd", write_ssd(Disc.of(BOTH))), {*BOTH}, {NEW, OTHER}),
    "dsd": (image("a.dsd", write_dsd(Disc.of(BOTH))), {*BOTH}, {NEW, OTHER}),
    "watford": (image("a.ssd", watford_image([OLD], [OTHER])), {*BOTH}, {NEW, OTHER}),
    "uef": (image("a.uef", gzip.compress(write_uef(Tape(BOTH)))), {*BOTH}, {NEW, OTHER}),
    "folder-save": (folder(), {*BOTH}, {NEW, OTHER}),
    "folder-add": (folder(file=RENAMED), {*BOTH}, {*BOTH, RENAMED}),
    "folder-rename": (folder(file=RENAMED, instead_of=OLD.name), {*BOTH}, {RENAMED, OTHER}),
    "folder-delete": (folder(file=None, instead_of=OLD.name), {*BOTH}, {OTHER}),
    "first-copy": (copy([]), {OLD}, {OLD, NEW}),
    "later-copy": (copy([OTHER]), {*BOTH}, {*BOTH, NEW}),
    "output": (kept_output, {b"his own"}, {b"his own", b"ours"}),
    "saved-game": (saved_game(b"old", b"new"), {b"old"}, {b"new"}),
    "game-over": (saved_game(b"old", None), {b"old"}, set()),
    "second-copy": (saved_game(b"old", b"new", b"theirs"), {b"theirs"}, {b"theirs", b"new"}),
    "knock": (knock_results, 10, 11),
    "counts": (kiosk_counts, 10, 11),
    "preferences": (preferences, "draw", "stud"),
    "machine-state": (machine_state, 0, 1),
    "results": (scored(1, hands_in_results), 1, 2),
    "past-game-begun": (scored(0, hands_in_past_games), 0, 1),
    "past-game-added-to": (scored(1, hands_in_past_games), 1, 2),
}


def litter(place):
    files = [path for path in place.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return [path for path in files if path.suffix == ".part" or not path.stat().st_size]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("mishap", [fail, kill])
@pytest.mark.parametrize("name", STORES)
def test_a_store_is_old_or_new_whenever_its_writer_stops(name, mishap, tmp_path, monkeypatch):
    store, old, new = STORES[name]
    if Random(name).random() < 0.5:  # as on macOS and Windows
        monkeypatch.setattr(safe_files, "_open_nameless", lambda folder: None)
    found = []
    for place, contents in at_every_step(mishap, store, tmp_path):
        found.append(contents)
        assert contents in (old, new)
        if mishap is kill:  # the next writer clears up
            for draft in litter(place):
                safe_files.write_atomically(draft.with_name("next"), b"next")
        assert not litter(place)
    assert len(found) > (4 if new else 2)  # removing takes fewer steps
    assert found[-1] == new


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("mishap", [fail, kill])
def test_a_record_keeps_the_earlier_one_and_all_but_its_last_line(mishap, tmp_path):
    earlier, lines = b"earlier", b'{"first": 1}\n{"second": 2}\n'
    found = [contents for _, contents in at_every_step(mishap, record, tmp_path)]
    for contents in found:
        assert earlier in contents
        assert all(lines.startswith(new) and b"\n" in new for new in contents - {earlier})
    assert (found[0], found[-1]) == ({earlier}, {earlier, lines})


@pytest.mark.parametrize("name", [name for name in STORES if name.startswith("folder")])
def test_the_next_save_to_a_folder_finishes_one_that_was_stopped(name, tmp_path):
    later = BbcFile("$.LATER", b"later")
    for place, contents in at_every_step(fail, STORES[name][0], tmp_path):
        save(open_media(place, write=True), later)
        assert files_in(place) == contents | {later}
        assert len(list(place.iterdir())) == 2 * len(contents | {later})
