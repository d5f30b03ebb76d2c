"""The pounds that each of the player's moves would win, on average, in the rest of the hand.

Every move is tried on the same few guessed deals, and the close ones on many more.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from pokerref.cards import HAND_SIZE
from pokerref.coach.betting.deals import random_for
from pokerref.coach.betting.draw_deals import DrawDeals
from pokerref.coach.betting.playouts import DICE, SPARE_DICE, Playouts
from pokerref.coach.betting.situation import Action, Bet, Change, Situation
from pokerref.coach.betting.stud_deals import StudDeals
from pokerref.coach.patterns import Floats
from pokerref.events import HUMAN, Game, Move
from pokerref.opponents.discards import discards

FOLD = Bet(Move.FOLD)
FEW_DEALS, MANY_DEALS = 400, 1600
MOST_CONTENDERS = 3  # besides the usual move
_TENTHS_OF_THE_LIMIT = 1, 4, 10
_QUARTERS_OF_THE_POT = 1, 2, 4
_TRIFLE = 0.02  # of the pot: a gain too small to look for

# In standard errors
_CLOSE = 2.0
_TO_PREFER_A_RAISE = 0.7
_TO_PREFER_AN_ODD_DRAW = 2.5


class Pricing(NamedTuple):
    pounds: dict[Action, float]  # the best first
    errors: dict[Action, float]  # the standard error of each one's distance from the best
    unanswered: float  # the chance that everybody folds to the best move

    @property
    def best(self) -> Action:
        return next(iter(self.pounds))


class _Trial:
    """Some actions, each tried on the same deals."""

    def __init__(self, situation: Situation, actions: Sequence[Action], count: int) -> None:
        view = situation.view
        random = random_for(situation, count)
        first = (StudDeals if view.game is Game.STUD else DrawDeals)(situation, random, count)
        played = [action for action in actions if action != FOLD]
        deals, numbers = first.after(played)
        playouts = Playouts(
            situation, deals, numbers, random.integers(DICE, size=count + SPARE_DICE)
        )
        if situation.options:
            playouts.bet([max(each.total, view.bet) for each in played if isinstance(each, Bet)])
        self.unanswered = dict(zip(played, playouts.unanswered.mean(axis=1).tolist(), strict=True))
        self.gains: dict[Action, Floats] = {FOLD: np.zeros(count)}
        self.gains.update(zip(played, playouts.finish(), strict=True))


def actions_in(situation: Situation) -> list[Action]:
    """The usual one first: to stay in, or to draw as the opponents do. Raises are a sample."""
    view, options = situation.view, situation.options
    if not options:
        every = (each for n in range(HAND_SIZE + 1) for each in combinations(range(HAND_SIZE), n))
        return list(map(Change, dict.fromkeys([discards(view.cards), *every])))
    if limit := view.stakes.limit:
        rises = [limit * tenths // 10 for tenths in _TENTHS_OF_THE_LIMIT]
    else:
        rises = [view.pot * quarters // 4 for quarters in _QUARTERS_OF_THE_POT]
    totals = {min(view.bet + max(rise, 1), options.most) for rise in rises if not options.no_raise}
    stay = Bet(Move.CALL if options.to_call else Move.CHECK)
    return [stay, FOLD, *(Bet(Move.RAISE, total) for total in sorted(totals))]


def price(situation: Situation, played: Action | None = None) -> Pricing:
    """A move that was `played` is priced too, but the rest stay as they would be without it."""
    actions = actions_in(situation)
    priced = list(dict.fromkeys([*actions, played or actions[0]]))
    trials = [_Trial(situation, priced, FEW_DEALS)]
    best = _best(situation, actions, trials)
    leads = {action: _lead(action, best, trials) for action in actions if action != best}
    trifle = _TRIFLE * situation.view.pot
    close = [action for action, (lead, error) in leads.items() if lead + _CLOSE * error > trifle]
    if close := sorted(close, key=lambda action: -leads[action][0])[:MOST_CONTENDERS]:
        contenders = list(dict.fromkeys([actions[0], best, *close]))
        trials.append(_Trial(situation, contenders + priced[len(actions) :], MANY_DEALS))
        best = _best(situation, contenders, trials)

    gain = max(_lead(best, FOLD, trials)[0], -_cost(situation, best))
    leads = {action: _lead(action, best, trials) for action in priced}
    pounds = {
        action: min(gain, max(gain + lead, -_cost(situation, action))) * (action != FOLD)
        for action, (lead, _) in leads.items()
    }
    in_order = sorted(pounds, key=lambda action: (action != best, -pounds[action]))
    return Pricing(
        {action: pounds[action] for action in in_order},
        {action: error for action, (_, error) in leads.items()},
        trials[-1].unanswered.get(best, 0),
    )


def _best(situation: Situation, actions: Sequence[Action], trials: Sequence[_Trial]) -> Action:
    """Of many moves, one will look best by luck. So the usual one must be clearly beaten."""
    usual = actions[0]
    caution = _TO_PREFER_A_RAISE if situation.options else _TO_PREFER_AN_ODD_DRAW
    # He can always fold later, so staying in never loses more than it costs.
    staying = max(_lead(usual, FOLD, trials)[0], -_cost(situation, usual))

    def worth(action: Action) -> float:
        if action in (usual, FOLD):
            return staying * (action == usual)
        return _lead(action, FOLD, trials)[0] - caution * _lead(action, usual, trials)[1]

    return max(actions, key=worth)


def _lead(action: Action, other: Action, trials: Sequence[_Trial]) -> tuple[float, float]:
    """How much more it won on the deals that both were tried on, and the standard error."""
    both = [each.gains for each in trials if action in each.gains and other in each.gains]
    leads = np.concatenate([gains[action] - gains[other] for gains in both])
    mean = float(leads.sum()) / len(leads)
    return mean, (max(float(leads @ leads) / len(leads) - mean**2, 0) / len(leads)) ** 0.5


def _cost(situation: Situation, action: Action) -> int:
    if not situation.options or not isinstance(action, Bet) or action == FOLD:
        return 0
    return max(situation.options.to_call, action.total - situation.view.bets[HUMAN])
