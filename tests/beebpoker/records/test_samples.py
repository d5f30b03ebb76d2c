"""The samples of the newer formats open, with what was stored in them."""

import shutil

import pytest

from beebpoker.records.past_games import past_games
from beebpoker.records.preferences import preferences_file
from beebpoker.records.results_file import ResultsFile
from pokerref.cards import cards_text
from tests.beebpoker.desk import Desk
from tests.beebpoker.samples import sample
from tests.beebpoker.starting import STUD, game_show, read_record, table_of


@pytest.fixture
def plant(user_folder):
    def copy(name, target):
        (user_folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(sample(name), user_folder / target)

    return copy


@pytest.mark.parametrize("game", ["stud", "knock"])
def test_a_record_of_version_2_is_a_whole_match(game):
    record = read_record(sample(f"{game}-match-version-2.jsonl"))
    assert (record.header.match, len(record.hands), record.unfinished) == (2, 2, False)


@pytest.mark.parametrize("name", ["stud-match", "stud-native-match"])
def test_a_saved_match_of_version_2_resumes(plant, name):
    plant(f"{name}-version-2.json", f"{name}.json")
    offer = game_show("stud", native="native" in name, match=20)
    with Desk(offer) as desk:
        desk.press("\n")
    session = table_of(offer.sequel()).session
    assert (session.match, cards_text(session.hand.cards[0])) == (7, "Kd 8h")


def test_results_of_version_1(plant):
    plant("results-version-1.json", "results.json")
    tally = ResultsFile().of(STUD)["Level 3"]
    assert (tally.matches_won, tally.hands, tally.money) == (1, 2, 116)


def test_preferences_of_version_1(plant):
    plant("preferences-version-1.json", "preferences.json")
    chosen = preferences_file().read()
    assert (chosen.entry, chosen.native, chosen.match) == ("stud", True, True)


def test_a_past_game_of_version_1(plant):
    name = "past-games/2026-12-29-stud-4987a95f"
    plant("past-game-version-1.json", f"{name}.json")
    plant("stud-match-version-2.jsonl", f"{name}.jsonl")
    [past] = past_games()
    assert past.is_as_we_left_it
    assert past.summary.card.headline() == "You win the match!"
