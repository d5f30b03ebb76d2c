"""A whole fourth game in one file, to show what a game must supply.

You and the bank each get a card. Fold and pay 1, or bet 2 that yours is the higher.
"""

import json
from dataclasses import dataclass
from random import Random

from beebpoker.core.buttons import NOTHING, Offer, typing
from beebpoker.core.game import EMBLEM_SIZE, GameDescription, Preview, Saved
from beebpoker.core.play import Play
from beebpoker.core.record import Referee, ReplayDriver
from beebpoker.core.scene import QuietScene
from beebpoker.core.scorecard import Deal, PlayedHand
from beebpoker.core.trials import HandResult
from beebpoker.records.events import CARD, COUNT
from pokerref.cards import DECK, card_name
from pokerref.match import is_over
from pokerref.referee import FoulError
from pyknock.art import cards
from pyknock.ega import ASPECT, Canvas, Colour

PURSE = 10


@dataclass
class Dealt:
    yours: int
    banks: int
    purse: int


@dataclass
class Chose:
    bet: bool
    purse: int


def deal(seed, number, purse):
    return Dealt(*Random(seed * 1000 + number).sample(DECK, 2), purse)


def choose(dealt, bet):
    change = (2 if dealt.yours > dealt.banks else -2) if bet else -1
    return Chose(bet, min(max(dealt.purse + change, 0), 2 * PURSE))


def stacks(purse):
    return purse, 2 * PURSE - purse


def sentence(event):
    if isinstance(event, Dealt):
        return f"You hold the {card_name(event.yours)}"
    return f"You {'bet' if event.bet else 'fold'}, and have {event.purse}"


def picture(dealt, face_up=False):
    canvas = Canvas(ink=Colour.PINE)
    cards.lay(canvas, cards.face(dealt.banks) if face_up else cards.back(), 280, 30)
    cards.lay(canvas, cards.face(dealt.yours), 280, 120)
    return canvas.frame()


class Table(QuietScene):
    aspect, waiting = ASPECT, True

    def __init__(self, journal, seed, match, number, purse):
        self.journal, self.seed, self.match, self.number = journal, seed, match, number
        journal.begin(seed, match, number)
        self.next_hand(purse)

    def next_hand(self, purse):
        self.dealt = deal(self.seed, self.number, purse)
        self.journal.deal(Deal(("You", "Bank"), stacks(purse), self.number, self.match))
        self.journal.note([self.dealt])
        self.journal.save(json.dumps([self.seed, self.match, self.number, purse]).encode())

    def press(self, key):
        if key in ("b", "f") and not self.finished:
            chose = choose(self.dealt, bet=key == "b")
            self.journal.note([chose])
            won = chose.purse > self.dealt.purse
            hand = PlayedHand((self.dealt, chose), stacks(chose.purse), 1 + chose.bet, (1 - won,))
            self.journal.scorekeeper.score(hand)
            self.finished = is_over(stacks(chose.purse), self.number, self.match)
            self.number += 1
            self.journal.forget() if self.finished else self.next_hand(chose.purse)

    def frame(self):
        return picture(self.dealt)


class HighCardPlay(Play):
    def __init__(self, title, request, journal, saved):
        super().__init__(title, request, journal)
        self.scene = Table(journal, *saved or (self.seed, request.match, 1, PURSE))

    def offer(self):
        hint, choices = sentence(self.scene.dealt), (typing("Fold", "f"), typing("Bet", "b"))
        return NOTHING if self.finished else Offer("Bet?", hint, choices)

    def sentences(self, events):
        return map(sentence, events)


class HighCardReferee(Referee):
    first, last = Dealt, Chose
    events = {  # noqa: RUF012
        "deal": (Dealt, {"yours": CARD, "banks": CARD, "purse": COUNT}),
        "choice": (Chose, {"bet": bool, "purse": COUNT}),
    }

    def check(self, hand, *, finished):
        if finished and hand[1:] != [lawful := choose(hand[0], hand[-1].bet)]:
            raise FoulError(1, "the purse is wrong", lawful)
        self.number += 1

    def history(self, hand):
        return map(sentence, hand)


class View(QuietScene):
    aspect, busy = ASPECT, False

    def show(self, step):
        if isinstance(step[0], Dealt):
            self.picture = picture(step[0], self.face_up)

    def finish(self):
        pass

    def frame(self):
        return self.picture


class HighCardReplay(ReplayDriver):
    dealt = Dealt

    def __init__(self):
        self.view = View()

    def start(self, hand, number, step):
        self.view.face_up = self.face_up
        return 0

    def is_decision(self, event):
        return isinstance(event, Chose)

    def caption(self, step):
        return sentence(step[0])


class HighCardArena:
    strategies, money = ("bold", "timid"), "Chips"

    def play(self, strategy, seed, number, purse):
        after = choose(deal(seed, number, purse), bet=strategy == "bold").purse
        return HandResult(after - purse, strategy == "bold", stacks(after))

    def single_hands(self, strategy, trial):
        return (self.play(strategy, trial.seed, number, PURSE) for number in range(trial.hands))

    def whole_game(self, strategy, trial):
        money, played = stacks(PURSE), 0
        while not is_over(money, played, trial.match):
            yield (hand := self.play(strategy, trial.seed, played, money[0]))
            money, played = hand.stacks, played + 1


class HighCard(GameDescription):
    name, title, origin = "high", "High Card", "Nowhere, 2000"
    line = command_help = "One card each, and the higher wins."
    how_to_play = ("Look at your card.", "Bet 2 that it beats the bank's, or fold and pay 1.")

    def emblem(self):
        canvas = Canvas(*EMBLEM_SIZE, Colour.PINE)
        cards.lay(canvas, cards.back(), 64, 8)
        return canvas

    def save_name(self, request):
        return self.name

    def read_saved(self, data, request):
        state = json.loads(data)
        return Saved(state, Preview(f"You have {state[-1]}."))

    def start(self, request, journal, saved=None):
        return HighCardPlay(self.title, request, journal, saved)

    def referee(self, header):
        return HighCardReferee(header)

    def replay(self, header, side):
        return HighCardReplay()

    def arena(self):
        return HighCardArena()
