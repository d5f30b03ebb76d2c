"""Many guesses at how the hidden cards lie, each as likely as the rivals' bets make it."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

import numpy as np

from pokerref.cards import Cards
from pokerref.coach.betting.situation import Action, Situation, Tell
from pokerref.coach.patterns import Ints
from pokerref.events import Move
from pokerref.opponents.facts import Fact
from pokerref.opponents.players import chances, playbook_for

Facts: TypeAlias = dict[Fact, Ints | int]

# A record may come from other opponents, or a changed program: so no bet rules a hand out.
_ANY_SIZE = 1e-3
_ANY_MOVE = 1e-4


class Deals(Protocol):
    """The last axis of each array counts the deals. A seat that is out has strength 0."""

    @property
    def final(self) -> Ints:
        """Each seat's strength at the showdown."""

    def after(self, actions: Sequence[Action]) -> tuple["Deals", Ints]:
        """The deals that these lead to, and the number of each, by action and deal."""

    def facts(self, seat: int, round_: int, deals: Ints, rivals: Ints) -> Facts:
        """Those that depend on the cards. `rivals` has a bit for each."""


def random_for(situation: Situation, count: int) -> np.random.Generator:
    """The same advice every time, and the game's own random numbers are left alone."""
    return np.random.default_rng([count, *situation.view.cards, *situation.staked])


def likelihood(tell: Tell, match: int | None, cards: Cards) -> float:
    """That a rival who held these cards would have bet as he did."""
    playbook = playbook_for(tell.view.game, match)
    move = Move.CALL if tell.bet.move is Move.CHECK else tell.bet.move
    found = chances(playbook, tell.view._replace(cards=cards), tell.options)
    any_size = sum([chance for (each, _), chance in found.items() if each is move])
    return found.get((move, tell.bet.total), 0) + _ANY_SIZE * any_size + _ANY_MOVE
