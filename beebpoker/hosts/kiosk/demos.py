"""The real games, playing themselves."""

from typing import NamedTuple

from bbc import Machine
from beebpoker.games import game_tape
from beebpoker.games.betting.emulated import EmulatedGame
from beebpoker.screens.buttons.offers import Offer, make, offer_of
from beebpoker.screens.menu.entries import KNOCK, Entry
from pokerref import prompts
from pokerref.cards import JACK
from pokerref.events import HUMAN
from pokerref.knock.opponents import LUCKY_LIL
from pokerref.opponents.discards import discards
from pokerref.ranking import Category, at_least, strength_so_far
from pokerref.session import Session
from pyknock.knock.table import KnockTable

REAL_TAPE_SECONDS = 9
WINDING_SPEED = 12
PLAY_SECONDS = 40
TITLE_SECONDS = 4
THINKING_SECONDS = 1.2
READING_SECONDS = 4
WORTH_A_RAISE = at_least(Category.ONE_PAIR, JACK)


class Caption(NamedTuple):
    title: str
    text: str


class Demo:
    def __init__(self, entry: Entry, seed: int) -> None:
        self.entry = entry
        self.scene: EmulatedGame | KnockTable
        if entry == KNOCK:
            self.scene = KnockTable(seed)
        else:
            machine = Machine(tape=game_tape(entry.name), real_tape=True)
            self.scene = EmulatedGame(machine, Session(entry.name, seed))
        self._loading = entry != KNOCK
        self._clock = 0.0  # starts again once the tape has loaded
        self._asked_for = 0.0

    @property
    def finished(self) -> bool:
        return self._clock >= PLAY_SECONDS  # even the tape takes less, wound on as it is

    @property
    def hurried(self) -> bool:
        return self._loading and self._clock > REAL_TAPE_SECONDS

    @property
    def caption(self) -> Caption:
        if self.hurried:
            return Caption("Winding on", "The real tape takes three minutes. We have sped it up.")
        if self._loading:
            return Caption("Loading", f"In 1983, {self.entry.title} came on a cassette.")
        return Caption(self.entry.title, f"{self.entry.origin}\nIt is playing itself.")

    def advance(self, seconds: float) -> None:
        self._clock += seconds
        self.scene.advance(seconds * (WINDING_SPEED if self.hurried else 1))
        offer = offer_of(self.scene)
        self._asked_for = self._asked_for + seconds if offer.choices else 0
        if self._loading and offer.choices:
            self._loading, self._clock = False, 0
        patience = READING_SECONDS if len(offer.choices) == 1 else THINKING_SECONDS
        if self._asked_for >= patience and self._clock >= TITLE_SECONDS:
            self._asked_for = 0
            make(offer.choices[self._pick(offer)], self.scene)

    def _pick(self, offer: Offer) -> int:
        if isinstance(self.scene, EmulatedGame):
            return _pick_at_poker(self.scene.session, offer)
        hand = self.scene.state.hand
        if hand and hand.question:
            return hand.view().legal().index(LUCKY_LIL(hand.view()))
        return 0


def _pick_at_poker(session: Session, offer: Offer) -> int:
    match session.prompt:
        case prompts.AskMove(options) if not options.to_call:
            if strength_so_far(session.hand.cards[HUMAN]) >= WORTH_A_RAISE:
                return len(offer.choices) - 1
        case prompts.AskAmount():
            return min(1, len(offer.choices) - 2)
        case prompts.AskHowMany():
            return len(discards(tuple(session.hand.cards[HUMAN])))
        case prompts.AskWhich(_, chosen):
            cards = tuple(session.hand.cards[HUMAN])
            next_out = cards[discards(cards)[len(chosen)]]
            return [choice.card for choice in offer.choices].index(next_out)
    return offer.safest
