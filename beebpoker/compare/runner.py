"""Runs a comparison in parts, on every core."""

from contextlib import closing
from itertools import pairwise

from beebpoker.core.scene import Frame
from beebpoker.core.trials import CrossCheck, Outcome, Trial
from beebpoker.core.workers import on_every_core, progress_bar

PART = 100  # hands from one loading of the tape


def parts_of(whole: Trial) -> list[Trial]:
    """The first has the seed itself, so that any one can be played again on its own.

    It alone is timed, which is slow.
    """
    parts = list(whole._replace(timed=0).parts(PART))
    later = (part._replace(seed=before.seed) for before, part in pairwise(parts))
    return [whole._replace(hands=parts[0].hands), *later]


def compare(check: CrossCheck, whole: Trial) -> Outcome:
    """On a difference, its `trial` is the shortest one that shows it."""
    total = Outcome(whole)
    outcomes = on_every_core(check.run, parts_of(whole))
    with progress_bar("Comparing", whole.hands) as advance, closing(outcomes):
        for outcome in outcomes:
            total.met.update(outcome.met)
            total.cycles_at.update(outcome.cycles_at)
            total.ran |= outcome.ran
            advance(outcome.met["hands"])
            if outcome.difference:
                total.trial = outcome.trial._replace(hands=outcome.met["hands"] + 1)
                total.difference, total.hand = outcome.difference, outcome.hand
                break
    return total


def screens_at_the_difference(check: CrossCheck, trial: Trial) -> tuple[Frame, Frame]:
    """The BBC's and the native table's, found by playing it again side by side."""
    pair = check.pair(trial)
    while pair.ready and pair.outcome().met["hands"] < trial.hands:
        pair.give_script_key()
        pair.hurry()
    return pair.machine.frame(), pair.table.frame()
