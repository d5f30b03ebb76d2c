from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pokerref.cards import DECK
from pokerref.knock.actions import WAIT, Action, Question
from pokerref.knock.game import KnockGame
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pokerref.knock.strategies import at_random

seeded = settings(derandomize=True, deadline=None, max_examples=25)


@st.composite
def deals(draw):
    stacks = draw(st.lists(st.integers(0, 6) | st.just(50), min_size=2, max_size=2))
    stacks.append(draw(st.integers(1, 6) | st.just(50)))
    chips = tuple(draw(st.permutations([*stacks, 200 - sum(stacks)])))
    dealer = draw(st.sampled_from([seat for seat in range(4) if chips[seat]]))
    return KnockGame(draw(st.integers(1, 2**31)), dealer=dealer, chips=chips).deal()


@seeded
@given(deals(), st.integers())
def test_there_are_always_200_chips_and_52_cards_and_the_actions_replay_the_hand(hand, seed):
    player = at_random(Random(seed))
    while hand.question:
        hand.play(player(hand.view()))
        assert sum(hand.chips) + hand.pot == 200
        assert min(hand.chips) >= 0
        piles = [hand.stock, hand.discards, *hand.cards]
        assert tuple(sorted(card for pile in piles for card in pile)) == DECK
    assert hand.pot == 0

    again = Hand(hand.opening_chips, hand.dealer, hand.deck)
    for action in hand.actions:
        again.play(Action.parse(str(action)))
    assert again.events == hand.events


@seeded
@given(deals())
def test_a_hand_ends_even_if_nobody_knocks_and_all_take_the_upcard_whenever_they_may(hand):
    for _ in range(31 * 15 * 2):
        if hand.question:
            hand.play(WAIT if hand.question is Question.KNOCK else hand.view().legal()[0])
    assert hand.question is None


@seeded
@given(deals(), st.integers())
def test_no_opponent_plays_differently_when_the_hidden_cards_are_moved_about(hand, seed):
    random = Random(seed)
    human = at_random(random)
    while hand.question:
        if hand.seat not in OPPONENTS:
            hand.play(human(hand.view()))
            continue
        opponent = OPPONENTS[hand.seat]
        action = opponent(hand.view())
        hidden = [
            hand.stock,
            *(cards for seat, cards in enumerate(hand.cards) if seat != hand.seat),
        ]
        true_places = [list(pile) for pile in hidden]
        mixed = [card for pile in hidden for card in pile]
        random.shuffle(mixed)
        for pile in hidden:
            pile[:] = [mixed.pop() for _ in pile]
        assert opponent(hand.view()) == action
        for pile, cards in zip(hidden, true_places, strict=True):
            pile[:] = cards
        hand.play(action)
