import pytest

from pokerref.events import Game
from tests.pokerref.test_against_pokerkit import check_hands


@pytest.mark.parametrize("game", Game)
def test_pokerkit_agrees_on_thousands_of_hands(game):
    check_hands(game, range(101, 1601))
