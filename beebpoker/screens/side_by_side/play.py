"""Side by side, for a host."""

from dataclasses import replace

from beebpoker.core.buttons import Choice, Offer
from beebpoker.core.coach import Decision
from beebpoker.core.game import GameDescription
from beebpoker.core.journal import Journal
from beebpoker.core.play import NATIVE_COACH_KEY, Play
from beebpoker.core.request import Request
from beebpoker.core.show import Show
from beebpoker.core.trials import Trial
from beebpoker.screens.side_by_side.picture import WINDOW_SIZE
from beebpoker.screens.side_by_side.scene import KEY_HELP, PAUSE_KEY, STEP_KEY, SideBySide
from pokerref.phrases import phrase


class SideBySidePlay(Play):
    """The script plays `script_hands` and then hands over; None is all."""

    scene: SideBySide
    coach_key = NATIVE_COACH_KEY

    def __init__(
        self, game: GameDescription, request: Request, journal: Journal, script_hands: int | None
    ) -> None:
        super().__init__(f"{game.title}, side by side", request, journal)
        check = game.cross_check(request)
        pair = check.pair(Trial(script_hands or 0, self.seed, request.level, request.match))
        self.scene = SideBySide(pair, self.seed, script_hands, bare=request.public)
        self.key_help = (*KEY_HELP, *check.key_help)

    def show(self) -> Show:
        scene = self.scene
        return replace(
            super().show(), size=WINDOW_SIZE, look_inside=lambda: scene.pair.look_inside(scene)
        )

    def decision(self) -> Decision | None:
        return self.scene.pair.decision()

    def offer(self) -> Offer:
        if not self.request.public:
            return self.scene.offer()
        pause = Choice(phrase("Go on") if self.scene.paused else phrase("Pause"), (PAUSE_KEY,))
        return Offer(phrase("Side by side"), "", (pause, Choice(phrase("One move"), (STEP_KEY,))))

    def takes_from_visitor(self, key: str) -> bool:
        """He only watches."""
        return False
