"""The five opponents at a table, and what they remember."""

from collections.abc import Mapping, Sequence

from pokerref.betting import Options
from pokerref.events import HUMAN, Game, Move
from pokerref.hand import MAX_SEATS, Hand, View
from pokerref.opponents import judgement, tables
from pokerref.opponents.discards import discards, odd_card
from pokerref.opponents.weights import STYLES, Weights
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


def threat_from_rivals(weights: Weights, view: View) -> int:
    """What their draws or their up cards say."""
    if view.game is Game.DRAW:
        counts = [view.drawn[rival] for rival in view.rivals]
        return sum([weights.drawn[count] for count in counts if count is not None])
    now, strength = weights.rounds[view.round], strength_so_far(view.cards)
    boards = [view.up_cards[rival] for rival in view.rivals]
    return sum([judgement.board_threat(now, strength, strength_so_far(b), len(b)) for b in boards])


class Opponents:
    """Every seat but the human's, for one game."""

    def __init__(self, game: Game, rnd: Rnd, weights: Weights | None = None) -> None:
        self._rnd = rnd
        self._weights = weights or WEIGHTS[game]
        self._wildness = [[0] * MAX_SEATS for _ in self._weights.rounds]
        self._heat = [0] * MAX_SEATS

    @property
    def memory(self) -> dict[str, list[int]]:
        """What they have noticed of each seat."""
        wildness = {f"wildness {number}": row for number, row in enumerate(self._wildness, 1)}
        return {"heat": self._heat, **wildness}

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
                hand.draw(discards(view.cards))
            else:
                self.watch(hand, *legal_move(self.decide(view, options), view.bet, options))
        if hand.turn is None:
            self._heat = [0] * MAX_SEATS

    def decide(self, view: View, options: Options) -> int:
        """The total that this seat wants to have bet in the round."""
        weights, owed = self._weights, options.to_call
        now, style = weights.rounds[view.round], STYLES[view.seat - 1]
        mood = self._rnd.below(judgement.MOODS)
        dice = self._rnd.below(judgement.DICE * len(view.rivals))
        worth, threat = worth_of_hand(weights, view), threat_from_rivals(weights, view)
        score = judgement.score_of(style, worth, threat, mood)
        pressure = sum([judgement.pressure_from(now, self._heat[rival]) for rival in view.rivals])
        if not judgement.will_call(weights, now, score, pressure, owed, view.pot):
            return 0
        if judgement.will_raise(now, style, score, pressure, owed, dice):
            return view.bet + judgement.raise_by(now, style, view.pot, dice)
        return view.bet

    def watch(self, hand: Hand, move: Move, total: int = 0) -> None:
        """Make a move for whoever is to speak, the human too, and take note of it."""
        wildness, bet, pot = self._wildness[hand.round], hand.betting.bet, hand.betting.pot
        acted = hand.act(move, total)
        seat, weights = acted.seat, self._weights
        force = judgement.force_of(weights, max(acted.total - bet, 0), pot + acted.paid)
        self._heat[seat] = judgement.heat_after(weights, self._heat[seat], force, wildness[seat])
        wildness[seat] = judgement.wildness_after(wildness[seat], force)
