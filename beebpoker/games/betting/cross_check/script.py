"""The scripted human. He is there to reach every corner of the rules, not to win."""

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

# There is no Y here, since at Escape's question it would end the sitting.
NONSENSE = f"0123456789 -.*AZnq`{RETURN}{DELETE}{ESCAPE}\t"
MOVE_WEIGHTS = {Move.FOLD: 1, Move.CHECK: 4, Move.CALL: 8, Move.RAISE: 4}
DRAW_WEIGHTS = (2, 2, 2, 3, 2, 4)  # for 0 to 5 cards; five helps to use up the stock


class Script:
    """The same seed and prompts give the same keys. With no `level`, each game picks its own."""

    def __init__(self, seed: int, level: int | None, nonsense_share: float = 0.06) -> None:
        self._random = Random(seed)
        self._level = level
        self._nonsense_share = nonsense_share
        self._amount = ""

    def key_for(self, prompt: Prompt) -> str:
        random = self._random
        if random.random() < self._nonsense_share:
            key = random.choice(NONSENSE)
            if not (isinstance(prompt, AskLevel | AskAnotherGame) and key.upper() in prompt.keys):
                return key
        match prompt:
            case AskLevel():
                return str(self._level or random.choice(prompt.keys))
            case AskMove():
                return str(random.choices(list(Move), [MOVE_WEIGHTS[move] for move in Move])[0])
            case AskAmount():
                return self._amount_key(prompt)
            case AskHowMany():
                return random.choices(prompt.keys, DRAW_WEIGHTS)[0]
            case AskAnotherGame():
                return random.choice("Yy")
            case AskLeave():
                return random.choice("Nn")
            case _:
                return random.choice(prompt.keys)

    def _amount_key(self, prompt: AskAmount) -> str:
        if not prompt.typed:
            least, most = prompt.options.least, prompt.options.most
            small = self._random.randint(least, min(most, least + 10))
            choices = [least, small, small, small, most, most, least - 1, most + 1, 0]
            self._amount = str(min(self._random.choice(choices), 999))
        if not self._amount.startswith(prompt.typed):
            return DELETE
        return (self._amount + RETURN)[len(prompt.typed)]
