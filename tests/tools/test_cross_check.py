"""The proof of the cross-check: its mutants, and its count of statements."""

import pytest

from bbc.cruncher.errors import Place
from bbc.cruncher.lexer import tokens_of
from beebpoker.games.betting.program.files import shipped_game
from tools.cross_check import mutants
from tools.cross_check.long_run import run_by_a_changed_game, statements_of, text_of
from tools.cross_check.mutations import chosen, every_mutation

MUTATIONS = list(every_mutation(mutants.SEED))


def test_each_mutation_changes_one_token_and_every_kind_of_routine_has_some():
    for file, line, right, wrong in MUTATIONS:
        before, after = (
            [token.text for token in tokens_of(text, Place(file, line))] for text in (right, wrong)
        )
        changed = [pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]]
        # The lexer takes <= for two.
        assert len(changed) == 1 or abs(len(before) - len(after)) == 1, wrong
    files = {mutation.file for mutation in chosen(300, mutants.SEED)}
    assert files >= {f"shared/{name}.bas" for name in ("cards", "betting", "showdown", "opponents")}


@pytest.mark.parametrize(
    "right",
    ["stock_size% = stock_size% - 1", "pot% = pot% + amount%", "pot% = pot% - share%"],
)
def test_a_mutant_is_caught(right):
    mutation = next(each for each in MUTATIONS if each.right.strip() == right)
    assert mutants.fate(mutation) == mutants.PLAIN


def test_no_explanation_outlives_its_mutant():
    assert set(mutants.explanations()) <= set(map(str, MUTATIONS))


def test_the_statements_of_one_line_are_counted_apart():
    build = shipped_game("stud")
    named = statements_of(build)
    lines = (build.source / "shared/cards.bas").read_text(encoding="utf-8").splitlines()
    line = 1 + next(n for n, text in enumerate(lines) if "FOR card% = 0 TO 51 :" in text)
    assert sum(name[:2] == ("shared/cards.bas", line) for name in named) == 3


def test_a_changed_game_runs_the_guards_that_the_shipped_ones_never_need():
    run = run_by_a_changed_game(hands=3)
    bodies = {text_of(file, line) for file, line, place in run if place == 1}
    assert "IF pot_seen% = 0 THEN pot_seen% = 1" in bodies
    assert "IF total% < bet% AND to_call% = 0 THEN total% = bet%" in bodies
