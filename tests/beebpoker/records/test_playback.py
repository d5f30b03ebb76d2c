import shutil

import pytest

from beebpoker.core.request import Request, Side
from beebpoker.games.betting import emulated_replay
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import source_folder
from beebpoker.games.betting.program.screen import read_screen
from beebpoker.games.registry import GAMES
from beebpoker.hosts.window import host
from beebpoker.records.file_journal import FileJournal
from beebpoker.screens.playback import scene
from pokerref.cards import parse_cards
from pokerref.events import Move
from pokerref.hand import StudHand
from pokerref.stock import StackedStock
from tests.beebpoker.desk import Desk
from tests.beebpoker.records.playing import sample
from tests.beebpoker.shell import beebpoker
from tests.beebpoker.starting import read_record


def replay_show(record, side=None):
    return scene.replay_show(record, Side(side or record.header.side))


def watching(game, side=None):
    return Desk(replay_show(read_record(sample(game)), side))


def cash_on_view(playback):
    driver = playback.driver
    driver.view.finish()
    if isinstance(driver, emulated_replay.EmulatedReplay):
        return [seat.cash for seat in read_screen(driver.machine.memory).seats]
    return [seat.cash for seat in driver.view.stage.table.seats]


def let_pass(desk, seconds):
    for _ in range(seconds * 20):
        desk.show.scene.advance(0.05)
    desk.tick()


@pytest.mark.parametrize(("game", "emulated"), [("draw", True), ("stud", False)])
def test_a_record_plays_on_the_side_that_made_it(game, emulated, monkeypatch):
    shows = []
    monkeypatch.setattr(host.Window, "play", lambda _, show: shows.append(show))
    beebpoker("replay", sample(game))
    driver = shows[0].scene.driver
    assert isinstance(driver, emulated_replay.EmulatedReplay) == emulated


@pytest.mark.parametrize("side", ["emulated", "native"])
def test_the_arrows_step_by_move_and_by_hand(side):
    with watching("stud", side) as desk:
        playback = desk.show.scene
        for key, caption, cash in [
            ("right", "You check", [98, 98, 98]),
            ("right", "Ada bets £6", [98, 92, 98]),
            ("left", "You check", [98, 98, 98]),
            ("down", "The deal", [90, 108, 96]),
            ("left", "You fold", [92, 110, 98]),
            ("up", "The deal", [98, 98, 98]),
        ]:
            desk.press(key)
            assert (playback.caption, cash_on_view(playback)) == (caption, cash)
        desk.press("escape")
        assert desk.player.finished


@pytest.mark.parametrize(("game", "side"), [("stud", "emulated"), ("stud", None), ("knock", None)])
def test_it_plays_by_itself_to_the_end_unless_paused(game, side):
    with watching(game, side) as desk:
        playback = desk.show.scene
        desk.press(" ")
        let_pass(desk, 10)
        assert (playback.hand, playback.step) == (0, 0)
        desk.press("end")
        desk.press(" ")
        let_pass(desk, 60)
        assert playback.at_end
        assert not playback.view.busy
        assert playback.driver.fault is None


def test_a_step_back_on_the_6502_runs_only_that_step_again(monkeypatch):
    playback = replay_show(read_record(sample("draw")), "emulated").scene
    pictures, performed, driver = [], [], playback.driver
    for _ in range(8):
        playback.press("right")
        driver.view.finish()
        pictures.append(driver.machine.memory[0x3000:0x8000])
    perform = driver.show
    monkeypatch.setattr(driver, "show", lambda step: performed.append(step) or perform(step))
    playback.press("left")
    assert (len(performed), driver.fault) == (1, None)
    assert driver.machine.memory[0x3000:0x8000] == pictures[-2] != pictures[-1]


