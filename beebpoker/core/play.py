"""A game in progress, as every host sees it."""

import math
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from beebpoker.core.asides import IN_BRIEF, NO_LAST_HAND, Aside
from beebpoker.core.buttons import NOTHING, Offer
from beebpoker.core.coach import Coach, Decision
from beebpoker.core.journal import Journal
from beebpoker.core.log import LogLine, log_in_words
from beebpoker.core.request import Request
from beebpoker.core.results import results_in_words
from beebpoker.core.scene import WaitingScene, tap
from beebpoker.core.show import Show
from pokerref.ranking import Category
from pokerref.rnd import MAX_SEED

if TYPE_CHECKING:
    from beebpoker.core.terminal import Console, Monitor
    from pyknock.ega import Box

SCRIPT_STEP = 0.1  # seconds
COACH_KEY = "f6"  # in every game, beside any key of its own
NATIVE_COACH_KEY = "a"  # at a native table that has no other use for letters


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED) + 1


class Play:
    """A subclass sets `scene`, and gives its `offer` and its `sentences`.

    Those are enough for every host. It overrides the rest only to do better.
    """

    scene: WaitingScene
    key_help: Sequence[tuple[str, str]] = ()
    coach_key = ""  # if it has a coach, and so gives each `decision`
    own_keys: Collection[str] = ()  # of those for an `Aside`, any that the table needs for itself
    whole_keyboard = False  # in the kiosk, even the arrows are its own

    def __init__(self, title: str, request: Request, journal: Journal) -> None:
        self.title, self.request, self.journal = title, request, journal
        self.seed = request.seed or fresh_seed()
        self.coach = Coach(self.decision)
        self._ended: object = None  # the scorecard whose ending has been told
        self.rules: Callable[[], Sequence[str]] = tuple  # its journal takes them from its `Entry`

    @property
    def finished(self) -> bool:
        return self.scene.finished

    @property
    def loading(self) -> bool:
        """Its picture is not yet worth seeing, and it may be hurried."""
        return False

    @property
    def at_table(self) -> bool:
        """It is a game, and not a BBC Micro that is free for other things."""
        return True

    @property
    def at_ending(self) -> bool:
        """A game is over, and the table offers another."""
        return False

    def close(self) -> None:
        """However it ends. The last chance to save."""
        self.journal.close()

    def show(self) -> Show:
        """For a window."""
        return Show(
            self.scene,
            self.title,
            self.request.speed,
            key_help=self.key_help,
            notices=self.journal.take_notices,
            close=self.close,
        )

    # With buttons

    def offer(self) -> Offer:
        return NOTHING

    def card_boxes(self) -> Sequence["Box"]:
        """Where the player's cards are in the frame, by place."""
        return ()

    @property
    def marked(self) -> Collection[int]:
        """The places of the cards that he has picked out to change."""
        return ()

    def suggestion(self, offer: Offer) -> int:
        """The choice that a demonstration makes."""
        return offer.safest

    def enter(self, keys: Sequence[str]) -> None:
        for key in keys:
            tap(self.scene, key)

    def takes_from_visitor(self, key: str) -> bool:
        """The other keys open a game's own menus, and the kiosk has only its own."""
        return len(key) == 1 or key in ("return", "backspace", "delete")

    def keys_box(self) -> "Box | None":
        """The part of the frame that names keys, if a visitor's table cannot leave it out."""
        return None

    @property
    def holding(self) -> str:
        """The name of the player's hand."""
        return ""

    # With a coach

    @property
    def has_coach(self) -> bool:
        return bool(self.coach_key) and self.at_table

    def calls_the_coach(self, key: str) -> bool:
        return self.has_coach and key.lower() in (self.coach_key, COACH_KEY)

    def decision(self) -> Decision | None:
        """What the player must decide now. It is asked for at every frame."""
        return None

    # Beside the table

    def keys_for(self, aside: Aside) -> list[str]:
        return [key for key in aside.value if key not in self.own_keys]

    def aside_for(self, key: str) -> Aside | None:
        asked = (aside for aside in Aside if key.lower() in self.keys_for(aside))
        return next(asked, None) if self.at_table else None

    # In words

    def answer_aside(self, key: str) -> list[str]:
        """What that key asks for, the coach's advice included. Empty if it is the table's."""
        keeper = self.journal.scorekeeper
        match self.aside_for(key):
            case Aside.HELP:
                ladder = ", ".join(each.label.lower() for each in sorted(Category, reverse=True))
                return [*self.rules(), f"The hands, best first: {ladder}."]
            case Aside.LOG:
                return log_in_words(self.hand_so_far()) or ["No hand has been dealt yet."]
            case Aside.LAST_HAND if keeper.last_hand:
                deal, hand = keeper.last_hand
                told = log_in_words(self.log(hand.events, face_up=True))
                return [f"Hand {deal.number}, with every card face up.", *told]
            case Aside.LAST_HAND:
                return [NO_LAST_HAND]
            case Aside.SCORE:
                return self.score_in_words() or ["No hand has been dealt yet."]
        return self.coach.sentences() if self.at_table and self.calls_the_coach(key) else []

    def take_news(self) -> list[str]:
        """Its journal's notices and, once for each game, the ending."""
        notices, card = self.journal.take_notices(), self.journal.scorekeeper.card
        if card and card.over and card is not self._ended and (self.at_ending or self.finished):
            self._ended = card
            return [*self.score_in_words(), *notices]
        return notices

    def score_in_words(self) -> list[str]:
        keeper = self.journal.scorekeeper
        keeper.judge(wait=True)
        results = keeper.results()
        over_time = results_in_words(self.title, results) if results else []
        return [*(keeper.card.sentences() if keeper.card else ()), *over_time]

    @property
    def aside_keys(self) -> str:
        named = [(self.keys_for(aside), purpose) for aside, purpose in IN_BRIEF.items()]
        named += [([self.coach_key], "coach")] * self.has_coach
        return ", ".join(f"{keys[0].upper()} {what}" for keys, what in named if keys)

    def sentences(self, events: Sequence[Any]) -> Iterable[str]:
        """What the player may know of them."""
        return ()

    def log(self, hand: Sequence[Any], *, face_up: bool = False) -> list[LogLine]:
        """A hand, or its beginning. It tells of no hidden card unless they are `face_up`."""
        return [LogLine(sentence) for sentence in self.sentences(hand)]

    def hand_so_far(self) -> list[LogLine]:
        """It may be ahead of the table, unless that is waiting."""
        return self.log(list(self.journal.hand))

    @property
    def question(self) -> str:
        offer = self.offer()
        return offer.hint if offer.choices else ""

    def monitor(self) -> "Monitor | None":
        """Its screen as text cells. Without one, a terminal has it `converse`."""
        return None

    def converse(self, console: "Console") -> None:
        self.journal.listeners.append(lambda events: console.say("\n".join(self.sentences(events))))
        console.say(f"{self.title}. Escape leaves.")
        for _ in self._waits(math.inf):
            choices = {str(n): choice for n, choice in enumerate(self.offer().choices, 1)}
            listed = ", ".join(f"{number} {choice.label}" for number, choice in choices.items())
            asked = [*self.take_news(), f"{self.question} {listed}?"]
            if (answer := console.choose("\n".join(asked), "".join(choices))) is None:
                return
            self.enter(choices[answer].keys)

    def run_script(self, keys: str) -> bool:
        """Print the play, giving a key each time that it waits. False if time ran out first."""
        self.journal.listeners.append(lambda events: _print(self.sentences(events)))
        for _, key in zip(self._waits(self.request.seconds), [*keys, None], strict=False):
            if key is None:
                break
            tap(self.scene, key)
        _print([self.question])
        return self.finished or self.scene.waiting

    def play_sample_hand(self) -> None:
        """Unseen, for an entry that `has_sample_hand`."""
        raise NotImplementedError

    def _waits(self, seconds: float) -> Iterator[None]:
        """Run on, stopping each time that it waits for a key, for so long in all."""
        while not self.finished:
            if self.scene.waiting:
                yield
            elif seconds <= 0:
                return
            else:
                self.scene.advance(SCRIPT_STEP)
                seconds -= SCRIPT_STEP


def _print(lines: Iterable[str]) -> None:
    for line in filter(None, lines):
        click.echo(line)
