"""What a hand is worth when somebody knocks, now or some turns on.

A hand's standing is its grade and the fraction of that grade which it beats. A curve gives a
figure for each whole standing, and is read between them.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np

from pokerref.coach.knock.tells import LONGEST, Habits, Role, Tell, tells_of
from pokerref.coach.patterns import Floats
from pokerref.knock.actions import View
from pokerref.knock.grades import GRADES
from pokerref.knock.hand import DROP_PRICE, INSULT_PRICE, LOSING_PRICE
from pokerref.knock.memory import Memory

FORESIGHT = 4  # turns
STANDINGS = np.arange(len(GRADES) + 1)

_DROPS, _LOSES, _INSULTS = range(3)


def read(curve: Floats, standings: Floats) -> Floats:
    return np.interp(standings, STANDINGS, curve)


def _below(chances: Floats) -> Floats:
    """From the chance of each grade, the curve of the chance that the hand is weaker."""
    curve = np.zeros((*chances.shape[:-1], len(STANDINGS)))
    chances.cumsum(axis=-1, out=curve[..., 1:])
    return curve


class Showdowns:
    """Rivals are counted from the player's left. `later` is in turns, from 0."""

    def __init__(self, view: View, memory: Memory, habits: Habits) -> None:
        self._view, self._habits, self._turns = view, habits, memory.turns
        self._later = later = np.arange(FORESIGHT if view.knocker is None else 1)
        tells = np.array([[tells_of(view, memory, seat) for seat in view.rivals]] * len(later))
        tells[..., Tell.TURNS] = np.minimum(tells[..., Tell.TURNS] + later[:, None], LONGEST)
        self._tells = tells
        grades = habits.grades(tells.reshape(-1, tells.shape[-1]))
        self.grades = grades.reshape(len(Role), *tells.shape[:2], -1).transpose(0, 2, 1, 3)
        """Their chances, by role, rival and how much later."""
        self.dropping = -min(DROP_PRICE, view.chips[view.seat])

    @property
    def best_now(self) -> Floats:
        """The curve of the chance that no rival holds better."""
        return np.asarray(_below(self.grades[Role.PLAYING, :, 0]).prod(axis=0))

    @cached_property
    def knocking(self) -> tuple[Floats, Floats]:
        """By how much later: curves of the chips that his own knock wins, and that it stands."""
        view = self._view
        turns = self._turns[view.seat] + (len(view.turns) == 0 or view.turns[-1].seat != view.seat)
        stays = self._habits.stays[np.minimum(turns + self._later, LONGEST) - 1]
        role = Role.YET_TO_DRAW if view.stock else Role.PLAYING
        fates = []  # by rival, whether any has stayed before him, and what he does
        for grades in self.grades[role]:
            loses = _below(grades * stays.swapaxes(0, 1))
            stay = loses[..., -1:]
            fates.append([(1 - stay[n], loses[n], stay[n] - loses[n]) for n in (0, 1)])
        chips, stands = np.zeros((2, len(self._later), len(STANDINGS)))
        for answers in product((_DROPS, _LOSES, _INSULTS), repeat=len(fates)):
            chance = fates[0][0][answers[0]]
            for rival in range(1, len(fates)):
                chance = chance * fates[rival][any(answers[:rival])][answers[rival]]
            chips += chance * self._knocker_gets(answers)
            stands += chance * (_INSULTS not in answers)
        return chips, stands

    @cached_property
    def knocked_at(self) -> tuple[Floats, Floats]:
        """By how much later: each rival's chance of being the one to knock before his next turn,
        and the curve of the chips that he then ends with, times the chance that any knocks."""
        seat, turns, upcards = self._tells.T[: Tell.JUST_TOOK]
        knocks = self._habits.knocks[seat - 1, turns, upcards]
        knocks[1:] *= (1 - knocks[:-1]).cumprod(axis=0)
        chips = np.zeros((len(self._later), len(STANDINGS)))
        for rival, chance in enumerate(knocks):
            staying, _ = self._staying(rival, Role.KNOCKING_NEXT, turns[rival] + 1)
            chips += chance[:, None] * np.maximum(staying, self.dropping)
        return knocks, chips

    def facing_the_knock(self, knocker: int) -> tuple[Floats, Floats, Floats]:
        """Curves of the chips for staying, the chance of beating him, and that anybody does."""
        rival = self._view.rivals.index(knocker)
        chips, insults = self._staying(rival, Role.KNOCKER, self._tells[:, rival, Tell.TURNS])
        return chips[0], _below(self.grades[Role.KNOCKER, rival, 0]), insults[0]

    def _staying(self, knocker: int, role: Role, turns: Floats) -> tuple[Floats, Floats]:
        view, knocks = self._view, self.grades[role, knocker]
        stays = self._habits.stays[np.clip(turns, 1, LONGEST).astype(int) - 1, 1]
        unbeaten = np.ones((len(self._later), len(STANDINGS)))  # by the others
        for rival, seat in enumerate(view.rivals):
            if seat in view.stayed:
                unbeaten *= _below(self.grades[Role.STAYER, rival])
            elif rival != knocker:
                loses = _below(self.grades[Role.YET_TO_DRAW, rival] * stays)
                unbeaten *= 1 - loses[:, -1:] + loses
        stands = _below(knocks * (unbeaten[:, 1:] + unbeaten[:, :-1]) / 2)
        stands = stands[:, -1:] - stands
        insult = min(INSULT_PRICE, view.chips[view.rivals[knocker]] / (len(view.stayed) + 1))
        losing = min(LOSING_PRICE, view.chips[view.seat])
        pot = view.pot * _below(knocks) * unbeaten
        return pot + (1 - stands) * insult - stands * losing, 1 - stands

    def _knocker_gets(self, answers: Sequence[int]) -> int:
        view = self._view
        paid = {_DROPS: 0, _LOSES: 0, _INSULTS: 0}
        for seat, answer in zip(view.rivals, answers, strict=True):
            paid[answer] += min(LOSING_PRICE if answer else DROP_PRICE, view.chips[seat])
        if _INSULTS not in answers:
            return view.pot + paid[_DROPS] + paid[_LOSES]
        owed = INSULT_PRICE * sum(map(bool, answers))
        return max(paid[_DROPS] - owed, -view.chips[view.seat])
