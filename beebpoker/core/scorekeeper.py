"""Keeps the scorecard of the game in progress, with the coach's view of its worst move."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from beebpoker.core.coach import Reviewer, Verdict
from beebpoker.core.results import Results
from beebpoker.core.scorecard import Deal, Mistake, PlayedHand, Scorecard

Review = Callable[[Deal, Sequence[Any]], Iterable[Verdict]]


class Scorekeeper:
    """This one keeps nothing beyond the run. `records.file_scorekeeper` does."""

    def __init__(self, review: Review | None = None) -> None:
        self.card: Scorecard | None = None
        self.dealt: Deal | None = None  # the latest
        self.last_hand: tuple[Deal, PlayedHand] | None = None
        self._deal: Deal | None = None  # until its hand is scored
        self._review = review
        self._reviewer: Reviewer | None = None
        self._reviewed: list[int] = []  # the numbers of the hands that he has been given

    def deal(self, deal: Deal) -> None:
        if not (self.card and self.card.leads_to(deal)):
            self.close()
            self.card = self._open_card(deal)
        self.dealt = self._deal = deal

    def score(self, hand: PlayedHand) -> None:
        """Only the first call after a `deal` counts."""
        deal, self._deal = self._deal, None
        if not (deal and self.card):
            return
        self.last_hand = deal, hand
        if deal.number <= self.card.hands:
            return
        self.judge()
        self.card.add(hand)
        if review := self._review:
            self._reviewer = self._reviewer or Reviewer(lambda events: review(deal, events))
            self._reviewer.add(hand.events)
            self._reviewed.append(deal.number)
        self._keep(deal, hand, self.card)

    def judge(self, *, wait: bool = False) -> bool:
        """Put the costliest mistake on the card. False if the coach is still thinking."""
        reviewer, card = self._reviewer, self.card
        if not (reviewer and card):
            return True
        if not (wait or reviewer.done):
            return False
        if found := reviewer.costliest():
            place, (_, holding, played, advice, cost, written) = found
            if not card.mistake or cost > card.mistake.cost:
                number = self._reviewed[place]
                card.mistake = Mistake(number, cost, written, holding, played, advice.choice)
        reviewer.close()
        self._reviewer, self._reviewed = None, []
        return True

    def results(self) -> Results | None:
        """None if none are kept."""
        return None

    def close(self) -> None:
        """The card's game is over, or has been left."""
        if self._reviewer:
            self._reviewer.close()
        self._reviewer, self._reviewed = None, []

    def _open_card(self, deal: Deal) -> Scorecard:
        return Scorecard.starting(deal)

    def _keep(self, deal: Deal, hand: PlayedHand, card: Scorecard) -> None:
        pass
