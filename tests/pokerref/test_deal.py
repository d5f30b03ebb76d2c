from collections import Counter
from itertools import pairwise

import pytest

from pokerref.cards import DECK, parse_cards, rank_of
from pokerref.rnd import MAX_SEED, WARM_UP, Rnd
from pokerref.stock import ShuffledStock, StackedStock

# Chi-square tables, one chance in a thousand.
LIMIT_FOR_52_CELLS = 87.97
LIMIT_FOR_169_CELLS = 230.38


def deal(rnd, count):
    stock = ShuffledStock(rnd)
    stock.fill(DECK)
    return [stock.deal() for _ in range(count)]


def chi_square(observations, cells):
    counts = Counter(observations)
    expected = counts.total() / cells
    return sum(count**2 for count in counts.values()) / expected - counts.total()


def worst_place(deals):
    return max(chi_square(place, 52) for place in zip(*deals, strict=True))


def likeness_of_neighbours(deals):
    return chi_square(pairwise(rank_of(cards[0]) for cards in deals), 169)


def test_rnd_gives_what_a_model_b_prints():
    rnd = Rnd(1983, warm_up=0)
    assert [rnd.next() for _ in range(3)] == [-2139364313, 2122286580, 1197508236]
    rnd = Rnd(MAX_SEED)
    assert (rnd.below(52), rnd.next()) == (35, -950954093)


@pytest.mark.parametrize("seed", [0, -1, MAX_SEED + 1])
def test_a_seed_that_basic_cannot_take_is_refused(seed):
    with pytest.raises(ValueError, match="from 1 to 2147483647"):
        Rnd(seed)


def test_a_shuffle_gives_each_card_once():
    assert sorted(deal(Rnd(1), 52)) == list(DECK)


def test_the_deal_is_even_from_hand_to_hand():
    rnd = Rnd(1)
    deals = [deal(rnd, 52) for _ in range(2600)]
    assert worst_place(deals) < LIMIT_FOR_52_CELLS
    assert likeness_of_neighbours(deals) < LIMIT_FOR_169_CELLS


@pytest.mark.parametrize(("warm_up", "even"), [(WARM_UP, True), (0, False)])
def test_the_warm_up_evens_the_first_deal_of_seeds_1_2_3_and_so_on(warm_up, even):
    deals = [deal(Rnd(seed, warm_up), 30) for seed in range(1, 2601)]
    assert (worst_place(deals) < LIMIT_FOR_52_CELLS) == even
    assert (likeness_of_neighbours(deals) < LIMIT_FOR_169_CELLS) == even


def test_a_stacked_stock_cannot_deal_a_card_twice_or_run_on():
    stock = StackedStock(parse_cards("As As"))
    stock.fill(DECK)
    assert stock.deal() == 51
    with pytest.raises(ValueError, match="As is not in the stock"):
        stock.deal()
    with pytest.raises(ValueError, match="more cards"):
        stock.deal()
