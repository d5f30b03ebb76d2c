"""What every page has in common."""

from collections.abc import Sequence

from beebpoker.core.scene import SILENCE, Frame, Sound
from beebpoker.hosts.kiosk.drawing.boxes import centred, cut_bottom, cut_side, cut_top
from beebpoker.hosts.kiosk.drawing.sheet import Button, Sheet
from pyknock.ega import Box, Colour


class Page:
    """It is drawn again whenever its `state` is another."""

    focus: int | None = 0  # the button that a gamepad is on

    def state(self) -> object:
        return None

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> Sound:
        return SILENCE

    def press(self, key: str) -> bool:
        """A key of a real keyboard. False leaves it to steer the highlight."""
        return False

    def back(self) -> bool:
        """The Menu button of a gamepad, or Escape. False simply closes the page."""
        return False

    def help(self) -> None:
        pass

    def hint(self) -> None:
        pass

    def choose(self, place: int, sheet: Sheet) -> None:
        """A button of an arcade panel."""
        if place < len(sheet.buttons):
            sheet.buttons[place].action()

    def frame(self) -> Frame | None:
        """Its moving picture, if it has one."""
        return None

    def click_picture(self, x: int, y: int) -> None:
        pass

    def speech(self, sheet: Sheet) -> Sequence[str]:
        """What is to be read aloud now: all but the buttons, unless the page knows better."""
        labels = {button.label for button in sheet.buttons}
        return [words.shown for words in sheet.words if words.source not in labels]


def _foot(sheet: Sheet) -> tuple[Box, Box]:
    return cut_bottom(sheet.whole.inset(sheet.gap, sheet.gap), sheet.button_height, 2 * sheet.gap)


def above_footer(sheet: Sheet) -> Box:
    return _foot(sheet)[1]


def draw_footer(sheet: Sheet, buttons: Sequence[Button]) -> None:
    """A row along the foot, drawn to the visitor's side."""
    row, _ = _foot(sheet)
    width = min(row.width, len(buttons) * 7 * sheet.line)
    sheet.row(buttons, cut_side(row, width, left=sheet.left)[0], sheet.body)


def draw_dialog(sheet: Sheet, title: str, height: int, face: Colour = Colour.NAVY) -> Box:
    """Low on the screen, so that anybody can reach it. Returns the room under its title."""
    sheet.wallpaper()
    room = sheet.whole.inset(2 * sheet.gap, 2 * sheet.gap)
    width = min(room.width, 28 * sheet.line)
    top = sheet.height_of(title, width - 7 * sheet.gap, sheet.heading)
    box, _ = cut_bottom(room, min(room.height, top + height + 8 * sheet.gap))
    inside = sheet.board(centred(box, width, box.height), face).inset(2 * sheet.gap, 2 * sheet.gap)
    heading, rest = cut_top(inside, top, 2 * sheet.gap)
    sheet.text(title, heading, sheet.heading, Colour.YELLOW)
    return rest
