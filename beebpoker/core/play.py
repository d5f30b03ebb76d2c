"""A game in progress, as every host sees it."""

import math
import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from beebpoker.core.buttons import NOTHING, Offer
from beebpoker.core.coach import Coach, Decision
from beebpoker.core.journal import Journal
from beebpoker.core.log import LogLine
from beebpoker.core.request import Request
from beebpoker.core.scene import WaitingScene, tap
from beebpoker.core.show import Show
from pokerref.rnd import MAX_SEED

if TYPE_CHECKING:
    from beebpoker.core.terminal import Console, Monitor
    from pyknock.ega import Box

SCRIPT_STEP = 0.1  # seconds
COACH_KEY = "f6"  # in every game, beside any key of its own


def fresh_seed() -> int:
    return secrets.randbelow(MAX_SEED) + 1


class Play:
    """A subclass sets `scene`, and gives its `offer` and its `sentences`.

    Those are enough for every host. It overrides the rest only to do better.
    """

    scene: WaitingScene
    key_help: Sequence[tuple[str, str]] = ()
    coach_key = ""  # if it has a coach, and so gives each `decision`
    own_keys: Collection[str] = ()  # of the side panel's, those that the table needs for itself
    whole_keyboard = False  # in the kiosk, even the arrows are its own

    def __init__(self, title: str, request: Request, journal: Journal) -> None:
        self.title, self.request, self.journal = title, request, journal
        self.seed = request.seed or fresh_seed()
        self.coach = Coach(self.decision)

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
        return True

    # With a coach

    @property
    def has_coach(self) -> bool:
        return bool(self.coach_key)

    def calls_the_coach(self, key: str) -> bool:
        return self.has_coach and key.lower() in (self.coach_key, COACH_KEY)

    def decision(self) -> Decision | None:
        """What the player must decide now. It is asked for at every frame."""
        return None

    # In words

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
            asked = [*self.journal.take_notices(), f"{self.question} {listed}?"]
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
