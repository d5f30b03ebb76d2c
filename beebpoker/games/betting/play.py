"""What Draw and Stud give to a host, whichever side they are played on."""

from collections.abc import Sequence

from beebpoker.core.buttons import WAIT, Offer
from beebpoker.core.coach import Decision
from beebpoker.core.log import LogLine
from beebpoker.core.play import COACH_KEY, Play
from beebpoker.games.betting import buttons, log
from pokerref.events import HUMAN, Event
from pokerref.prompts import AskAnotherGame, AskHowMany
from pokerref.ranking import describe, strength_so_far
from pokerref.session import Session


class BettingPlay(Play):
    session: Session
    coach_key = COACH_KEY

    @property
    def at_ending(self) -> bool:
        return self.scene.waiting and isinstance(self.session.prompt, AskAnotherGame)

    def offer(self) -> Offer:
        if not self.scene.waiting:
            return WAIT
        if self._picking:
            return buttons.cards_to_pick(self.session, frozenset(self.marked))
        return buttons.offer_for(self.session, frozenset(self.marked))

    def suggestion(self, offer: Offer) -> int:
        if self._picking:
            return buttons.next_pick(self.session, frozenset(self.marked))
        return buttons.suggestion(self.session, offer)

    def enter(self, keys: Sequence[str]) -> None:
        if keys in buttons.PICKS:
            self.scene.click(*self.card_boxes()[buttons.PICKS.index(keys)].centre)
        else:
            self.answer(keys)

    def answer(self, keys: Sequence[str]) -> None:
        super().enter(keys)

    @property
    def holding(self) -> str:
        cards = self.session.hand.cards[HUMAN] if self.session.table.seats else ()
        return describe(strength_so_far(cards)) if cards else ""

    @property
    def _picking(self) -> bool:
        """A visitor is not asked how many cards and then which: he touches them."""
        return self.request.public and isinstance(self.session.prompt, AskHowMany)

    def decision(self) -> Decision | None:
        from beebpoker.games.betting.coach import decision_in  # few games ask, so it starts sooner

        return decision_in(self.session) if self.at_table and self.scene.waiting else None

    def log(self, hand: Sequence[Event], *, face_up: bool = False) -> list[LogLine]:
        return log.log(hand, face_up, self.session.table.names)
