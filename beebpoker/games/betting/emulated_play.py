"""Draw or Stud on the 6502, afresh or from a saved machine."""

from dataclasses import replace

from beebpoker.core.buttons import NOTHING, Offer
from beebpoker.core.journal import Journal
from beebpoker.core.request import Request
from beebpoker.core.scene import tap
from beebpoker.core.show import Show
from beebpoker.games.betting import log, targets
from beebpoker.games.betting.cross_check.checker import Checker
from beebpoker.games.betting.emulated_scene import EmulatedGame
from beebpoker.games.betting.loading import PATIENCE
from beebpoker.games.betting.micro import PokerMicro
from beebpoker.games.betting.play import BettingPlay
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.games.betting.program.media import game_tape, poker_cassette
from beebpoker.games.betting.program.own import program_for, source_of_error
from beebpoker.games.betting.saved import State, begin_record
from beebpoker.micro.media_library import name_of
from beebpoker.micro.play import KEY_HELP
from beebpoker.micro.setup import switch_on
from pokerref.events import HUMAN, Event, Game
from pokerref.prompts import AskNextHand
from pyknock.ega import Box

SAMPLE_LEVEL = "3"
CALL, STAND_PAT = "3", "0"
LEAVING_SECONDS = 0.5  # for a game that has been told to leave


class EmulatedPlay(BettingPlay, PokerMicro):
    scene: EmulatedGame
    program: BuiltGame
    _error: str | None = None
    key_help = (("Esc", "Leave the game"), ("Backspace", "DELETE"), *KEY_HELP)

    def __init__(
        self, title: str, request: Request, journal: Journal, game: Game, saved: State | None
    ) -> None:
        program = self.program = program_for(game, request)
        # A demonstration should not spend its time winding past the other game.
        alone = request.program or (request.public and request.real_tape)
        tape = game_tape(program) if alone else poker_cassette()
        machine = (saved and saved.machine) or switch_on(request, tape)
        super().__init__(title, request, journal, machine)
        self.keep_saves()
        own = [name_of(request.program)] if request.program else []
        self.kept_state.name = "-".join([game.value, *own, *["match"] * bool(request.match)])
        self.session = session = (saved and saved.session) or program.session(
            self.seed, request.match
        )
        self.scene = scene = EmulatedGame(
            machine, session, ends_with_game=request.ends_with_game, resumed=bool(saved)
        )
        self._fingerprint = saved.program if saved else program.fingerprint
        scene.on_rest, scene.on_leave = self._keep, journal.leave
        begin_record(journal, session)
        if saved and not (saved.session and saved.program == program.fingerprint):
            scene.playing = False
            journal.retract("the saved game runs another version of the BASIC program")
        elif journal.recording or not (request.headless or request.public):
            # Events are written as soon as the engine has them, and taken back if they prove wrong.
            # The user's own version may look as he likes.
            scene.checker = Checker(machine, session, program, looks=not request.program)
            scene.on_verdict = self._judged
        scene.on_events, scene.pointer.red_keys = self._note, not request.public
        if request.level:
            scene.type("")
            tap(scene, str(request.level))  # a key pressed early cuts the title's tune short too

    @property
    def loading(self) -> bool:
        return bool(self.request.level) and not self.session.keys

    @property
    def finished(self) -> bool:
        """A visitor is never left at the prompt."""
        return super().finished or (self.request.public and not self.scene.playing)

    @property
    def at_table(self) -> bool:
        return self.scene.playing

    @property
    def marked(self) -> frozenset[int]:
        return self.scene.pointer.marked

    def card_boxes(self) -> list[Box]:
        seats = self.session.table.seats
        return targets.card_boxes(len(seats), len(seats[HUMAN].cards)) if seats else []

    def show(self) -> Show:
        return replace(super().show(), point=self.scene.pointer.point)

    def offer(self) -> Offer:
        return super().offer() if self.scene.playing else NOTHING

    def rewound(self) -> None:
        """As after BREAK, the saved game is let go, and the engine follows no further."""
        self.scene.lose_track()
        self.journal.retract("the machine was restored to another moment")

    def keys_box(self) -> Box:
        return targets.prompt_box()

    def type(self, text: str) -> None:
        self.scene.type(text)

    def take_transcript(self) -> str:
        return self.scene.take_transcript()

    def play_sample_hand(self) -> None:
        scene, session, key = self.scene, self.session, SAMPLE_LEVEL
        while scene.playing and not isinstance(session.prompt, AskNextHand):
            scene.type(key)
            if not self.machine.run_until_input(PATIENCE):
                break
            key = STAND_PAT if STAND_PAT in session.prompt.keys else CALL

    def close(self) -> None:
        """The opponents first finish what they are doing, so that it can be checked."""
        scene = self.scene
        if not self.request.headless:
            if scene.playing and self.session.table.seats:
                self.machine.run_until_input(PATIENCE)
            elif scene.running:
                self.machine.run_until_input(LEAVING_SECONDS)
        scene.verify()
        self.journal.retract()
        self._keep()
        super().close()

    def _note(self, events: list[Event]) -> None:
        log.note(self.journal, self.session, events)
        if not self.scene.checker:
            log.score(self.journal, self.session)

    def _judged(self, agreed: bool) -> None:
        if agreed:
            self.journal.confirm()
            log.score(self.journal, self.session)
        else:
            self.journal.retract("the BASIC program does not play as the reference engine does")

    def _trace_error(self) -> None:
        before, self._error = self._error, source_of_error(self.program, self.machine.memory)
        if self._error and self._error != before:
            self.journal.announce(self._error)

    def _keep(self) -> None:
        scene, session = self.scene, self.session
        if scene.broken:  # BREAK may have been a slip of the finger
            scene.broken = False
            self.journal.let_go()
        if self.request.program and not scene.running:
            self._trace_error()
        if scene.asking_to_leave:
            return  # it is saved as it was before the question
        if scene.playing and not session.position:
            self.journal.forget()
        elif scene.playing and scene.waiting:
            State(session, self.machine, self._fingerprint).save(session.game, self.journal)
        elif scene.running:
            State(None, self.machine, self._fingerprint).save(session.game, self.journal)
        else:
            self.journal.forget()
