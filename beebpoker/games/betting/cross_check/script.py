"""The scripted human. He is there to reach every corner of the rules, not to win."""

from itertools import cycle
from random import Random

from pokerref.events import Move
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
    Prompt,
)

# There is no Y here, since at Escape's question it would leave the game.
NONSENSE = f"/0123456789: -.*AZnq`{RETURN}{DELETE}{ESCAPE}\t"
NONSENSE_SHARE = 0.06
MOVE_WEIGHTS = {Move.FOLD: 1, Move.CHECK: 4, Move.CALL: 8, Move.RAISE: 4}
DRAW_WEIGHTS = (2, 2, 2, 3, 2, 4)  # for 0 to 5 cards; five helps to use up the stock


class Script:
    """The same seed and prompts give the same keys. With no `level`, any five games have all five.

    His `mistakes` are keys that mean nothing, and moves and amounts that are refused.
    """

    def __init__(self, seed: int, level: int | None, *, mistakes: bool = True) -> None:
        self._random = Random(seed)
        self._levels = cycle(str(level) if level else Random(seed).sample(AskLevel.keys, 5))
        self._mistakes = mistakes
        self._amount = ""

    def key_for(self, prompt: Prompt) -> str:
        random = self._random
        if self._mistakes and random.random() < NONSENSE_SHARE:
            key = random.choice(NONSENSE)
            if not (isinstance(prompt, AskLevel | AskAnotherGame) and key.upper() in prompt.keys):
                return key
        match prompt:
            case AskLevel():
                return next(self._levels)
            case AskMove():
                moves = [move for move in Move if self._mistakes or str(move) in prompt.keys]
                return str(random.choices(moves, [MOVE_WEIGHTS[move] for move in moves])[0])
            case AskAmount():
                return self._amount_key(prompt)
            case AskHowMany():
                return random.choices(prompt.keys, DRAW_WEIGHTS)[0]
            case AskAnotherGame():
                return random.choice("Yy")
            case AskLeave():
                return random.choice("Nn")
            case _:
                return random.choice(prompt.keys if self._mistakes else prompt.keys.strip(DELETE))

    def _amount_key(self, prompt: AskAmount) -> str:
        if not prompt.typed:
            least, most = prompt.options.least, prompt.options.most
            small = self._random.randint(least, min(most, least + 10))
            choices = [least, small, small, small, most, most]
            if self._mistakes:
                choices += [least - 1, most + 1, 0]
            self._amount = str(min(self._random.choice(choices), 999))
        if not self._amount.startswith(prompt.typed):
            return DELETE
        return (self._amount + RETURN)[len(prompt.typed)]
