"""Knock Poker in plain sentences."""

from collections.abc import Callable, Iterator, Sequence

from beebpoker.core.coach import Coach
from beebpoker.core.play import COACH_KEY
from beebpoker.core.terminal import Console
from pokerref.cards import card_name
from pokerref.knock.actions import Question, View
from pokerref.ranking import describe, strength
from pyknock.betting.sentences import numbered
from pyknock.keys import any_key
from pyknock.knock.instructions import instructions
from pyknock.knock.table import KnockTable
from pyknock.knock.words import short_name

KEYS = (
    "Question mark describes the table, I gives the instructions, F5 sorts your hand, "
    "F6 asks the coach, and Escape leaves."
)
STEP_SECONDS = 0.05


def _own_hand(view: View) -> str:
    name = f" {describe(strength(view.cards))}." if view.question is not Question.DISCARD else ""
    return f"Your cards: {numbered(view.cards)}.{name}"


def _upcard(view: View) -> str:
    upcard = f"The upcard is the {card_name(view.discards[-1])}. " if view.discards else ""
    return f"{upcard}The stock has {view.stock}."


class KnockConversation:
    """Unless `paced`, the opponents take no time."""

    def __init__(self, console: Console, coach: Coach, *, paced: bool) -> None:
        self._console, self._coach, self._paced = console, coach, paced

    def run(self, table: KnockTable, notices: Callable[[], Sequence[str]]) -> None:
        console = self._console
        console.say(f"Knock Poker. {KEYS}")
        if not self._pass_the_title(table):
            return
        while not table.finished:
            self._let_the_others_play(table)
            for line in (*notices(), *self._question(table)):
                console.say(line)
            console.echo("> ")
            if not self._answer(table):
                return

    def _pass_the_title(self, table: KnockTable) -> bool:
        saved = table.state.game
        answer = (
            self._console.choose("Carry on with your saved game, Y or N?", "yn") if saved else ""
        )
        if answer == "n":
            answer = self._console.choose("Give it up and start a new one, Y or N?", "yn")
            if answer == "y":
                table.press("n")
                table.press("y")
                return True
        table.press(" ")
        return answer is not None

    def _let_the_others_play(self, table: KnockTable) -> None:
        while not table.waiting:
            if self._paced:
                self._console.read(STEP_SECONDS)
            table.advance(STEP_SECONDS if self._paced else 1)

    def _question(self, table: KnockTable) -> Iterator[str]:
        if view := table.view:
            yield _own_hand(view)
            if view.question is Question.TAKE:
                yield _upcard(view)
        text = table.question.replace(", or click on it", "") or "Press any key to go on."
        yes_or_no = {choice.key for choice in table.choices()} == {"y", "n"}
        yield text + " Y or N?" * yes_or_no

    def _answer(self, table: KnockTable) -> bool:
        """False if the player leaves."""
        console, keys = self._console, {choice.key for choice in table.choices()}
        while True:
            key = console.key().lower()
            if key == "escape":
                return console.choose("Leave the game, Y or N?", "yn") != "y"
            if key in ("i", "f1", "?"):
                console.say(_description(table) if key == "?" else instructions())
                return True
            if key == COACH_KEY:
                console.say("\n".join(self._coach.sentences()))
                return True
            if key == "f5":
                table.press(key)
                console.say(f"Your cards are now shown {table.state.settings.order}.")
                return True
            if key in keys or (" " in keys and any_key(key)):
                console.echo(key.upper() if len(key) == 1 and key.isprintable() else "")
                table.press(key)
                return True


def _description(table: KnockTable) -> str:
    if not (view := table.view):
        return KEYS
    chips = ", ".join(f"{short_name(seat)} {count}" for seat, count in enumerate(view.chips))
    return f"Chips: {chips}. The pot has {view.pot}. {_upcard(view)}\n{KEYS}"
