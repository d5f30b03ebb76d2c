from pokerref.knock.ledger import Ledger
from pokerref.knock.levels import LEVELS
from pokerref.knock.survey import source, survey


def test_the_survey_writes_source_that_gives_back_its_tables():
    lore, written = survey(rounds=(20,)), {}
    exec(source(lore), written)
    assert vars(written["LORE"]) == vars(lore)
    assert all(list(row) == sorted(row) and len(row) == len(LEVELS) for row in lore.worth)


def test_neighbours_are_pooled_where_a_better_chance_won_less():
    ledger = Ledger()
    for _ in range(10_000):
        ledger.note(("waiting", 1, 1), 1.4)
        ledger.note(("waiting", 1, 2), 1.0)
    assert ledger.lore().waiting[1][1:3] == (120, 120)
