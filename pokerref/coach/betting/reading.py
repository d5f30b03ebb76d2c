"""How the player's hand stands against those that his rivals' bets and draws suggest."""

from typing import NamedTuple

import numpy as np

from pokerref.coach.betting import draw_deals, stud_deals
from pokerref.coach.betting.deals import random_for
from pokerref.coach.betting.situation import Action, Situation
from pokerref.events import HUMAN, Game
from pokerref.ranking import Strength

GUESSES = 2000
_UNLIKELY = 0.3  # the share of a rival's hands that are worse than what he "probably" has


class Reading(NamedTuple):
    chance: float  # that no rival holds better
    rival: int  # the likeliest to
    probably: Strength  # the least that he probably holds


def read(situation: Situation, action: Action) -> Reading:
    """Of the hands as they are. At the draw it is of those after it, so the `action` counts."""
    random = random_for(situation, GUESSES)
    if situation.view.game is Game.STUD:
        held = stud_deals.held(situation, random, GUESSES)
    else:
        held = draw_deals.DrawDeals(situation, random, GUESSES).held(action)
    better = held > held[HUMAN]
    rival = max(situation.view.rivals, key=lambda seat: better[seat].sum())
    probably = int(np.sort(held[rival])[int(_UNLIKELY * GUESSES)])
    return Reading(1 - float(better.any(axis=0).mean()), rival, probably)
