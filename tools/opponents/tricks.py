"""Tricks that fit in a sentence, to try on the opponents."""

from collections.abc import Callable
from random import Random

from pokerref.betting import Options
from pokerref.cards import KING, rank_of
from pokerref.events import Game
from pokerref.hand import View
from pokerref.ranking import strength_so_far
from pokerref.strategies import (
    FOLD,
    THE_MOST,
    Holding,
    Strategy,
    beaten_by_a_pair_on_show,
    holding_of,
    is_last_round,
)


def _is_made(view: View, steps_up: int = 0) -> bool:
    """In Stud a pair that the up cards do not beat; in Draw, jacks or better."""
    least = Holding.SMALL_PAIR if view.game is Game.STUD else Holding.BIG_PAIR
    return holding_of(view) >= least + steps_up and not beaten_by_a_pair_on_show(view)


def _leads(view: View, hidden: bool) -> bool:
    """He beats every rival's up cards: with his whole hand, or with his own up cards."""
    own = strength_so_far(view.cards if hidden else view.up_cards[view.seat])
    return all(own > strength_so_far(view.up_cards[rival]) for rival in view.rivals)


def _call_if_made(view: View) -> int:
    return view.bet if _is_made(view) else FOLD


def _seen_a_raise(view: View) -> bool:
    return any(view.raises[rival] for rival in view.rivals)


Bet = Callable[[View], int]
BOTH_GAMES: dict[str, Bet] = {
    "always raise £1": lambda v: v.bet + 1,
    "always raise half the pot": lambda v: v.bet + 1 + v.pot // 2,
    "check-raise everything": lambda v: THE_MOST if v.bet else FOLD,
    "bet, but fold to a raise": lambda v: FOLD if v.bet else THE_MOST,
    "bet £1, but fold to a raise": lambda v: FOLD if v.bet else 1,
    "bet, and call a raise if made": lambda v: _call_if_made(v) if v.bet else THE_MOST,
    "bet until they raise": lambda v: _call_if_made(v) if _seen_a_raise(v) else THE_MOST,
    "bet once they have checked": lambda v: (
        THE_MOST if v.round and not _seen_a_raise(v) else _call_if_made(v)
    ),
    "the most early, then give up": lambda v: THE_MOST if not v.round or _is_made(v) else FOLD,
    "the most if made, else fold": lambda v: THE_MOST if _is_made(v) else FOLD,
    "the most if made, else call": lambda v: THE_MOST if _is_made(v) else v.bet,
    "fold all but top hands": lambda v: THE_MOST if _is_made(v, 1) else FOLD,
    "trap if made, else fold": lambda v: (
        (THE_MOST if is_last_round(v) else v.bet) if _is_made(v) else FOLD
    ),
}
STUD_ONLY: dict[str, Bet] = {
    "the most while ahead": lambda v: THE_MOST if _leads(v, hidden=True) else FOLD,
    "the most with the best up cards": lambda v: (
        THE_MOST if _leads(v, hidden=False) else _call_if_made(v)
    ),
    "call while ahead, bet if made": lambda v: (
        (THE_MOST if _is_made(v) else v.bet) if _leads(v, hidden=True) else FOLD
    ),
    "the most with a king or ace down": lambda v: (
        THE_MOST if rank_of(v.cards[0]) >= KING or _is_made(v) else FOLD
    ),
}
STANDING_PAT: dict[str, Bet] = {
    "stand pat and bet the most": lambda v: THE_MOST if is_last_round(v) else v.bet,
    "the most, stand pat, the most": lambda v: _call_if_made(v) if v.bet else THE_MOST,
}


class Trick(Strategy):
    def __init__(self, name: str, random: Random) -> None:
        super().__init__(random)
        self._bet = (BOTH_GAMES | STUD_ONLY | STANDING_PAT)[name]
        self._stands_pat = name in STANDING_PAT

    def bet(self, view: View, options: Options) -> int:
        return self._bet(view)

    def discard(self, view: View) -> tuple[int, ...]:
        return () if self._stands_pat else super().discard(view)


def tricks_for(game: Game) -> list[str]:
    return [*BOTH_GAMES, *(STUD_ONLY if game is Game.STUD else STANDING_PAT)]
