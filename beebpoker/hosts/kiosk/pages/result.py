"""The end of a match: who won, and thank you."""

from collections.abc import Callable, Sequence

from beebpoker.core.scorecard import Scorecard
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_side, cut_top, grid
from beebpoker.hosts.kiosk.drawing.panels import row_of_cards
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from beebpoker.hosts.kiosk.pages.page import Page, above_footer, draw_footer
from beebpoker.hosts.kiosk.pages.visitor import Visitor
from pokerref.phrases import phrase
from pokerref.ranking import describe, strength
from pyknock.ega import Box, Colour

THANKS = phrase("Thank you for playing!")


class ResultPage(Page):
    def __init__(
        self,
        visitor: Visitor,
        card: Scorecard,
        again: Callable[[], None],
        finish: Callable[[], None],
    ) -> None:
        self.card, self._visitor = card, visitor
        self._buttons = [
            Button(phrase("Play again"), again),
            Button(phrase("Other games"), visitor.go_to_the_menu),
            Button(phrase("Finish"), finish),
        ]

    def speech(self, sheet: Sheet) -> Sequence[str]:
        return self.card.headline(), THANKS

    def draw(self, sheet: Sheet) -> None:
        sheet.wallpaper(baize=True)
        gap, room = 2 * sheet.gap, above_footer(sheet)
        room = centred(room, min(room.width, 34 * sheet.line), min(room.height, 24 * sheet.line))
        top, room = cut_top(room, min(3 * sheet.line, room.height // 5), gap)
        sheet.text(
            self.card.headline(), sheet.board(top, Colour.MAROON), 2 * sheet.body, Colour.YELLOW
        )
        room = sheet.board(room).inset(gap, sheet.gap)
        thanks, room = cut_bottom(room, min(2 * sheet.line, room.height // 5), sheet.gap)
        sheet.text(THANKS, thanks, sheet.heading, Colour.YELLOW)
        if self.card.best_hand:
            if sheet.portrait:
                best, room = cut_bottom(room, room.height * 2 // 5, gap)
            else:
                best, room = cut_side(room, room.width // 2, 2 * gap, left=False)
            self._draw_best_hand(sheet, best)
        self._draw_standings(sheet, room)
        draw_footer(sheet, [*self._buttons, *self._visitor.tools(sheet)])

    def _draw_standings(self, sheet: Sheet, room: Box) -> None:
        """His own row has an arrow, as well as a colour."""
        standings = self.card.standings()
        room = centred(room, room.width, min(room.height, 2 * sheet.line * len(standings)))
        for (place, seat, name, money), row in zip(
            standings, grid(room, 1, len(standings), 0), strict=True
        ):
            arrow, row = cut_side(row, sheet.line, sheet.gap, left=True)
            who, amount = cut_side(row, row.width // 2, left=True)
            ink = Colour.WHITE if seat else Colour.YELLOW
            if not seat:
                sheet.icon("next", arrow, ink)
            label = f"{place}. " + (name if seat else phrase("You"))
            sheet.text(label, who, sheet.heading, ink, least=sheet.small, left=True)
            sheet.text(
                self.card.currency.written(money), amount, sheet.heading, ink, least=sheet.small
            )

    def _draw_best_hand(self, sheet: Sheet, room: Box) -> None:
        cards = self.card.best_cards
        room = centred(room, room.width, min(room.height, room.width // 3 + 3 * sheet.line))
        title, room = cut_top(room, min(sheet.line, room.height // 5), sheet.gap)
        name, room = cut_bottom(room, min(2 * sheet.line, room.height // 3), sheet.gap)
        sheet.text(phrase("Your best hand"), title, least=sheet.small)
        sheet.picture(row_of_cards(cards), room)
        sheet.text(describe(strength(cards)), name, least=sheet.small)
