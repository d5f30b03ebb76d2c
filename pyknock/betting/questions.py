"""Each prompt as words and buttons. A button does nothing but type keys."""

from typing import NamedTuple

from pokerref import prompts
from pokerref.betting import Options
from pokerref.cards import HAND_SIZE
from pokerref.events import Move
from pokerref.prompts import DELETE, RETURN, Prompt
from pyknock.betting import answers, cast, layout
from pyknock.betting.layout import Seating
from pyknock.ega import Box, Canvas, widgets
from pyknock.ega.shapes import rounded

_ROW = Box(layout.PROMPT.x + 7, layout.PROMPT.y + 24, layout.PROMPT.width - 12, 24)


class Button(NamedTuple):
    keys: str
    box: Box
    label: str = ""
    cap: str = ""  # the key's name; with neither this nor a label, nothing is drawn
    enabled: bool = True

    def draw(self, canvas: Canvas) -> None:
        if self.label or self.cap:
            widgets.button(canvas, self.box, self.label, self.cap)
        if not self.enabled:
            canvas.shadow(rounded(self.box.width, self.box.height), self.box.x, self.box.y)


class Question(NamedTuple):
    text: str  # *starred* words stand out
    buttons: list[Button]
    refused: bool = False
    box: Box = layout.PROMPT


def question(prompt: Prompt, result: str, marked: frozenset[int], pot: int = 0) -> Question:
    """`result` is how the last hand ended, and `marked` the cards picked out with the mouse."""
    match prompt:
        case prompts.AskLevel():
            return Question("*Skill level (1 to 5)?* Each level adds an opponent.", _levels())
        case prompts.AskMove(options, refusal):
            price = f"*£{options.to_call}* to call" if options.to_call else "Nothing to call"
            lead = refusal.value if refusal else "Your move"
            return Question(f"{lead}. {price}.", _moves(options), bool(refusal))
        case prompts.AskAmount(options, typed, refusal):
            lead = "Keep within" if refusal else "Total bet,"
            text = f"{lead} £{options.least} to £{options.most}:  *£{typed}_*"
            return Question(text, _keypad(options, typed, pot), bool(refusal))
        case prompts.AskHowMany() if marked:
            label = f"Change {len(marked)} card{'s' * (len(marked) > 1)}"
            change = Button(answers.draw_keys(marked), _cell(1, 3), label, "Enter")
            return Question("Click on each card to change.", [change])
        case prompts.AskHowMany():
            counts = [Button(key, _cell(n, 6), "" if n else "None", key) for n, key in _numbered(0)]
            return Question("*How many cards will you draw?* Or click on them.", counts)
        case prompts.AskWhich(count, chosen, refusal):
            lead = f"{refusal.value}." if refusal else "Which? (1 to 5)"
            text = f"{lead} *{count - len(chosen)}* to choose."
            return Question(text, _places(chosen), bool(refusal))
        case prompts.AskNextHand():
            return Question(f"*{result}*", [Button(RETURN, _cell(1, 3), "Go on", "Enter")])
        case prompts.AskAnotherGame():
            return _yes_or_no("*Another game?*", "Play again", "Leave", layout.PROMPT)
        case prompts.AskLeave():
            return _yes_or_no("*Leave the game?*", "Leave", "Play on", layout.DIALOG)
        case _:
            return Question("Thank you for playing.", [])


def _numbered(first: int) -> list[tuple[int, str]]:
    return [(number, str(number)) for number in range(first, HAND_SIZE + 1)]


def _cell(index: int, count: int, span: int = 1) -> Box:
    left, right = (_ROW.width * edge // count for edge in (index, index + span))
    return Box(_ROW.x + left, _ROW.y, right - left - 2, _ROW.height)


def _yes_or_no(text: str, yes: str, no: str, box: Box) -> Question:
    left = Box(box.centre[0] - 142, (box.centre[1] + box.bottom) // 2 - 16, 140, 24)
    buttons = [Button("Y", left, yes, "Y"), Button("N", left.moved(144, 0), no, "N")]
    return Question(text, buttons, box=box)


def _levels() -> list[Button]:
    buttons = []
    for seat in cast.CAST:
        key, x = str(seat), Seating(len(cast.CAST)).centre(seat)
        label = f"opponent{'s' * (seat > 1)}"
        buttons += [
            Button(key, Box(x - 59, 282, 118, 32), label, key),
            Button(key, Box(x - 59, 113, 118, 140)),
        ]
    return buttons


def _moves(options: Options) -> list[Button]:
    labels = {move: move.name.title() for move in Move}
    labels[Move.CALL] += f" £{options.to_call}" * bool(options.to_call)
    return [
        Button(key := str(move.value), _cell(index, 4), label, key, not options.refusal(move))
        for index, (move, label) in enumerate(labels.items())
    ]


def _keypad(options: Options, typed: str, pot: int) -> list[Button]:
    rub_out = DELETE * len(typed)
    sums = reversed(answers.sums(options.least, options.most, pot))
    corner = Box(_ROW.right - 50, layout.PROMPT.y + 4, 48, 19)
    return [
        *(Button(key, _cell(index, 16), cap=key) for index, key in enumerate("1234567890")),
        Button(DELETE, _cell(10, 16, 2), cap="Del", enabled=bool(typed)),
        Button(RETURN, _cell(12, 16, 2), cap="Enter", enabled=bool(typed)),
        Button(f"{rub_out}0{RETURN}", _cell(14, 16, 2), "Back"),
        *(
            Button(f"{rub_out}{total}{RETURN}", corner.moved(-50 * index, 0), f"£{total}")
            for index, total in enumerate(sums)
        ),
    ]


def _places(chosen: tuple[int, ...]) -> list[Button]:
    buttons = [Button(DELETE, _cell(1, 3), "Start again", "Del")]
    for number, key in reversed(_numbered(1)):  # the card on top comes first
        place = number - 1
        buttons.append(Button(key, layout.own_card(place)))
        buttons.append(Button(key, layout.card_key(place), cap=key, enabled=place not in chosen))
    return buttons
