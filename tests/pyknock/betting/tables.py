"""Ways to bring a native table to a given point."""

from beebpoker.games.betting.cross_check.script import Script
from pokerref.session import Session
from pyknock.betting.table import BettingTable


def seed_where(game, keys, kind):
    """The first at which these keys lead to this kind of prompt, however the opponents play."""
    for seed in range(1, 1000):
        session = Session(game, seed)
        session.type(keys)
        if isinstance(session.prompt, kind):
            return seed
    raise LookupError(f"{keys!r} never leads to {kind.__name__}")


def table_after(game, seed, keys):
    table = BettingTable(Session(game, seed))
    for key in keys:
        table.press(key)
    table.view.finish()
    return table


def table_at(game, kind, level=3):
    """Where the script first meets this kind of prompt."""
    table, script = BettingTable(Session(game, 1)), Script(1, level)
    while not isinstance(table.session.prompt, kind):
        table.answer(script.key_for(table.session.prompt))
    table.view.finish()
    return table


def picture(scene):
    return scene.frame()[0].tobytes()
