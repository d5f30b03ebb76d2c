"""The cross-check can fail: a fault planted in the BASIC source is caught, and named."""

import shlex

from beebpoker.commands.compare import DEFAULT_HANDS
from beebpoker.core.request import Request
from beebpoker.core.trials import Trial
from beebpoker.games.betting.cross_check.comparison import BettingCrossCheck
from pokerref.events import Game
from tests.beebpoker.compare.rare import (
    ace_to_five,
    dealt_ace_to_five,
    first_trial_with,
    odd_pound,
    won_by_a_kicker,
)
from tests.beebpoker.shell import beebpoker


def first_difference(build, case=None):
    game = Game(build.name)
    trial = first_trial_with(game, case) if case else Trial(20, 1, 3)
    return BettingCrossCheck(game, Request(), build).run(trial).difference


def test_a_wrong_kicker(plant):
    right = "sorted%?place% MOD 64 DIV 4"
    wrong = f"({right} EOR -15 * (place% > 1 AND size% = 5))"  # in up cards it would change a bet
    build = plant("stud", "shared/cards.bas", right, wrong)
    assert " won £" in first_difference(build, won_by_a_kicker).engine


def test_ace_to_five_as_a_straight(plant):
    right = "?sorted% DIV 4 - sorted%?4 DIV 4 = 4"
    build = plant("draw", "shared/cards.bas", right, f"{right} OR ?sorted% > 47 AND sorted%?1 < 16")
    outcome = BettingCrossCheck(Game.DRAW, Request(), build).run(
        first_trial_with(Game.DRAW, ace_to_five)
    )
    assert outcome.difference
    assert dealt_ace_to_five(outcome.hand)


def test_a_lost_odd_pound(plant):
    right = "cash%(seat%) = cash%(seat%) + share%"
    wrong = f"{right} + (share% * winners% > prize%) * SGN winners%"
    difference = first_difference(plant("draw", "shared/showdown.bas", right, wrong), odd_pound)
    assert int(difference.engine) - int(difference.emulated) == 1


def test_a_plain_compare_catches_a_side_pot_that_takes_too_much(plant):
    right = "taken% = FNmin(smallest_stake%, staked%(seat%))"
    build = plant("stud", "shared/showdown.bas", right, "taken% = staked%(seat%)")
    outcome = BettingCrossCheck(Game.STUD, Request(), build).run(Trial(DEFAULT_HANDS, 1))
    assert " won £" in outcome.difference.engine


def test_a_wrong_limit(plant):
    difference = first_difference(plant("draw", "draw/main.bas", "= limit%", "= limit% + 1"))
    assert "£100" in difference.engine
    assert "£101" in difference.emulated


def test_an_opponent_that_peeks(plant):
    right = "total% = FNwanted_bet"
    wrong = f"{right} : IF ?hands% > ?hand% THEN total% = FOLD"
    difference = first_difference(plant("stud", "shared/betting.bas", right, wrong))
    assert difference.emulated.endswith(("Folded", "Check"))


def test_a_card_drawn_wrongly_though_it_is_right_in_memory(plant):
    build = plant(
        "stud", "shared/table.bas", "hand%?place% OR hidden%", "hand%?place% OR hidden% OR 1"
    )
    assert "cards on screen" in first_difference(build).what


def test_a_program_that_hangs(plant):
    build = plant("stud", "stud/main.bas", "IF ante% THEN PROCantes", "REPEAT UNTIL FALSE")
    assert first_difference(build).what == "the next prompt"


def test_a_difference_is_status_1_with_the_hand_and_a_command_that_shows_it_again(plant):
    build = plant("stud", "stud/main.bas", "bet% + pot%", "bet% + pot% + (pot% > 40)")
    outcome = beebpoker("compare", "stud", "--level", 2, "--from", build.source)
    assert outcome.status == 1
    assert "You ante £" in outcome.out
    _, *arguments = shlex.split(outcome.out.split("To see it again: ")[1])
    assert beebpoker(*arguments) == outcome
