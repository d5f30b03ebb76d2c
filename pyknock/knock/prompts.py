"""The questions put to the human: their words, their controls, and what each key answers."""

from collections.abc import Mapping
from typing import NamedTuple

from pokerref.cards import card_name
from pokerref.knock.actions import DROP, KNOCK, STAY, WAIT, Action, Question, View
from pokerref.knock.events import HUMAN
from pokerref.knock.game import KnockGame
from pyknock.ega import HEIGHT, WIDTH, Box, wrap
from pyknock.keys import any_key
from pyknock.knock import layout, words
from pyknock.knock.controls import Control, button

_SCREEN = Box(0, 0, WIDTH, HEIGHT)
_WIDE = Box(layout.PROMPT.x + 65, layout.PROMPT.bottom - 28, 180, 22)
_LEFT = Box(layout.PROMPT.x + 14, _WIDE.y, 136, 22)
_RIGHT = _LEFT.moved(146, 0)


class Prompt(NamedTuple):
    """`answers` are by key. " " stands for any key that has no answer of its own."""

    text: str
    controls: list[Control]
    answers: Mapping[str, Action | None]
    hint: str = ""  # for a key that is no answer

    def key_for(self, pressed: str) -> str | None:
        if pressed.lower() in self.answers:
            return pressed.lower()
        return " " if " " in self.answers and any_key(pressed) else None


def _pause(text: str, label: str, box: Box) -> Prompt:
    return Prompt(text, [button(label, " ", box), Control(label, " ", _SCREEN)], {" ": None})


def _yes_or_no(text: str, labels: tuple[str, str], yes: Action | None, no: Action | None) -> Prompt:
    controls = [button(labels[0], "y", _LEFT), button(labels[1], "n", _RIGHT)]
    return Prompt(text, controls, {"y": yes, "n": no}, "Press Y or N.")


def ante(game: KnockGame) -> Prompt:
    return _pause(f"{words.hand_number(game)}.\nPress any key to ante a chip.", "Ante", _WIDE)


def next_hand() -> Prompt:
    box = Box(layout.VERDICT.right - 110, layout.VERDICT.y + 4, 104, 18)
    return _pause("", "Go on", box)


def another_game(game: KnockGame) -> Prompt:
    news = words.ending(game)
    gap = "\n" if len(wrap(news, layout.PROMPT_TEXT_WIDTH)) == 1 else " "  # two lines either way
    return _yes_or_no(f"{news}{gap}Another game?", ("Play again", "Leave"), None, None)


def _by_card(verb: str, view: View) -> tuple[list[Control], dict[str, Action]]:
    controls, answers = [], {}
    for place, (card, action) in enumerate(zip(view.cards, view.legal(), strict=False)):
        label, key = f"{verb} the {card_name(card)}", str(place + 1)
        controls.append(Control(label, key, layout.card_box(HUMAN, place)))
        controls.append(Control(label, key, layout.card_key(place), caption=""))
        answers[key] = action
    return controls, answers


def question(view: View) -> Prompt:
    match view.question:
        case Question.TAKE:
            controls, answers = _by_card("Exchange", view)
            verb = "Draw" if view.stock else "Stand"
            controls += [button(verb, " ", _WIDE), Control(verb, " ", layout.STOCK)]
            turn = "Your turn." if view.knocker is None else "Last turn!"
            text = f"{turn} 1-5 swaps a card for the upcard; any other key {verb.lower()}s."
            hint = "To take the upcard, choose the card that you will give for it."
            return Prompt(text, controls, answers | {" ": view.legal()[-1]}, hint)
        case Question.DISCARD:
            controls, answers = _by_card("Discard", view)
            text = "Which card will you discard?\nPress 1-6, or click on it."
            return Prompt(text, controls, answers, "Press 1-6 to discard.")
        case Question.KNOCK:
            return _yes_or_no("Do you want to knock?", ("Knock", "Play on"), KNOCK, WAIT)
        case Question.STAY:
            assert view.knocker is not None
            knocker = words.short_name(view.knocker)
            text = f"{knocker} has knocked. Will you stay?\nDropping out costs a chip."
            return _yes_or_no(text, ("Stay", "Drop out"), STAY, DROP)
