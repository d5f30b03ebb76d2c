"""Ways to set up and play hands in tests."""

from itertools import zip_longest
from random import Random

from pokerref.cards import DECK, parse_cards
from pokerref.events import Move
from pokerref.hand import HANDS
from pokerref.rnd import Rnd
from pokerref.stock import ShuffledStock, StackedStock

MOVES = {"fold": Move.FOLD, "check": Move.CHECK, "call": Move.CALL}


def stacked(game, cash, *hands, then=""):
    """A hand in which the seats get these cards, if none folds; the other cards follow in order."""
    rounds = zip_longest(*map(parse_cards, hands))
    order = [card for cards in rounds for card in cards] + list(parse_cards(then))
    return HANDS[game](cash, StackedStock(order + [card for card in DECK if card not in order]))


def play(hand, script):
    """Words are fold, check, call, a total to raise to, and pat."""
    for word in script.split():
        if word == "pat":
            hand.draw([])
        elif word in MOVES:
            hand.act(MOVES[word])
        else:
            hand.act(Move.RAISE, int(word))
    return hand


def random_hand(game, seed):
    """A hand among uneven stacks, just dealt, and a source of choices for it."""
    random = Random(seed)
    seats = random.randint(2, 6)
    cash = [random.randint(1, random.choice([4, 30, 300])) for _ in range(seats)]
    return HANDS[game](cash, ShuffledStock(Rnd(seed, warm_up=9))), random


def play_at_random(hand, random):
    """One legal move or draw."""
    options = hand.options
    if options is None:
        return hand.draw(random.sample(range(5), random.choice([0, 1, 2, 3, 4, 5, 5, 5, 5, 5])))
    move = random.choices([Move.FOLD, Move.CALL, Move.RAISE], [1, 8, 3])[0]
    if move is not Move.RAISE:
        return hand.act(move)
    if options.no_raise:
        return hand.act(Move.CALL)
    total = random.choice([options.least, random.randint(options.least, options.most)])
    return hand.act(move, total)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
