"""What a window adds to any game: the side panel, the last hand again, and the ending."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from beebpoker.core.asides import NO_LAST_HAND, PURPOSES, Aside
from beebpoker.core.game import GameDescription
from beebpoker.core.log import LogLine
from beebpoker.core.play import Play
from beebpoker.core.scene import Scene, Sound, tap
from beebpoker.core.scorecard import Deal, PlayedHand, Scorecard
from beebpoker.core.show import Show
from beebpoker.records.file_scorekeeper import header_of
from beebpoker.records.preferences import preferences_file
from beebpoker.screens.ending import Ending
from beebpoker.screens.page import Action, Page
from beebpoker.screens.playback.scene import last_hand_show
from beebpoker.screens.side_panel import rows
from beebpoker.screens.side_panel.scene import SidePanel

TABS = {Aside.HELP: "Help", Aside.LOG: "Log", Aside.SCORE: "Score"}
COACH, LAST_HAND = "Coach", "Last hand"


class _Seen(NamedTuple):
    """The game when its table was last at rest. The rules run ahead, and would spoil the hand."""

    deal: Deal | None = None
    log: Sequence[LogLine] = ()
    card: Scorecard | None = None
    last_hand: tuple[Deal, PlayedHand] | None = None


class _TableEnding(Ending):
    """The table goes on behind it: its tune is heard, and it gets the keys that are not these."""

    def __init__(self, card: Scorecard, actions: Sequence[Action], table: Scene) -> None:
        super().__init__(card, actions)
        self._table = table

    def press_other(self, key: str) -> None:
        self._table.press(key)

    def release(self, key: str) -> None:
        self._table.release(key)

    def advance(self, seconds: float) -> None:
        self._table.advance(seconds)

    def sound(self) -> Sound:
        return self._table.sound()


class GameCompanion:
    """A `core.show.Companion`."""

    def __init__(self, game: GameDescription, play: Play) -> None:
        self._game, self._play, self._keeper = game, play, play.journal.scorekeeper
        self._preferences = preferences_file() if play.request.uses_saved_game else None
        self._open = self._preferences.read().side_panel if self._preferences else True
        self._chosen: Aside | None = None  # until he chooses: the help, and then the log
        self._seen, self._news = _Seen(), True
        self._painted: object = None
        self._replay: Show | None = None
        self._ending: Ending | None = None
        self._ended: Scorecard | None = None  # that of the last ending shown
        self._dismissed = False
        extras = [self._action(LAST_HAND, Aside.LAST_HAND)]
        extras += [Action(COACH, play.coach_key, play.coach.toggle)] * play.has_coach
        ways_out = Action("Hide", "", self.toggle), Action("Leave", "escape", self._leave)
        tabs = [self._action(label, aside) for aside, label in TABS.items()]
        self._panel = SidePanel(tabs, extras, ways_out)
        play.journal.listeners.append(self._hear)
        self.update()

    @property
    def panel(self) -> SidePanel | None:
        return self._panel if self._open and self.at_table else None

    @property
    def at_table(self) -> bool:
        return self._play.at_table

    @property
    def cover(self) -> Scene | None:
        return self._replay.scene if self._replay else self._ending

    def takes(self, key: str) -> bool:
        if aside := self._play.aside_for(key):
            self.ask_for(aside)
        return bool(aside)

    def point(self, x: int, y: int) -> None:
        if isinstance(cover := self.cover, Page):
            cover.point(x, y)

    def scroll(self, rows: int) -> None:
        self._panel.scroll(rows)

    def toggle(self) -> None:
        self._open = not self._open
        if self._preferences:
            with self._preferences.changing() as preferences:
                preferences.side_panel = self._open
        if not self._open:
            key = self._play.keys_for(Aside.LOG)[0].upper()
            self._play.journal.tell(f"{key} or a right click brings the panel back")

    def ask_for(self, aside: Aside) -> None:
        """Asking again for a page turns it, and then hides the panel."""
        if aside is Aside.LAST_HAND:
            self._toggle_replay()
        elif aside is Aside.SCORE and self._ending_is_put_away:
            self._dismissed = False
        elif aside is not self._page or not self._open:
            self._chosen, self._painted = aside, None
            if not self._open:
                self.toggle()
        elif self._panel.at_foot:
            self.toggle()
        else:
            self._chosen = aside
            self._panel.turn(1)

    def next_page(self) -> None:
        """For one button that must reach them all."""
        pages = list(TABS)
        later = pages[pages.index(self._page) + self._panel.at_foot :] if self._open else pages
        self.ask_for(later[0] if later else self._page)

    def update(self) -> None:
        if self._replay and self._replay.scene.finished:
            self._toggle_replay()
        self._look_at_the_table()
        self._look_for_the_end()
        if self.panel:
            self._fill_the_panel()

    def added_to(self, show: Show) -> Show:
        def close() -> None:
            if self._replay:
                self._toggle_replay()
            show.close()

        keys = {aside: ", ".join(self._play.keys_for(aside)).upper() for aside in Aside}
        own = [(keys[aside], purpose) for aside, purpose in PURPOSES.items() if keys[aside]]
        key_help = [*show.key_help, *own, ("Right click", "The side panel, on or off")]
        return replace(show, companion=self, key_help=key_help, close=close)

    @property
    def _page(self) -> Aside:
        return self._chosen or (Aside.LOG if self._seen.deal else Aside.HELP)

    @property
    def _ending_is_put_away(self) -> bool:
        return self._dismissed and self._play.at_ending

    def _action(self, label: str, aside: Aside) -> Action:
        """A tab never hides the panel: there is a button for that."""

        def click() -> None:
            if aside is self._page and self._panel.at_foot and not self._ending_is_put_away:
                self._chosen, self._painted = aside, None
            else:
                self.ask_for(aside)

        return Action(label, next(iter(self._play.keys_for(aside)), ""), click)

    def _leave(self) -> None:
        tap(self.cover or self._play.scene, "escape")

    def _hear(self, events: object) -> None:
        self._news = True

    def _look_at_the_table(self) -> None:
        play, keeper, seen = self._play, self._keeper, self._seen
        if not (play.scene.waiting or play.finished):
            if keeper.dealt is not seen.deal:
                self._seen = seen._replace(deal=keeper.dealt, log=())
        elif self._news or keeper.last_hand is not seen.last_hand:
            self._news = False
            self._seen = _Seen(keeper.dealt, play.hand_so_far(), keeper.card, keeper.last_hand)
            if card := keeper.card:
                self._seen = self._seen._replace(card=replace(card, money=[*card.money]))

    def _look_for_the_end(self) -> None:
        play, card = self._play, self._keeper.card
        fresh = card is not self._ended
        self._dismissed &= not fresh
        last_chance = play.finished and (fresh or self._ending)
        if not (card and card.over and (play.at_ending or last_chance)):
            self._ending = None
        elif not (self._ending or self._dismissed):
            self._ending, self._ended = _TableEnding(card, self._ending_actions(), play.scene), card
            self._ending.judged = False
        if self._ending and not self._ending.judged and self._keeper.judge():
            self._ending.judged = True
            self._ending.redraw()

    def _ending_actions(self) -> list[Action]:
        play, again = self._play, self._action(LAST_HAND, Aside.LAST_HAND)
        if play.finished:
            return [Action("Done", "escape", self._dismiss), again]
        answers = [
            Action(choice.label, "".join(choice.keys).lower(), partial(self._answer, choice.keys))
            for choice in play.offer().choices
        ]
        return [*answers, again, Action("The table", "t", self._dismiss)]

    def _answer(self, keys: Sequence[str]) -> None:
        self._dismiss()
        self._play.enter(keys)

    def _dismiss(self) -> None:
        self._ending, self._dismissed = None, True

    def _toggle_replay(self) -> None:
        if self._replay:
            self._replay.close()
            self._replay = None
        elif last := self._seen.last_hand:
            deal, hand = last
            header = header_of(self._game, self._game.side(self._play.request), deal)
            self._replay = last_hand_show(self._game, header, hand.events, self._play.coach.on)
        else:
            self._play.journal.tell(NO_LAST_HAND)

    def _fill_the_panel(self) -> None:
        play, seen, page, panel = self._play, self._seen, self._page, self._panel
        switches = {TABS[page]: True, COACH: play.coach.on, LAST_HAND: self._replay}
        panel.light(frozenset(label for label, on in switches.items() if on))
        look = {Aside.LOG: (seen.deal, seen.log, bool(self._replay)), Aside.SCORE: seen.card}
        if self._painted == (now := (page, look.get(page))):
            return
        self._painted = now
        if page is Aside.HELP:
            panel.show(rows.help_rows(self._game.title, play.rules()))
        elif page is Aside.SCORE:
            panel.show(rows.score_rows(seen.card, self._keeper.results()))
        elif self._replay and seen.last_hand:
            deal, hand = seen.last_hand
            told = play.log(hand.events, face_up=True)
            panel.show(rows.log_rows(f"Hand {deal.number}, face up", told))
        else:
            title = f"Hand {seen.deal.number}" if seen.deal else "No hand has been dealt"
            panel.show(rows.log_rows(title, seen.log), from_foot=True)
