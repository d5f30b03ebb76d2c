"""The five opponents at a table. They remember nothing from one hand to the next."""

from collections.abc import Sequence

from pokerref.betting import Options
from pokerref.events import HUMAN, Game, Move
from pokerref.hand import Hand, View
from pokerref.opponents import tables
from pokerref.opponents.discards import discards
from pokerref.opponents.facts import Fact, facts_of
from pokerref.opponents.playbook import (
    SIZE_DICE,
    Choice,
    Playbook,
    odds_of,
    open_choices,
    raise_to,
)
from pokerref.rnd import Rnd


def playbook_for(game: Game, match: int | None = None) -> Playbook:
    if game is Game.STUD:
        return tables.STUD
    return tables.DRAW if match is None else tables.DRAW_MATCH


def legal_move(wanted: int, bet: int, options: Options) -> tuple[Move, int]:
    """The nearest legal thing to bringing one's bet to `wanted`."""
    if wanted > bet and options.no_raise is None:
        return Move.RAISE, min(wanted, options.most)
    if wanted < bet and options.to_call:
        return Move.FOLD, 0
    return Move.CALL, 0


def chances(playbook: Playbook, view: View, options: Options) -> dict[tuple[Move, int], float]:
    """Of each move that the opponent in this seat may make, with the total if it is a raise.

    To ask how he would play another hand, pass `view._replace(cards=...)`.
    """
    odds, pot = _odds_and_pot(playbook, view, options)
    found: dict[tuple[Move, int], float] = {}
    for choice in Choice:
        for dice in range(SIZE_DICE) if odds[choice] else ():
            move = legal_move(_total(playbook, view, choice, pot, dice), view.bet, options)
            found[move] = found.get(move, 0) + odds[choice] / sum(odds) / SIZE_DICE
    return found


class Opponents:
    """Every seat but the human's."""

    def __init__(self, game: Game, rnd: Rnd, match: int | None = None) -> None:
        self._rnd = rnd
        self._playbook = playbook_for(game, match)

    def play(self, hand: Hand) -> None:
        """Play on until it is the human's turn or the hand is over."""
        while (seat := hand.turn) is not None and seat != HUMAN:
            view, options = hand.view(seat), hand.options
            if options is None:
                hand.draw(discards(view.cards))
            else:
                hand.act(*legal_move(self.decide(view, options), view.bet, options))

    def decide(self, view: View, options: Options) -> int:
        """The total that this seat wants to have bet in the round."""
        odds, pot = _odds_and_pot(self._playbook, view, options)
        choice = _chosen(odds, self._rnd)
        dice = self._rnd.below(SIZE_DICE) if choice > Choice.CALL else 0
        return _total(self._playbook, view, choice, pot, dice)


def _odds_and_pot(playbook: Playbook, view: View, options: Options) -> tuple[list[int], int]:
    facts = facts_of(view, options, playbook.imagined_pot)
    choices = open_choices(facts[Fact.HOLDING], options.to_call, options.no_raise is None)
    return odds_of(playbook, view.seat, facts, choices), facts[Fact.POT]


def _chosen(odds: Sequence[int], rnd: Rnd) -> int:
    """Each choice in turn takes over with its share of the odds so far."""
    chosen = so_far = 0
    for choice, weight in enumerate(odds):
        so_far += weight
        if weight and rnd.below(so_far) < weight:
            chosen = choice
    return chosen


def _total(playbook: Playbook, view: View, choice: int, pot: int, dice: int) -> int:
    if choice <= Choice.CALL:
        return view.bet if choice == Choice.CALL else 0
    size = playbook.sizes[choice - Choice.SMALL_RAISE] + playbook.styles[view.seat - 1].swagger
    return raise_to(view.bet, pot, size + dice)
