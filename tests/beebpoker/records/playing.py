"""Keys, records and changed opponents, for the tests of records and saved games."""

from pathlib import Path

from beebpoker.games.betting.cross_check.script import Script
from pokerref.events import HandEnded
from pokerref.opponents import players
from pokerref.prompts import AskAmount
from pokerref.session import Session
from tests.beebpoker.starting import table_of


def sample(game):
    return Path(__file__).with_name(f"{game}-version-1.jsonl")


def keys_for(game, seed, hands, level=2):
    session, script = Session(game, seed), Script(seed, level)
    while hands:
        events = session.press(script.key_for(session.prompt))
        hands -= any(isinstance(event, HandEnded) for event in events)
    return session.keys.replace("\r", "\n")


def keys_to_the_end(game, seed):
    """Of a short game, in which the player always stakes all that he may."""
    session = Session(game, seed)
    session.press("5")
    while session.position:
        if isinstance(session.prompt, AskAmount):
            session.type(f"{session.prompt.options.most}\r")
        else:
            session.press(next(key for key in "432\r" if key in session.prompt.keys))
    return session.keys.replace("\r", "\n")


def make_the_engines_opponents_fold(monkeypatch):
    monkeypatch.setattr(players.Opponents, "decide", lambda self, view, options: 0)


def settle(desk):
    """Let the game come to its next question, without drawing each frame."""
    scene = table_of(desk.show)
    while not scene.waiting:
        scene.advance(0.05)
    desk.tick()


def answer(desk, keys):
    for key in keys:
        settle(desk)
        desk.press(key)
    settle(desk)
