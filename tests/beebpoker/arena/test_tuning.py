from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest

from beebpoker.arena.sitting import contested, play_out, winnings
from beebpoker.arena.tuning import simulator
from beebpoker.arena.tuning.deals import rank_deal
from beebpoker.arena.tuning.spaces import DIMENSIONS, archetypes, thresholds_at, weights_at
from beebpoker.arena.tuning.thresholds import YARDSTICKS, Threshold
from beebpoker.arena.tuning.writing import source_files
from pokerref.cards import DECK
from pokerref.events import Game
from pokerref.hand import HANDS
from pokerref.opponents import Opponents
from pokerref.opponents.judgement import MOODS
from pokerref.opponents.players import WEIGHTS
from pokerref.stakes import stakes_of

ROOT = Path(__file__).parents[3]


class Rig:
    """Gives the engine the simulator's cards and dice: a stock, an RND and a Random in one."""

    def start(self, game, level, number, deck):
        self.number, self.deck, self.turns = number, list(deck), Counter()
        self.hand = hand = object.__new__(HANDS[game])
        self.drawn = rank_deal(game, deck)
        hand.__init__([stakes_of(game).cash] * (level + 1), self)
        return hand

    def __len__(self):
        return 1

    def fill(self, cards):
        self.given = Counter()

    def deal(self):
        hand = self.hand
        seat = min(hand.betting.live_seats(), key=lambda seat: len(hand.cards[seat]))
        if len(hand.cards[seat]) < 5:
            return self.deck[5 * seat + len(hand.cards[seat])]
        self.given[hand.turn] += 1
        earlier = sum(rounds[0][1] for rounds in self.drawn[: hand.turn])
        return self.deck[-earlier - self.given[hand.turn]]

    def randrange(self, limit):
        self.turns[self.hand.turn] += 1
        self.dice = simulator.luck(self.number, self.hand.turn, self.turns[self.hand.turn])
        return self.dice % limit

    def below(self, limit):
        return self.randrange(limit) if limit == MOODS else self.dice // MOODS % limit


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(("level", "kind"), [(1, "pushy"), (3, "maniac"), (5, "sound")])
def test_the_simulator_plays_as_the_engine_does(game, level, kind):
    random, rig = Random(level), Rig()
    decks = [random.sample(DECK, 52) for _ in range(100)]
    limits = thresholds_at(game, archetypes(game)[kind])._replace(snow=100)
    human, opponents = Threshold(rig, limits), Opponents(game, rig)
    hands = [play_out(rig.start(game, level, *deal), human, opponents) for deal in enumerate(decks)]
    deals = np.array([rank_deal(game, deck) for deck in decks])
    simulated = simulator.play(WEIGHTS[game], YARDSTICKS[game], limits, deals, level, 0, 100)
    assert simulated == (sum(map(winnings, hands)), sum(map(contested, hands)))


def test_the_basic_tables_are_the_engines():
    for path, text in source_files(WEIGHTS).items():
        assert (ROOT / path).read_text(encoding="utf-8") == text, f"{path}: run make opponents"


@pytest.mark.parametrize("game", Game)
def test_any_numbers_that_the_search_can_choose_are_bytes_and_rank_hands_in_order(game):
    for point in np.random.default_rng(1).integers(-1, 3, (50, DIMENSIONS)):
        weights = weights_at(game, point)
        numbers = [*np.ravel(weights.rounds), *weights.worth, *weights.drawn, *weights[3:]]
        assert 0 <= min(numbers) <= max(numbers) <= 255
        assert list(weights.worth) == sorted(weights.worth)
