"""Hands of Draw or Stud, each from fresh stacks, against opponents who keep what they learn."""

from collections.abc import Iterator

from beebpoker.arena.strategies import Strategy
from pokerref.events import HUMAN, Acted, Game, Move
from pokerref.hand import HANDS, Hand
from pokerref.opponents import Opponents
from pokerref.opponents.players import legal_move
from pokerref.rnd import Rnd
from pokerref.stakes import stakes_of
from pokerref.stock import ShuffledStock


def sitting(game: Game, strategy: Strategy, level: int, hands: int, seed: int) -> Iterator[Hand]:
    rnd = Rnd(seed)
    opponents, stock = Opponents(game, rnd), ShuffledStock(rnd)
    cash = [stakes_of(game).cash] * (level + 1)
    for _ in range(hands):
        yield play_out(HANDS[game](cash, stock), strategy, opponents)


def play_out(hand: Hand, strategy: Strategy, opponents: Opponents) -> Hand:
    while hand.turn is not None:
        view, options = hand.view(HUMAN), hand.options
        if options is None:
            opponents.watch_draw(hand, strategy.discard(view))
        else:
            opponents.watch(hand, *legal_move(strategy.bet(view, options), view.bet, options))
        opponents.play(hand)
    return hand


def winnings(hand: Hand, seat: int = HUMAN) -> int:
    return hand.betting.cash[seat] - hand.stakes.cash


def contested(hand: Hand) -> bool:
    """Somebody bet and somebody called."""
    return any(isinstance(event, Acted) and event.move is Move.CALL for event in hand.events)
