import pytest

from pokerref.events import Game
from tools.opponents.styles import survey


@pytest.mark.parametrize("game", Game)
def test_each_style_shows_in_the_figures(game):
    figures = survey(game, hands=500)
    leaders = {figure: max(shares, key=shares.get) for figure, shares in figures.items()}
    del leaders["opens"]
    assert leaders == {"calls": "Bert", "folds": "Dot", "bluffs": "Cleo", "size": "Eddie"}
    assert figures["folds"]["Bert"] < figures["folds"]["Ada"]
