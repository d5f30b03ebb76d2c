"""The scripted players of Draw and Stud. They see what a human would see, and no more."""

from enum import IntEnum
from random import Random

from pokerref.betting import Options
from pokerref.cards import ACE, HAND_SIZE, JACK, KING
from pokerref.events import HUMAN, Game
from pokerref.hand import HANDS, Hand, View
from pokerref.odds import equity
from pokerref.opponents.discards import discards, odd_card
from pokerref.opponents.players import legal_move
from pokerref.ranking import Category, at_least, strength_so_far

FOLD = 0  # or check, when that is free
THE_MOST = 1000
VALUE_BET = {Game.DRAW: 0.75, Game.STUD: 0.58}  # the equity at which the shark raises


class Holding(IntEnum):
    """A hand as a beginner classes it."""

    NOTHING = 0
    HOPE = 1  # an ace or four to a flush or straight in Draw; a king or an ace in Stud
    SMALL_PAIR = 2
    BIG_PAIR = 3  # jacks or better
    TWO_PAIRS = 4
    BETTER = 5


def holding_of(view: View) -> Holding:
    strength = strength_so_far(view.cards)
    for floor, holding in (
        (at_least(Category.THREE_OF_A_KIND), Holding.BETTER),
        (at_least(Category.TWO_PAIRS), Holding.TWO_PAIRS),
        (at_least(Category.ONE_PAIR, JACK), Holding.BIG_PAIR),
        (at_least(Category.ONE_PAIR), Holding.SMALL_PAIR),
        (at_least(Category.HIGH_CARD, ACE if view.game is Game.DRAW else KING), Holding.HOPE),
    ):
        if strength >= floor:
            return holding
    may_draw = view.game is Game.DRAW and view.round == 0
    return Holding.HOPE if may_draw and odd_card(view.cards) is not None else Holding.NOTHING


def is_last_round(view: View) -> bool:
    return view.round == HANDS[view.game].rounds - 1


def beaten_by_a_pair_on_show(view: View) -> bool:
    showing = max(strength_so_far(view.up_cards[rival]) for rival in view.rivals)
    return showing > strength_so_far(view.cards) and showing >= at_least(Category.ONE_PAIR)


class Strategy:
    def __init__(self, random: Random) -> None:
        self.random = random

    def bet(self, view: View, options: Options) -> int:
        """The total it wants to have bet in this round. The nearest legal move is made."""
        raise NotImplementedError

    def discard(self, view: View) -> tuple[int, ...]:
        return discards(view.cards)

    def take_turn(self, hand: Hand) -> None:
        view, options = hand.view(HUMAN), hand.options
        if options is None:
            hand.draw(self.discard(view))
        else:
            hand.act(*legal_move(self.bet(view, options), view.bet, options))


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
        return THE_MOST if is_last_round(view) else view.bet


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
    least_bet = 10  # or a tenth of the limit, where there is one

    def bet(self, view: View, options: Options) -> int:
        rivals = len(view.rivals)
        raises = sum(view.raises[rival] for rival in view.rivals)
        chance = equity(view, self.samples) ** (1 + self.respect * raises / rivals)
        bluffing = not view.bet and chance > 0 and self.random.random() < self.bluffs / rivals
        if chance > VALUE_BET[view.game] or bluffing:
            limit = view.stakes.limit
            return view.bet + max(view.pot, limit // 10 if limit else self.least_bet)
        return view.bet if chance * (view.pot + options.to_call) > options.to_call else FOLD


class Wary(Strategy):
    """Raises the most, but folds when a pair on show beats it."""

    def bet(self, view: View, options: Options) -> int:
        return FOLD if beaten_by_a_pair_on_show(view) else THE_MOST


class Bully(Strategy):
    """Bets the most with no pair. With a pair, check-raises £1 early and the most late."""

    def bet(self, view: View, options: Options) -> int:
        if beaten_by_a_pair_on_show(view):
            return FOLD
        if holding_of(view) < Holding.SMALL_PAIR:
            return FOLD if view.bet else THE_MOST
        if not view.bet:
            return FOLD
        return THE_MOST if is_last_round(view) else view.bet + 1


class Steady(Strategy):
    """A sensible beginner, who bets and calls by the class of his hand alone."""

    # By holding, in tenths of a big bet: what he bets, and the most that he calls.
    early = ((0, 1), (0, 3), (1, 5), (2, 10), (4, 50), (8, 50))
    last = ((0, 0), (0, 1), (0, 3), (2, 6), (4, 50), (8, 50))
    big_bet_in_stud = 20

    def bet(self, view: View, options: Options) -> int:
        holding = holding_of(view)
        if view.game is Game.STUD and Holding.SMALL_PAIR <= holding < Holding.BETTER:
            holding = Holding(holding + 1)  # with no draw, a pair is worth more
        bets, calls = (self.last if is_last_round(view) else self.early)[holding]
        tenth = (view.stakes.limit or self.big_bet_in_stud) // 10
        return max(bets * tenth, view.bet) if view.bet <= calls * tenth else FOLD


STRATEGIES: dict[str, type[Strategy]] = {
    "caller": Caller,
    "maniac": Maniac,
    "random": Haphazard,
    "bluffer": Bluffer,
    "rock": Rock,
    "shark": Shark,
    "wary": Wary,
    "bully": Bully,
    "steady": Steady,
}
