"""Draw or Stud key by key, exactly as the BASIC games play from the same seed."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from pokerref.betting import Refusal
from pokerref.cards import Cards
from pokerref.events import HUMAN, Event, Game, GameEnded, GameStarted, Move
from pokerref.hand import HANDS, Hand
from pokerref.match import check_match, is_over, leaders
from pokerref.opponents import Opponents
from pokerref.prompts import (
    DELETE,
    ESCAPE,
    NAMED_KEYS,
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
from pokerref.referee import check_hand
from pokerref.rnd import Rnd
from pokerref.stakes import Stakes, stakes_of
from pokerref.stock import ShuffledStock
from pokerref.table import NAMES, Table

_ALIASES = NAMED_KEYS | {"y": "Y", "n": "N"}


class Position(NamedTuple):
    """A game as it stands at a prompt. It holds good whoever the opponents are by then."""

    game: Game
    seed: int
    register: int  # of RND
    hands: int  # begun in this game
    events: tuple[Event, ...]  # of the latest hand
    stock: Cards
    typed: str  # towards an answer
    match: int | None = None


class Session:
    """Any number of games, one after another.

    Unless it was resumed, its seed and `keys` make it again, given the same opponents.
    """

    def __init__(
        self,
        game: Game | str,
        seed: int,
        match: int | None = None,
        stakes: Stakes | None = None,
        names: Sequence[str] = NAMES,
    ) -> None:
        """Each game is a match of `match` hands, if that is given. `stakes` replace the usual."""
        check_match(match)
        self.game = Game(game)
        self.match = match
        self.stakes = stakes or stakes_of(self.game, match)
        self.seed = seed
        self.keys = ""  # those that changed something
        self.prompt: Prompt = AskLevel()
        self.table = Table(match=match, names=names)
        self.rnd = Rnd(seed)
        self._opponents = Opponents(self.game, self.rnd, match)
        self._hand: Hand | None = None
        self._told = 0  # how many of the hand's events have been given out
        self._news: list[Event] = []

    @classmethod
    def resume(
        cls, position: Position, stakes: Stakes | None = None, names: Sequence[str] = NAMES
    ) -> Self:
        """Raises ValueError if no game could have stood so."""
        session = cls(position.game, position.seed, position.match, stakes, names)
        if position.match and position.hands > position.match:
            raise ValueError("the match has gone past its last hand")
        hand = session._hand = check_hand(
            position.game, position.events, session.stakes, finished=False
        )
        if tuple(hand.events) != position.events or hand.turn not in (HUMAN, None):
            raise ValueError("the hand does not stop at a prompt")
        if sorted(hand.stock) != sorted(position.stock):
            raise ValueError("the stock does not match the hand")
        hand.stock = ShuffledStock(session.rnd)
        hand.stock.fill(position.stock)
        session.rnd.register = position.register
        session.prompt = session._play_on()
        for event in hand.events:
            session.table.apply(event)
        session.table.hands = position.hands
        session.type(position.typed)
        return session

    @property
    def position(self) -> Position | None:
        """None unless a game is under way."""
        typed = _typed_so_far(self.prompt)
        if typed is None:
            return None
        events, stock = tuple(self.hand.events), tuple(self.hand.stock)
        return Position(
            self.game,
            self.seed,
            self.rnd.register,
            self.table.hands,
            events,
            stock,
            typed,
            self.match,
        )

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
        self.hand.act(move, total)
        return self._play_on()

    def _choose(self, count: int, chosen: tuple[int, ...]) -> Prompt:
        if len(chosen) < count:
            return AskWhich(count, chosen)
        self.hand.draw(chosen)
        return self._play_on()

    def _start_game(self, level: int) -> Prompt:
        cash = [self.stakes.cash] * (level + 1)
        self._news.append(GameStarted(tuple(cash), self.match))
        return self._deal(cash)

    def _next_hand(self) -> Prompt:
        cash = self.hand.betting.cash
        if not is_over(cash, self.table.hands, self.match):
            return self._deal(cash)
        won = HUMAN in leaders(cash)
        self._news.append(GameEnded(won))
        return AskAnotherGame(won)

    def _deal(self, cash: list[int]) -> Prompt:
        self._hand = HANDS[self.game](cash, ShuffledStock(self.rnd), self.stakes)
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


def _typed_so_far(prompt: Prompt) -> str | None:
    """The keys that lead to this prompt from the hand's own question. None between games."""
    match prompt:
        case AskMove() | AskHowMany() | AskNextHand():
            return ""
        case AskAmount(_, typed):
            return f"{Move.RAISE.value}{typed}"
        case AskWhich(count, chosen):
            return str(count) + "".join(str(place + 1) for place in chosen)
        case AskLeave(resume) if (before := _typed_so_far(resume)) is not None:
            return before + ESCAPE
        case _:
            return None


def _refuse(prompt: Prompt, key: str) -> Prompt:
    """The prompt after a key that it does not accept. Most such keys are just ignored."""
    match prompt:
        case AskMove(options) if key in "1234":
            return AskMove(options, options.refusal(Move(int(key))))
        case AskWhich(count, chosen) if key in "12345":
            return AskWhich(count, chosen, Refusal.ALREADY_CHOSEN)
        case _:
            return prompt
