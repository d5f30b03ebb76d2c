"""The scripted players of Draw and Stud. They see what a human would see, and no more."""

from random import Random

from pokerref.betting import Options
from pokerref.cards import HAND_SIZE, JACK
from pokerref.events import Game
from pokerref.hand import HANDS, View
from pokerref.odds import equity
from pokerref.opponents.discards import discards
from pokerref.ranking import Category, at_least, strength_so_far

FOLD = 0  # or check, when that is free
THE_MOST = 1000
VALUE_BET = {Game.DRAW: 0.75, Game.STUD: 0.58}  # the equity at which the shark raises


class Strategy:
    def __init__(self, random: Random) -> None:
        self.random = random

    def bet(self, view: View, options: Options) -> int:
        """The total it wants to have bet in this round. The nearest legal move is made."""
        raise NotImplementedError

    def discard(self, view: View) -> tuple[int, ...]:
        return discards(view.cards)


class Caller(Strategy):
    """Always checks or calls."""

    def bet(self, view: View, options: Options) -> int:
        return view.bet


class Maniac(Strategy):
    """Always raises the most."""

    def bet(self, view: View, options: Options) -> int:
        return THE_MOST


class Haphazard(Strategy):
    """Folds, calls or raises with equal chances, by any amount, and discards anything."""

    def bet(self, view: View, options: Options) -> int:
        total = self.random.randint(options.least, max(options.least, options.most))
        return self.random.choice([FOLD, view.bet, total])

    def discard(self, view: View) -> tuple[int, ...]:
        return tuple(self.random.sample(range(HAND_SIZE), self.random.randint(0, HAND_SIZE)))


class Bluffer(Strategy):
    """Checks or calls early, and bets the most in the last round."""

    def bet(self, view: View, options: Options) -> int:
        return THE_MOST if view.round == HANDS[view.game].rounds - 1 else view.bet


class Rock(Strategy):
    """Bets the most with a very strong hand, and otherwise nothing."""

    def bet(self, view: View, options: Options) -> int:
        if view.game is Game.DRAW:
            floor = at_least(Category.THREE_OF_A_KIND)
        else:
            showing = [strength_so_far(view.up_cards[rival]) for rival in view.rivals]
            floor = max(at_least(Category.ONE_PAIR, JACK), *showing)
        return THE_MOST if strength_so_far(view.cards) >= floor else FOLD


class Shark(Strategy):
    """Weighs its Monte Carlo equity against the pot odds, bets for value, and bluffs a little."""

    samples = 200
    respect = 2.0  # a rival's raise counts as this many more rivals
    bluffs = 0.1  # how often it bets a poor hand at one rival
    least_bet = 10

    def bet(self, view: View, options: Options) -> int:
        rivals = len(view.rivals)
        raises = sum(view.raises[rival] for rival in view.rivals)
        chance = equity(view, self.samples) ** (1 + self.respect * raises / rivals)
        bluffing = not view.bet and chance > 0 and self.random.random() < self.bluffs / rivals
        if chance > VALUE_BET[view.game] or bluffing:
            return view.bet + max(view.pot, self.least_bet)
        return view.bet if chance * (view.pot + options.to_call) > options.to_call else FOLD


STRATEGIES: dict[str, type[Strategy]] = {
    "caller": Caller,
    "maniac": Maniac,
    "random": Haphazard,
    "bluffer": Bluffer,
    "rock": Rock,
    "shark": Shark,
}
