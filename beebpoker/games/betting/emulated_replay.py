"""The BBC Micro, playing a record: basic_src/replay.bas asks for each card and each move."""

from collections import deque
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from bbc import Machine
from bbc.cruncher import CrunchError, Variables
from beebpoker.core.record import Header, Step
from beebpoker.core.refusal import refusing
from beebpoker.core.request import Request
from beebpoker.core.scene import Frame, Sound
from beebpoker.games.betting.cross_check.captions import caption_for, printed_captions
from beebpoker.games.betting.house import House
from beebpoker.games.betting.known_programs import look_inside
from beebpoker.games.betting.loading import PATIENCE, launch_keys
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.games.betting.program.media import game_tape
from beebpoker.games.betting.record import house_of
from beebpoker.games.betting.replay import BettingReplay
from beebpoker.micro.setup import switch_on
from pokerref import events
from pokerref.events import Event, Game, Move
from pokerref.hand import MAX_SEATS
from pokerref.table import Table

_FOLD, _CALL = -1, 0
_MOST_MARKS = 100


class _Mark(NamedTuple):
    """The start of a step. Running a hand again to get back to it takes py65 seconds."""

    place: tuple[int, int]  # the record's hand, and the step
    snapshot: bytes
    table: Table


@lru_cache(maxsize=8)
def replay_build(game: str, match: bool = False, house: House | None = None) -> BuiltGame:
    """Raises CrunchError if the user has changed the source so that it no longer fits."""
    return build_game(game, match=match, replacements="replay.bas", house=house)


def _cues(event: Event, table: Table) -> Iterator[int]:
    match event:
        case events.HandStarted(cash):
            yield from (-table.face_up, len(cash), *cash, *[0] * (MAX_SEATS - len(cash)))
            if table.match:
                yield table.hands
        case events.Dealt(card=card):
            yield card
        case events.Acted(move=move, total=total):
            yield {Move.FOLD: _FOLD, Move.RAISE: total}.get(move, _CALL)
        case events.Drew(_, places, cards):
            yield from (sum(1 << place for place in places), *cards)


class EmulatedReplay(BettingReplay):
    """The program works out the money and the winners itself, and is held to the record's.

    It is its own view.
    """

    aspect = Machine.aspect

    def __init__(self, header: Header) -> None:
        house = house_of(header)
        with refusing(CrunchError, blame="The BASIC source cannot replay (--native can)"):
            self.build = replay_build(header.game, bool(header.match), house)
        self.view = self
        self.look_inside = lambda scene: look_inside(scene, lambda: self.machine, self.build)
        self.machine = switch_on(Request(), game_tape(self.build))
        self.machine.type(launch_keys(Game(header.game), 1, header.match))
        self.machine.run_until_input(PATIENCE)
        self._match, self._names = header.match, house.names
        self._ready = self.machine.snapshot()
        self._marks: deque[_Mark] = deque(maxlen=_MOST_MARKS)
        self._hand = self._step = 0
        self._cues: deque[int] = deque()
        self.table = Table()
        self._captions: list[str] | None = None  # what the step under way should print

    @property
    def busy(self) -> bool:
        return self._captions is not None

    def start(self, hand: int, number: int, step: int) -> int:
        if self.table.face_up != self.face_up:
            self._marks.clear()
        passed = [mark for mark in self._marks if (hand, 0) < mark.place <= (hand, step)]
        afresh = _Mark(
            (hand, 0), self._ready, Table(hands=number - 1, match=self._match, names=self._names)
        )
        mark = max(passed, key=lambda mark: mark.place, default=afresh)
        self.machine, self.table = Machine.restore(mark.snapshot), deepcopy(mark.table)
        self.table.face_up = self.face_up
        self._hand, self._step = mark.place
        self._cues.clear()
        self.fault = self._captions = None
        return self._step

    def show(self, step: Step) -> None:
        place = self._hand, self._step
        if self._step and not self.fault and all(mark.place != place for mark in self._marks):
            self._marks.append(_Mark(place, self.machine.snapshot(), deepcopy(self.table)))
        self._step += 1
        self._captions = []
        for event in step:
            self.table.apply(event)
            self._cues.extend(_cues(event, self.table))
            if caption := caption_for(event, self.table):
                self._captions.append(caption)
        if isinstance(step[0], events.HandStarted):
            # At once, so that the title is not seen between hands.
            for _ in _cues(step[0], self.table):
                self._answer()
                self.machine.run_until_input(PATIENCE)
        self._answer()

    def finish(self) -> None:
        while self.busy:
            if self.machine.run_until_input(PATIENCE):
                self._answer()
            else:
                self.fault, self._captions = "The BASIC program has stopped answering", None

    def advance(self, seconds: float) -> None:
        self.machine.advance(seconds)
        if self.busy and self.machine.waiting:
            self._answer()

    def frame(self) -> Frame:
        return self.machine.frame()

    def sound(self) -> Sound:
        return self.machine.sound()

    def _answer(self) -> None:
        """The program is waiting: give it the next cue, or else the step is done."""
        machine = self.machine
        if self._cues:
            at = Variables(machine.memory, self.build.map).address("cue%")
            machine.memory[at : at + 4] = self._cues.popleft().to_bytes(4, "little", signed=True)
            machine.type(" ")
            return
        printed, expected = printed_captions(machine.take_transcript()), self._captions or []
        self._captions = None
        if printed[: len(expected)] != expected:
            self.fault = "The BASIC program's rules are not those of the record"
