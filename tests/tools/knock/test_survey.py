from pokerref.knock.grades import GRADES
from pokerref.knock.solo_odds_data import SOLO_ODDS
from tools.knock.counts import Counts
from tools.knock.survey import source, survey
from tools.knock.trials import trials


def test_the_survey_writes_source_that_gives_back_its_tables():
    experience, written = survey(rounds=(20,)), {}
    exec(source(experience), written)
    assert vars(written["EXPERIENCE"]) == vars(experience)
    assert all(list(row) == sorted(row) and len(row) == len(GRADES) for row in experience.worth)


def test_neighbours_are_pooled_where_a_better_chance_won_less():
    counts = Counts()
    for _ in range(10_000):
        counts.note(("waiting", 1, 1), 1.4)
        counts.note(("waiting", 1, 2), 1.0)
    assert counts.experience().waiting[1][1:3] == (120, 120)


def test_the_committed_solo_odds_are_what_the_trials_give():
    assert vars(trials()) == vars(SOLO_ODDS)
