from pokerref.knock.game import KnockGame
from pyknock.knock.state import Settings, State
from pyknock.knock.table import KnockTable
from tests.pokerref.knock.rigging import rigged

JUNK = "2c 4d 6h 8s Tc", "2d 4h 6s 9c Qd", "2h 5c 7d 9s Kc", "3c 5d 7h Ts Qc"
FOUR_ACES = "Ac Ad Ah As 3d"


def dealt(*hands, chips=(50, 50, 50, 50), dealer=3, top="", match=None, **settings):
    """A saved game whose hand has just been dealt. By default the human plays first."""
    hand = rigged(*hands, chips=chips, dealer=dealer, top=top)
    return State(Settings(**settings), game=KnockGame(1, 1, dealer, chips, match), hand=hand)


def seated(state, **host):
    return settle(KnockTable(1, state, skip_title=True, **host))


def settle(table):
    while not table.waiting:
        table.advance(0.5)
    return table


def tap(table, *keys):
    for key in keys:
        table.press(key)
        settle(table)
    return table


def keys_offered(table):
    return [choice.key for choice in table.choices()]
