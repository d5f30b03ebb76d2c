"""Kuhn poker: three cards, an ante of 1 and one bet of 1. The first player's value is -1/18."""

from itertools import permutations, product

import numpy as np

from tools.opponents.learner import OVER, STATE, Rules, below, compiled

PASS, BET = 0, 1
# What has been played, as a 1 and then a bit for each move: nothing, p, b and pb.
START, PASSED, OPENED, PASSED_AND_BET = TURNS = 0b1, 0b10, 0b11, 0b101
ROWS = 3 * (PASSED_AND_BET + 1)


def row_of(played, card):
    return 3 * played + card


@compiled
def deal(state, _):
    state.cards[0] = below(state, 3)
    state.cards[1] = (state.cards[0] + 1 + below(state, 2)) % 3
    state.turn, state.live, state.played, state.greed = 0, 3, START, 1


@compiled
def look(state, _):
    state.rows[0], state.row_count = 3 * state.played + state.cards[state.turn], 1
    state.choices, state.stake, state.study = 3, 2, 1


@compiled
def play(state, _, choice):
    played = state.played = 2 * state.played + choice
    state.turn = 1 - state.turn
    if played not in (PASSED, OPENED, PASSED_AND_BET):
        if played in (0b110, 0b1010):
            won = 1 if played == 0b110 else -1
        else:
            won = (1 + choice) * (1 if state.cards[0] > state.cards[1] else -1)
        state.turn, state.won[0], state.won[1] = OVER, won, -won


KUHN = Rules(np.dtype([*STATE, ("cards", "i8", 2), ("played", "i8")], align=True), deal, look, play)


def rows_of(player):
    turns = (PASSED, OPENED) if player else (START, PASSED_AND_BET)
    return [row_of(played, card) for played in turns for card in range(3)]


def value(bets):
    """Exactly, to the first player, from the chance of a bet in each row."""
    total = 0
    for first, second in permutations(range(3), 2):
        shown = 1 if first > second else -1
        opens, calls = (bets[row_of(played, first)] for played in (START, PASSED_AND_BET))
        bets_next, answers = (bets[row_of(played, second)] for played in (PASSED, OPENED))
        after_a_bet = answers * 2 * shown + (1 - answers)
        after_a_pass = bets_next * (calls * 2 * shown - (1 - calls)) + (1 - bets_next) * shown
        total += opens * after_a_bet + (1 - opens) * after_a_pass
    return total / 6


def best_reply(bets, player):
    """The value when this player takes the best of his 64 pure strategies."""
    values = []
    for pure in product((PASS, BET), repeat=6):
        changed = np.array(bets)
        changed[rows_of(player)] = pure
        values.append(value(changed))
    return min(values) if player else max(values)
