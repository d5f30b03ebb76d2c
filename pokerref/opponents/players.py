"""The five opponents at a table."""

from collections.abc import Mapping, Sequence

from pokerref.betting import Options
from pokerref.events import HUMAN, Game, Move
from pokerref.hand import Hand, View
from pokerref.opponents import judgement, tables
from pokerref.opponents.discards import discards, odd_card
from pokerref.opponents.noticed import Noticed
from pokerref.opponents.weights import STYLES, Round, Weights
from pokerref.ranking import Category, strength_so_far
from pokerref.rnd import Rnd

WEIGHTS = {Game.DRAW: tables.DRAW, Game.STUD: tables.STUD}


def legal_move(wanted: int, bet: int, options: Options) -> tuple[Move, int]:
    """The nearest legal thing to bringing one's bet to `wanted`."""
    if wanted > bet and options.no_raise is None:
        return Move.RAISE, min(wanted, options.most)
    if wanted < bet and options.to_call:
        return Move.FOLD, 0
    return Move.CALL, 0


def worth_of_hand(weights: Weights, view: View) -> int:
    strength = strength_so_far(view.cards)
    may_draw = view.game is Game.DRAW and view.round == 0
    if may_draw and strength >> 20 == Category.HIGH_CARD and odd_card(view.cards) is not None:
        return weights.four_card_draw
    return judgement.worth_of(weights, strength)


def threat_from_boards(now: Round, view: View) -> int:
    strength = strength_so_far(view.cards)
    boards = [view.up_cards[rival] for rival in view.rivals]
    return sum([judgement.board_threat(now, strength, strength_so_far(b), len(b)) for b in boards])


def is_in_front(view: View) -> bool:
    showing = strength_so_far(view.up_cards[view.seat])
    return all(strength_so_far(view.up_cards[rival]) <= showing for rival in view.rivals)


class Opponents:
    """Every seat but the human's, for one game."""

    def __init__(self, game: Game, rnd: Rnd) -> None:
        self._rnd = rnd
        self._weights = WEIGHTS[game]
        self._noticed = Noticed(self._weights)

    @property
    def memory(self) -> dict[str, list[int]]:
        """What they have noticed of each seat."""
        return self._noticed.rows()

    def recall(self, memory: Mapping[str, Sequence[int]]) -> None:
        """Take up a `memory`. Other opponents may have left it: what does not fit is forgotten."""
        for name, row in self.memory.items():
            old = memory.get(name, ())
            if len(old) == len(row) and min(old) >= 0:
                row[:] = old

    def play(self, hand: Hand) -> None:
        """Play on until it is the human's turn or the hand is over."""
        while (seat := hand.turn) is not None and seat != HUMAN:
            view, options = hand.view(seat), hand.options
            if options is None:
                self.watch_draw(hand, discards(view.cards))
            else:
                self.watch(hand, *legal_move(self.decide(view, options), view.bet, options))
        if hand.turn is None:
            self._noticed.cool_off()

    def decide(self, view: View, options: Options) -> int:
        """The total that this seat wants to have bet in the round."""
        weights, owed, rivals = self._weights, options.to_call, view.rivals
        now, style = weights.rounds[view.round], STYLES[view.seat - 1]
        heat, folds = self._noticed.heat, self._noticed.folds[view.round]
        pressure = sum([judgement.pressure_from(now, heat[rival]) for rival in rivals])
        meekness = sum([judgement.meekness_of(folds[rival]) for rival in rivals])
        mood = self._rnd.below(judgement.MOODS)
        dice = self._rnd.below(judgement.dice_sides(len(rivals), meekness))
        score = judgement.score_of(style, *self._worth_and_threat(now, view), mood)
        if not judgement.will_call(weights, now, style, score, pressure, owed, view.pot):
            return 0
        if judgement.will_raise(now, style, score, pressure, owed, dice):
            return view.bet + judgement.raise_by(weights, now, style, view.pot, dice)
        return view.bet

    def watch(self, hand: Hand, move: Move, total: int = 0) -> None:
        """Make a move for whoever is to speak, the human too, and take note of it."""
        number, bet, pot = hand.round, hand.betting.bet, hand.betting.pot
        acted = hand.act(move, total)
        self._noticed.note_move(acted, number, bet, pot + acted.paid)

    def watch_draw(self, hand: Hand, places: Sequence[int]) -> None:
        """Change the cards of whoever is to draw, the human too, and take note of it."""
        seat = hand.turn
        hand.draw(places)
        assert seat is not None
        self._noticed.note_draw(seat, len(places))

    def _worth_and_threat(self, now: Round, view: View) -> tuple[int, int]:
        worth = worth_of_hand(self._weights, view)
        if view.game is Game.DRAW:
            return worth, view.round * sum(
                [self._noticed.draw_threat[rival] for rival in view.rivals]
            )
        threat = threat_from_boards(now, view)
        return judgement.stud_worth(now, worth, threat, is_in_front(view)), threat
