"""What Draw and Stud give to a host, whichever side they are played on."""

from collections.abc import Sequence

from beebpoker.core.buttons import WAIT, Offer
from beebpoker.core.log import LogLine
from beebpoker.core.play import Play
from beebpoker.games.betting import buttons, log
from pokerref.events import Event
from pokerref.prompts import AskAnotherGame
from pokerref.session import Session


class BettingPlay(Play):
    session: Session

    @property
    def at_ending(self) -> bool:
        return self.scene.waiting and isinstance(self.session.prompt, AskAnotherGame)

    def offer(self) -> Offer:
        if not self.scene.waiting:
            return WAIT
        return buttons.offer_for(self.session, frozenset(self.marked))

    def suggestion(self, offer: Offer) -> int:
        return buttons.suggestion(self.session, offer)

    def log(self, hand: Sequence[Event], *, face_up: bool = False) -> list[LogLine]:
        return log.log(hand, face_up, self.session.table.names)
