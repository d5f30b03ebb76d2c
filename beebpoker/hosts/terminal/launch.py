"""Starts each game in the terminal, and sees that it is saved however it ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from beebpoker.core.show import Show
from beebpoker.hosts.terminal.console import Console

if TYPE_CHECKING:
    from bbc import Machine
    from beebpoker.hosts.runner import Sitting

MENU = """beebpoker
1 Draw Poker, on a BBC Micro
2 Stud Poker, on a BBC Micro
3 Knock Poker, in sentences
4 Draw Poker, in sentences
5 Stud Poker, in sentences
Which, 1 to 5? Q quits."""


@contextmanager
def _closing(console: Console, show: Show) -> Iterator[Show]:
    try:
        yield show
    finally:
        console.end_line()
        show.close()


def play_micro(console: Console, show: Show, machine: "Machine") -> None:
    from beebpoker.hosts.terminal.micro import Micro

    with _closing(console, show):
        Micro(console, show, machine).run()


def play_poker(console: Console, sitting: "Sitting") -> None:
    from beebpoker.games.betting.conversation import Conversation
    from beebpoker.games.betting.emulated import EmulatedGame
    from pyknock.betting.table import BettingTable

    answer: str | None = "n"
    if saved := sitting.saved:
        answer = console.choose(f"There is a saved game. {saved.summary} Resume, Y or N?", "yn")
    if answer is None:
        return
    sitting.ends_with_game = True
    show = sitting.show(resume=answer == "y")
    if isinstance(show.scene, EmulatedGame):
        play_micro(console, show, show.scene.machine)
    elif isinstance(show.scene, BettingTable):
        with _closing(console, show):
            Conversation(console, show.scene).run(show.notices)


def play_knock(
    console: Console,
    seed: int | None = None,
    delay: float | None = None,
    initials: str | None = None,
    record: Path | None = None,
) -> None:
    from beebpoker.games.knock.conversation import KnockConversation
    from beebpoker.games.knock.play import knock_show
    from pyknock.knock.table import KnockTable

    conversation = KnockConversation(console, paced=bool(delay))
    with _closing(console, knock_show(seed, delay, initials, record, conversation.observe)) as show:
        assert isinstance(show.scene, KnockTable)
        conversation.run(show.scene, show.notices)


def offer_games() -> None:
    from beebpoker.hosts.runner import Sitting
    from pokerref.events import Game

    with Console() as console:
        while (choice := console.choose(MENU, "12345q")) not in (None, "q"):
            if choice == "3":
                play_knock(console)
            else:
                game = Game.DRAW if choice in ("1", "4") else Game.STUD
                play_poker(console, Sitting(game, native=choice in ("4", "5")))
            console.say("")
