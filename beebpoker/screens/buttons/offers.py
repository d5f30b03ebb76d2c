"""What each game's player may do now, and the keys that do it."""

from typing import NamedTuple, Protocol, runtime_checkable

from bbc import Machine
from beebpoker.core.scene import Scene
from beebpoker.games.betting.emulated import EmulatedGame
from beebpoker.hosts.headless import tap
from pokerref import prompts
from pokerref.betting import Options
from pokerref.cards import HAND_SIZE
from pokerref.events import HUMAN, Move
from pokerref.knock.actions import Question
from pokerref.prompts import DELETE, RETURN
from pokerref.session import Session
from pyknock.betting.table import BettingTable
from pyknock.knock.table import KnockTable

MOST_CHOICES = 6
ROUND_SUMS = (2, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500)
PATTERN = """NEW
10 MODE 2
20 REPEAT
30 GCOL 3,RND(7)
40 PLOT 85,RND(1279),RND(1023)
50 UNTIL FALSE
LIST
"""


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...]
    card: int | None = None
    place: int | None = None  # on the strip, if it is not simply the next


class Offer(NamedTuple):
    title: str
    hint: str = ""
    choices: tuple[Choice, ...] = ()
    safest: int = 0  # where the highlight starts
    busy: bool = False  # the game is not waiting for the player


@runtime_checkable
class Offering(Protocol):
    """A scene that knows its own buttons."""

    def offer(self) -> Offer: ...


NOTHING = Offer("")
_WAIT = Offer("Please wait", "Watch the table", busy=True)


def _choice(label: str, keys: str) -> Choice:
    return Choice(label, tuple(keys))


def offer_of(scene: Scene) -> Offer:
    if isinstance(scene, KnockTable):
        return _at_knock(scene)
    if isinstance(scene, EmulatedGame) and not scene.playing:
        return NOTHING
    if isinstance(scene, EmulatedGame | BettingTable):
        return poker_offer(scene.session) if scene.waiting else _WAIT
    if isinstance(scene, Machine):
        return _at_basic(scene)
    return scene.offer() if isinstance(scene, Offering) else NOTHING


def make(choice: Choice, scene: Scene) -> None:
    if isinstance(scene, EmulatedGame | Machine) and choice.keys != ("escape",):
        scene.type("".join(choice.keys))
    else:
        for key in choice.keys:
            tap(scene, key)


def _at_basic(machine: Machine) -> Offer:
    stop = Choice("Escape", ("escape",))
    if not machine.waiting:
        return Offer("Running", "Escape stops the program", (stop,), busy=True)
    choices = _choice("Demo", PATTERN), _choice("RUN", "RUN\n"), _choice("LIST", "LIST\n"), stop
    return Offer("BBC BASIC", "Type, or try the demo", choices)


def poker_offer(session: Session) -> Offer:
    match session.prompt:
        case prompts.AskLevel():
            levels = tuple(_choice(key, key) for key in prompts.AskLevel.keys)
            return Offer("Skill level", "How many opponents?", levels, safest=2)
        case prompts.AskMove(options):
            return _moves(options)
        case prompts.AskAmount(options, typed):
            rub_out = DELETE * len(typed)
            sums = (_choice(f"£{total}", f"{rub_out}{total}{RETURN}") for total in _sums(options))
            back = _choice("Back", f"{rub_out}0{RETURN}")
            return Offer("Raise", "What will you bet in all?", (*sums, back))
        case prompts.AskHowMany():
            counts = tuple(_choice(key.replace("0", "None"), key) for key in "012345")
            return Offer("The draw", "Change how many cards?", counts)
        case prompts.AskWhich(count, chosen):
            cards = tuple(
                Choice(f"Card {place + 1}", (str(place + 1),), card, place)
                for place, card in enumerate(session.hand.cards[HUMAN])
                if place not in chosen
            )
            hint = f"Choose {count - len(chosen)}{' more' * bool(chosen)} to throw away"
            return Offer("The draw", hint, (*cards, Choice("Back", (DELETE,), place=HAND_SIZE)))
        case prompts.AskNextHand():
            won = session.table.seats[HUMAN].won
            hint = f"You take £{won}" if won else ""
            return Offer("End of hand", hint, (_choice("Go on", RETURN),))
        case prompts.AskAnotherGame(won):
            choices = _choice("Play again", "Y"), _choice("Leave", "N")
            return Offer("You won!" if won else "Game over", "Another game?", choices)
        case prompts.AskLeave():
            return Offer("Leave?", "", (_choice("Play on", "N"), _choice("Leave", "Y")))
    return NOTHING


def _moves(options: Options) -> Offer:
    stay = (f"Call £{options.to_call}", Move.CALL) if options.to_call else ("Check", Move.CHECK)
    moves = [("Fold", Move.FOLD), stay, ("Raise", Move.RAISE)]
    legal = tuple(
        _choice(text, str(move.value)) for text, move in moves if not options.refusal(move)
    )
    hint = "Match the bet to stay in" if options.to_call else "You can stay in for nothing"
    return Offer("Your move", hint, legal, safest=1)


def _sums(options: Options) -> list[int]:
    """The least, the most, and a few round sums between them."""
    between = [total for total in ROUND_SUMS if options.least < total < options.most]
    if len(between) > 3:
        between = [between[len(between) * quarter // 4] for quarter in (1, 2, 3)]
    return sorted({options.least, *between, options.most})


def _at_knock(table: KnockTable) -> Offer:
    choices = [Choice(label, (key,)) for label, key in table.choices()]
    if not choices:
        return _WAIT
    hand = table.state.hand
    if not table.question or not hand or not hand.question:
        if len(choices) > MOST_CHOICES:  # a dialog, whose way out comes last
            choices = choices[-1:]
        hint = "Pay a chip to be dealt in" if choices[0].label == "Ante" else ""
        return Offer("Knock Poker", hint, tuple(choices))
    if hand.question is Question.KNOCK:
        return Offer("Knock?", "Is your hand the best?", tuple(choices))
    if hand.question is Question.STAY:
        return Offer("Stay in?", "Dropping out costs a chip", tuple(choices))
    for place, card in enumerate(hand.view().cards):
        choices[place] = choices[place]._replace(card=card)
    if hand.question is Question.DISCARD:
        return Offer("Discard", "Choose a card to throw away", tuple(choices))
    hint = f"Swap for the upcard, or {choices[-1].label.lower()}"
    return Offer("Your turn", hint, tuple(choices), safest=len(choices) - 1)
