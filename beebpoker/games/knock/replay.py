"""Knock Poker from a record."""

from typing import Any

from beebpoker.core.record import Header, ReplayDriver, Step
from pokerref.knock import events
from pokerref.knock.game import KnockGame
from pokerref.knock.referee import action_behind
from pyknock.knock import words
from pyknock.knock.replay_view import ReplayView


class KnockReplay(ReplayDriver):
    dealt = events.Dealt
    view: ReplayView

    def __init__(self, header: Header) -> None:
        self.view, self._match = ReplayView(), header.match

    def is_decision(self, event: Any) -> bool:
        return action_behind(event) is not None

    def caption(self, step: Step) -> str:
        return words.sentence(step[0], None).removesuffix(".")

    def start(self, hand: int, number: int, step: int) -> int:
        self.view.finish()
        self.view.director.face_up = self.face_up
        game = KnockGame(0, number, match=self._match)
        self.view.director.hand_number = words.hand_number(game) if game.match else ""
        return 0
