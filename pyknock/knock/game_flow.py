"""A game in progress: the rules, the opponents and the human's answers, paced for watching."""

from collections.abc import Callable, Generator
from random import Random
from typing import TypeAlias

from pokerref.knock.actions import Action, Question, View
from pokerref.knock.events import HUMAN, Event
from pokerref.knock.game import KnockGame
from pokerref.knock.gentle import GENTLE_OPPONENTS
from pokerref.knock.hand import Hand
from pokerref.knock.opponents import OPPONENTS
from pyknock.art import tunes
from pyknock.art.motion import Beat
from pyknock.ega import Canvas, Colour, widgets
from pyknock.keys import any_key
from pyknock.knock import layout, prompts, words
from pyknock.knock.controls import Control, draw_buttons
from pyknock.knock.director import CARD_SECONDS, Director
from pyknock.knock.painter import Painter, empty_room
from pyknock.knock.prompts import Prompt
from pyknock.knock.state import State

Script: TypeAlias = Generator[Beat | Prompt, None, None]

_PATIENCE = 25  # seconds before somebody says something


class GameFlow:
    def __init__(
        self,
        state: State,
        new_game: KnockGame,
        play_tune: Callable[[str], None],
        save: Callable[[], object],
        observe: Callable[[Event], None],
    ) -> None:
        self.finished = self.offers_another_game = False
        self._state, self._new_game = state, new_game
        self._sound, self._save, self._observe = play_tune, save, observe
        self._director = Director(new_game.seed, play_tune)
        self._director.sort(state.settings.order)
        self._pace = Random(new_game.seed)
        self._key = ""  # the answer to the last prompt
        self._action: Action | None = None  # and what it meant
        self._hint = ""
        self._elapsed = 0.0
        self._at_rest: Canvas | None = None
        self._look: object = None
        self._script = self._games()
        self._now: Beat | Prompt = Beat(0)
        self._go_on()

    @property
    def prompt(self) -> Prompt | None:
        return self._now if isinstance(self._now, Prompt) else None

    @property
    def view(self) -> View | None:
        """If the human is to move, what he knows, with his cards in the order shown."""
        hand = self._state.hand
        if not hand or not hand.question or hand.seat != HUMAN:
            return None
        return hand.view()._replace(cards=self._state.settings.order.arrange(hand.cards[HUMAN]))

    def sort(self) -> None:
        """Show the cards in the order that the settings now give, and move their keys with them."""
        self.finish_own_move()
        self._director.sort(self._state.settings.order)
        if self.prompt and (view := self.view):
            self._now = prompts.question(view)

    def controls(self) -> list[Control]:
        return self.prompt.controls if self.prompt else []

    def press(self, key: str) -> None:
        if any_key(key):
            self.finish_own_move()
        if not self.prompt:
            return
        if (answer := self.prompt.key_for(key)) is not None:
            self._key, self._action = answer, self.prompt.answers[answer]
            self._go_on()
        elif any_key(key):
            self._refuse(self.prompt)

    def click_elsewhere(self, x: int, y: int) -> None:
        if self.prompt and layout.UPCARD.contains(x, y):
            self._refuse(self.prompt)

    def advance(self, seconds: float) -> bool:
        """Let time pass, and say whether the picture has changed."""
        stage, before = self._director.stage, self._now
        faces = stage.faces()
        stage.clock += seconds
        if (
            self.prompt
            and self._elapsed < _PATIENCE <= self._elapsed + seconds
            and stage.turn == HUMAN
        ):
            self._director.heckle("nudging")
        self._elapsed += seconds
        while isinstance(self._now, Beat) and self._elapsed >= self._now.seconds:
            spare = self._elapsed - self._now.seconds
            self._go_on()
            self._elapsed = spare
        stage = self._director.stage
        if isinstance(self._now, Beat):
            stage.progress = self._elapsed / self._now.seconds
        return self._now is not before or bool(stage.flights) or stage.faces() != faces

    def paint(self, extras: list[Control], *, bare: bool = False) -> Canvas:
        """Within a beat, only what is in the air is drawn again."""
        stage, settings = self._director.stage, self._state.settings
        look = stage.faces(), self._hint, repr(settings)
        if self._at_rest is None or look != self._look:
            painter = Painter(stage, settings, over=empty_room(menu=not bare))
            painter.table()
            if stage.verdict:
                painter.verdict()
            elif not bare:
                self._paint_prompt(painter.canvas)
            if not bare:
                draw_buttons(painter.canvas, self.controls() + extras)
            self._at_rest, self._look = painter.canvas, look
        painter = Painter(stage, settings, over=self._at_rest)
        painter.motion()
        return painter.canvas

    def _paint_prompt(self, canvas: Canvas) -> None:
        box, prompt = layout.PROMPT, self.prompt
        face = Colour.RED if self._hint else Colour.NAVY if prompt else Colour.BLACK
        widgets.panel(canvas, box, face)
        if any(control.caption for control in self.controls()):
            box = box._replace(height=box.height - 24)
        text = self._hint or (prompt.text if prompt else self._director.stage.news)
        widgets.paragraph(canvas, text, box.inset(10, 0), Colour.WHITE if prompt else Colour.SILVER)

    def _refuse(self, prompt: Prompt) -> None:
        self._hint = prompt.hint
        self._sound(tunes.REFUSED)

    def finish_own_move(self) -> None:
        while isinstance(self._now, Beat) and self._now.brisk:
            self._go_on()

    def _go_on(self) -> None:
        self._now = next(self._script, Prompt("", [], {}))
        self._elapsed = self._director.stage.progress = 0.0
        self._hint, self._at_rest = "", None

    def _games(self) -> Script:
        state = self._state
        while True:
            game = state.game or self._new_game
            while not game.over:
                game = game.after((yield from self._hand(game)))
                state.hand = None
                state.game = None if game.over else game
                self._save()
            yield from self._game_over(game)
            if self._key == "n":
                self.finished = True
                return
            self._new_game = KnockGame(game.seed + 1, match=game.match)

    def _hand(self, game: KnockGame) -> Generator[Beat | Prompt, None, Hand]:
        state, director = self._state, self._director
        director.hand_number = words.hand_number(game) if game.match else ""
        if hand := state.hand:
            for _ in self._act(hand, 0):
                pass  # a resumed hand is caught up with at once
            self._sound("")
        else:
            director.set_table(game.chips, game.dealer)
            director.stage.awaiting_ante = True
            director.say(game.dealer, "dealing")
            yield prompts.ante(game)
            hand = game.deal()
            state.game, state.hand = game, hand
            self._save()
            yield from self._act(hand, 0)
        while hand.question:
            action = yield from (self._ask(hand) if hand.seat == HUMAN else self._consult(hand))
            shown = len(hand.events)
            hand.play(action)
            if not hand.question:
                state.results.count(hand, game.after(hand))
            self._save()
            yield from self._act(hand, shown)
        yield prompts.next_hand()
        return hand

    def _act(self, hand: Hand, first: int) -> Script:
        for event in hand.events[first:]:
            self._observe(event)
        for event in hand.events[first:]:
            yield from self._director.act(event)

    def _ask(self, hand: Hand) -> Generator[Prompt, None, Action]:
        self._director.stage.turn = HUMAN
        if hand.question is Question.TAKE:
            self._sound(tunes.YOUR_TURN)
        assert self.view is not None
        yield prompts.question(self.view)
        assert self._action is not None
        return self._action

    def _consult(self, hand: Hand) -> Generator[Beat, None, Action]:
        """All his thinking is done before he draws: a later pause would show that he may knock."""
        if hand.question is Question.TAKE:
            delay = self._state.settings.delay
            seconds = 1 + self._pace.random() if delay is None else delay
            moving = self._director.card_seconds = min(CARD_SECONDS, seconds / 3)
            yield from self._director.think(hand.seat, seconds - 2 * moving)
        opponents = GENTLE_OPPONENTS if self._state.settings.gentle else OPPONENTS
        return opponents[hand.seat](hand.view())

    def _game_over(self, game: KnockGame) -> Script:
        yield from self._director.end_game(game)
        self.offers_another_game = True
        yield prompts.another_game(game)
        self.offers_another_game = False
