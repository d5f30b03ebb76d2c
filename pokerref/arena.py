"""A scripted strategy in the human's seat at Draw or Stud, against the opponents."""

from collections.abc import Iterator

from pokerref.events import HUMAN, Acted, Game, Move
from pokerref.hand import HANDS, Hand
from pokerref.match import is_over
from pokerref.opponents import Opponents
from pokerref.rnd import Rnd
from pokerref.stakes import stakes_of
from pokerref.stock import ShuffledStock
from pokerref.strategies import Strategy


def single_hands(
    game: Game, strategy: Strategy, level: int, hands: int, seed: int, match: int | None = None
) -> Iterator[Hand]:
    """Each hand from fresh stacks, which are a match's if `match` is given."""
    rnd, stakes = Rnd(seed), stakes_of(game, match)
    opponents, stock = Opponents(game, rnd, match), ShuffledStock(rnd)
    cash = [stakes.cash] * (level + 1)
    for _ in range(hands):
        yield play_out(HANDS[game](cash, stock, stakes), strategy, opponents)


def whole_game(
    game: Game, strategy: Strategy, level: int, seed: int, match: int | None = None
) -> Iterator[Hand]:
    """From the real stacks, until the game or the match is over."""
    rnd, stakes = Rnd(seed), stakes_of(game, match)
    opponents, stock = Opponents(game, rnd, match), ShuffledStock(rnd)
    cash, played = [stakes.cash] * (level + 1), 0
    while not is_over(cash, played, match):
        hand = play_out(HANDS[game](cash, stock, stakes), strategy, opponents)
        cash, played = hand.betting.cash, played + 1
        yield hand


def play_out(hand: Hand, strategy: Strategy, opponents: Opponents) -> Hand:
    while hand.turn is not None:
        strategy.take_turn(hand)
        opponents.play(hand)
    return hand


def winnings(hand: Hand, seat: int = HUMAN) -> int:
    return hand.betting.cash[seat] - hand.stakes.cash


def contested(hand: Hand) -> bool:
    """Somebody bet and somebody called."""
    return any(isinstance(event, Acted) and event.move is Move.CALL for event in hand.events)