def test_the_buttons_under_the_picture_can_be_clicked():
    with watching("knock") as desk:
        width, height = desk.window.display.size
        desk.click((width * 50 // 100, height * 96 // 100))
        assert desk.show.scene.paused
        assert desk.show.scene.caption == "Lil takes the queen of diamonds for the seven of spades"


def test_the_6502_shows_the_recorded_cards():
    with watching("stud", "emulated") as desk:
        desk.show.scene.driver.view.finish()
        seats = read_screen(desk.show.scene.driver.machine.memory).seats
    jack, other_jack, seven, three = parse_cards("Jh Jd 7h 3s")
    assert [list(seat.cards) for seat in seats] == [
        [jack, other_jack],
        [None, seven],
        [None, three],
    ]


@pytest.fixture
def change_source(tmp_path, monkeypatch):
    def change(game, file, old, new):
        source = shutil.copytree(source_folder(), tmp_path / "source")
        text = (source / file).read_text(encoding="utf-8")
        assert old in text
        (source / file).write_text(text.replace(old, new), encoding="utf-8")
        build = build_game(game, source, replacements="replay.bas")
        monkeypatch.setattr(emulated_replay, "replay_build", lambda *_: build)

    return change


def test_other_opponents_on_the_6502_replay_it_all_the_same(change_source):
    change_source("draw", "shared/opponents.bas", "DEF FNwanted_bet", "DEF FNwanted_bet : = FOLD")
    assert beebpoker("replay", sample("draw"), "--headless", "--emulated").status == 0


def test_the_6502_replays_side_pots(tmp_path):
    cash, file = [20, 80, 200], tmp_path / "side-pots.jsonl"
    hand = StudHand(cash, StackedStock(parse_cards("As Ks 2c Ah Kh 3d 9c 8c 4h 7d 6d Js 5s 5c Qd")))
    while hand.options:
        hand.act(Move.CALL if hand.options.no_raise else Move.RAISE, hand.options.most)
    assert hand.betting.cash == [60, 120, 120]
    play = FileJournal(GAMES["stud"], Request(seed=1, side=Side.NATIVE, record=file)).start()
    play.journal.note(hand.events)
    play.close()
    with Desk(replay_show(read_record(file), "emulated")) as desk:
        while not desk.show.scene.at_end:
            desk.press("right")
        assert cash_on_view(desk.show.scene) == [60, 120, 120]


def test_other_rules_on_the_6502_are_not_passed_off_as_the_record(change_source):
    change_source("stud", "settings.bas", "STUD_ANTE = 2", "STUD_ANTE = 3")
    outcome = beebpoker("replay", sample("stud"), "--headless", "--emulated")
    assert outcome.status == 2
    assert "hand 1: The BASIC program's rules are not those of the record" in outcome.err


def test_knock_has_no_6502_side():
    outcome = beebpoker("replay", sample("knock"), "--emulated")
    assert outcome.status == 2
    assert "native only" in outcome.err


def panel_text(desk):
    desk.tick(0.1)
    return "\n".join(desk.window.display.dock.panel.sheet.lines)


def test_the_look_inside_stays_as_it_was_set_from_hand_to_hand():
    with watching("draw", "emulated") as desk:
        desk.shortcut("i")
        desk.shortcut("g")
        desk.press("down")
        machine = desk.show.scene.driver.machine
        stopped_at = machine.cycles
        desk.wait(0.2)
        desk.shortcut("o")
        assert 0 < machine.cycles - stopped_at < 40_000
        assert f"{machine.cycles:,} cycles" in panel_text(desk)


def test_the_look_inside_shows_the_source_and_masks_the_hidden_cards():
    with watching("stud", "emulated") as desk:
        desk.press(" ")
        desk.show.scene.driver.view.finish()
        desk.shortcut("i")
        masked = panel_text(desk)
        assert "replay.bas  FNcue" in masked
        assert "Ada   •• 7♥" in masked
        assert "card% ••" in "".join(desk.shortcut("d") or panel_text(desk) for _ in range(8))
        desk.shortcut("x")
        assert "Ada   A♦ 7♥" in panel_text(desk)
