"""Draw or Stud key by key, exactly as the BASIC games play from the same seed."""

from pokerref.betting import Refusal
from pokerref.events import HUMAN, Event, Game, GameEnded, GameStarted, Move
from pokerref.hand import HANDS, Hand
from pokerref.opponents import Opponents
from pokerref.prompts import (
    DELETE,
    ESCAPE,
    RETURN,
    AskAmount,
    AskAnotherGame,
    AskHowMany,
    AskLeave,
    AskLevel,
    AskMove,
    AskNextHand,
    AskWhich,
    Gone,
    Prompt,
)
from pokerref.rnd import Rnd
from pokerref.stock import ShuffledStock
from pokerref.table import Table

_ALIASES = {
    "return": RETURN,
    "escape": ESCAPE,
    "delete": DELETE,
    "backspace": DELETE,
    "y": "Y",
    "n": "N",
}


class Session:
    """A sitting of any number of games. Its seed and `keys` are enough to make it again."""

    def __init__(self, game: Game | str, seed: int) -> None:
        self.game = Game(game)
        self.seed = seed
        self.keys = ""  # those that changed something
        self.prompt: Prompt = AskLevel()
        self.table = Table()
        self.rnd = Rnd(seed)
        self._opponents = Opponents(self.game, self.rnd)
        self._hand: Hand | None = None
        self._told = 0  # how many of the hand's events have been given out
        self._news: list[Event] = []

    @property
    def hand(self) -> Hand:
        """The latest hand, hidden cards and all. `hand.view(HUMAN)` is what the human knows."""
        if self._hand is None:
            raise LookupError("no hand has been dealt yet")
        return self._hand

    def press(self, key: str) -> list[Event]:
        """Take a character or a key's name, and play on until the next prompt."""
        key = _ALIASES.get(key, key)
        if len(key) != 1:
            return []
        before, self._news = self.prompt, []
        self.prompt = self._answer(before, key)
        if self._news or self.prompt != before:
            self.keys += key
        for event in self._news:
            self.table.apply(event)
        return self._news

    def type(self, keys: str) -> list[Event]:
        return [event for key in keys for event in self.press(key)]

    def _answer(self, prompt: Prompt, key: str) -> Prompt:
        if key == ESCAPE and not isinstance(prompt, AskLeave | Gone):
            return AskLeave(prompt)
        if key not in prompt.keys:
            return _refuse(prompt, key)
        match prompt:
            case AskLevel():
                return self._start_game(level=int(key))
            case AskMove(options):
                move = Move(int(key))
                return AskAmount(options) if move is Move.RAISE else self._act(move)
            case AskAmount():
                return self._edit_amount(prompt, key)
            case AskHowMany():
                return self._choose(int(key), ())
            case AskWhich(count, chosen):
                return (
                    AskHowMany() if key == DELETE else self._choose(count, (*chosen, int(key) - 1))
                )
            case AskNextHand():
                return self._next_hand()
            case AskAnotherGame() if key == "Y":
                return AskLevel()
            case AskLeave(resume) if key == "N":
                return resume
            case _:
                return Gone()

    def _edit_amount(self, prompt: AskAmount, key: str) -> Prompt:
        options = prompt.options
        if key != RETURN:
            return AskAmount(options, prompt.typed[:-1] if key == DELETE else prompt.typed + key)
        total = int(prompt.typed)
        if total == 0:
            return AskMove(options)
        if refusal := options.refusal(Move.RAISE, total):
            return AskAmount(options, refusal=refusal)
        return self._act(Move.RAISE, total)

    def _act(self, move: Move, total: int = 0) -> Prompt:
        self._opponents.watch(self.hand, move, total)
        return self._play_on()

    def _choose(self, count: int, chosen: tuple[int, ...]) -> Prompt:
        if len(chosen) < count:
            return AskWhich(count, chosen)
        self.hand.draw(chosen)
        return self._play_on()

    def _start_game(self, level: int) -> Prompt:
        cash = [HANDS[self.game].starting_cash] * (level + 1)
        self._news.append(GameStarted(tuple(cash)))
        self._opponents = Opponents(self.game, self.rnd)
        return self._deal(cash)

    def _next_hand(self) -> Prompt:
        cash = self.hand.betting.cash
        if 0 < cash[HUMAN] < sum(cash):
            return self._deal(cash)
        self._news.append(GameEnded(won=cash[HUMAN] > 0))
        return AskAnotherGame(won=cash[HUMAN] > 0)

    def _deal(self, cash: list[int]) -> Prompt:
        self._hand = HANDS[self.game](cash, ShuffledStock(self.rnd))
        self._told = 0
        return self._play_on()

    def _play_on(self) -> Prompt:
        hand = self.hand
        self._opponents.play(hand)
        self._news += hand.events[self._told :]
        self._told = len(hand.events)
        if hand.turn is None:
            return AskNextHand()
        return AskMove(hand.options) if hand.options else AskHowMany()


def _refuse(prompt: Prompt, key: str) -> Prompt:
    """The prompt after a key that it does not accept. Most such keys are just ignored."""
    match prompt:
        case AskMove(options) if key in "1234":
            return AskMove(options, options.refusal(Move(int(key))))
        case AskWhich(count, chosen) if key in "12345":
            return AskWhich(count, chosen, Refusal.ALREADY_CHOSEN)
        case _:
            return prompt
