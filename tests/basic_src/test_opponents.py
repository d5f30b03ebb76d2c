"""The opponents are written twice. The two must choose alike."""

from random import Random

import pytest

from pokerref.prompts import AskAmount, AskMove
from pokerref.session import Session
from tests.basic_src.playing import BbcTable


def next_keys(prompt, random, level):
    if isinstance(prompt, AskMove):
        return random.choice(prompt.keys + "3333")
    if isinstance(prompt, AskAmount):
        return f"{min(prompt.options.least + random.randrange(12), prompt.options.most)}\r"
    return {"12345": str(level), "YN": "Y"}.get(prompt.keys) or random.choice(prompt.keys)


@pytest.mark.parametrize("game", ["draw", "stud"])
@pytest.mark.parametrize("level", [4])
def test_the_basic_opponents_bet_and_draw_as_the_engines_do(game, level):
    session, beeb, random = Session(game, level), BbcTable(game, level), Random(level)
    for _ in range(30):
        keys = next_keys(session.prompt, random, level)
        session.type(keys)
        variables = beeb.type(keys).variables
        assert variables.integers("cash%(")[: level + 1] == session.hand.betting.cash
        if session.hand.turn is not None:
            held = variables.block("hands%", 30)
            for seat, cards in enumerate(session.hand.cards):
                assert list(held[5 * seat :][: len(cards)]) == cards
