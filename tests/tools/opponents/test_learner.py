"""The solver and the attacker, on a game whose answers are known."""

import numpy as np
import pytest

pytest.importorskip("numba")

from pokerref.opponents.playbook import POINTS_TO_DOUBLE
from tests.tools.opponents import kuhn
from tools.opponents.learner import Learner, best_response, solve

VALUE = -1 / 18  # Kuhn, "A simplified two-person poker", 1950
EVERY_ROW = slice(None)


def chances_of_a_bet(points):
    lead = np.clip(points[:, kuhn.BET] - points[:, kuhn.PASS], -400, 400).astype(float)
    return 1 / (1 + 2 ** (-lead / POINTS_TO_DOUBLE))


def test_the_solver_finds_the_value_of_kuhn_poker_and_neither_player_can_be_exploited():
    learner = Learner(kuhn.KUHN, np.ones(kuhn.ROWS, np.float32), doubt=1, seed=1)
    bets = chances_of_a_bet(solve(learner, 0, 600_000, (0.1, 0.002), EVERY_ROW))
    assert kuhn.value(bets) == pytest.approx(VALUE, abs=0.002)
    assert kuhn.best_reply(bets, 0) == pytest.approx(VALUE, abs=0.005)
    assert kuhn.best_reply(bets, 1) == pytest.approx(VALUE, abs=0.005)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_attacker_wins_what_the_best_of_all_strategies_wins(seed):
    rates = np.zeros(kuhn.ROWS, np.float32)
    rates[kuhn.rows_of(0)] = 1
    learner = Learner(kuhn.KUHN, rates, doubt=1, seed=seed)
    learner.points[kuhn.rows_of(1), kuhn.BET] = np.random.default_rng(seed).uniform(-8, 8, 6)
    most = kuhn.best_reply(chances_of_a_bet(learner.points), 0)
    assert most > VALUE + 0.1
    best_response(learner, 0, 100_000, kuhn.rows_of(0))
    assert kuhn.value(chances_of_a_bet(learner.points)) == pytest.approx(most, abs=0.002)
    assert learner.play(0, 100_000)[:, 0].mean() == pytest.approx(most, abs=0.02)
