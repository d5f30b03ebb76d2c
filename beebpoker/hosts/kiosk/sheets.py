"""What the kiosk lays over a game: how to play, the countdown, and a word while it loads."""

from functools import cache

from beebpoker.core.scene import Frame
from beebpoker.hosts.kiosk.hand_rankings import draw_ladder
from beebpoker.screens.menu.entries import BASIC, DRAW, KNOCK, STUD, Entry
from pyknock.art import cards
from pyknock.ega import LINE_HEIGHT, WIDTH, Box, Canvas, Colour, widgets, wrap

_BETTING = (
    "Check: stay in for nothing.\nCall: match the bet.\nRaise: bet more.\nFold: give up the hand."
)
STEPS = {
    DRAW: (
        'You are dealt five cards, at the top, above "You". Nobody else can see them.',
        f"Everybody bets.\n{_BETTING}",
        "Throw away any cards that you do not want, and get new ones.",
        "Bet again. The best hand still in wins the pot.",
        "You start with £1000. Win everybody's money to win the game.",
    ),
    STUD: (
        'Everybody pays £2. Your cards are at the top, above "You". Only your first is secret.',
        f"After each open card, everybody bets.\n{_BETTING}",
        "Watch the open cards: they show what the others might have.",
        "At five cards, the best hand still in wins the pot.",
        "You start with £100. Win everybody's money to win the game.",
    ),
    KNOCK: (
        "Pay a chip. Your five cards are at the bottom.",
        "On your turn, swap one for the face-up card, or draw a new card and then throw one away.",
        "With a pair of jacks or better you may knock. The others have one last turn, then stay or "
        "drop out.",
        "If the knocker is best he wins the pot, and 2 chips from each who stayed. If not, he pays "
        "each of them 3, and the best hand wins the pot.",
        "You start with 50 chips. Win all 200 to win the game.",
    ),
    BASIC: (
        "This is a BBC Micro, just switched on. Type a line and press Enter:\nPRINT 6*7",
        'A line with a number is kept as part of a program:\n10 PRINT "HELLO"\n20 GOTO 10',
        "RUN starts the program, and LIST shows it. The Escape button on the screen stops it.",
        "No keyboard? Press Demo, and then RUN.",
        "Whatever you write is wiped when you leave.",
    ),
}
_SHEET = Box(8, 5, WIDTH - 16, 338)
_STEPS_HEIGHT = 240


@cache
def how_to_play(entry: Entry) -> Canvas:
    canvas = Canvas()
    widgets.panel(canvas, _SHEET, Colour.NAVY)
    title = entry.title if entry == BASIC else f"How to play {entry.title}"
    canvas.text(title, WIDTH // 2, 12, Colour.YELLOW, align="centre", shadow=Colour.BLACK, scale=2)
    y = 52
    steps = [wrap(step, 560 if entry == BASIC else 296) for step in STEPS[entry]]
    gap = (_STEPS_HEIGHT - LINE_HEIGHT * sum(map(len, steps))) // (len(steps) - 1)
    for number, lines in enumerate(steps, 1):
        widgets.button(canvas, Box(20, y - 2, 22, 18), "", str(number), lit=True)
        for line in lines:
            canvas.text(line, 50, y, Colour.YELLOW if line.isupper() else Colour.WHITE)  # BASIC
            y += LINE_HEIGHT
        y += gap
    if entry != BASIC:
        ladder = Box(358, 58, 262, 240)
        widgets.panel(canvas, ladder, Colour.PINE, "Best hand first")
        draw_ladder(canvas, Box(ladder.x + 10, ladder.y + 20, ladder.width - 17, 216), scale=1)
    widgets.button(canvas, Box(170, 309, 300, 26), "Touch or press anything to go on", lit=True)
    return canvas


def countdown(seconds: int) -> Canvas:
    canvas, middle = Canvas(), WIDTH // 2
    widgets.panel(canvas, Box(110, 70, 420, 210), Colour.MAROON)
    canvas.text("Are you still there?", middle, 84, Colour.YELLOW, align="centre", scale=2)
    canvas.text(str(seconds), middle, 120, align="centre", shadow=Colour.BLACK, scale=6)
    canvas.text("Touch or press anything", middle, 210, align="centre", scale=2)
    canvas.text("to carry on", middle, 238, align="centre", scale=2)
    return canvas


@cache
def shuffling() -> Frame:
    canvas = Canvas(ink=Colour.BLACK)
    for place in range(5):
        cards.lay(canvas, cards.back(), 222 + 32 * place, 116 + 3 * (place - 2) ** 2)
    canvas.text("Shuffling", WIDTH // 2, 210, Colour.TAN, align="centre", scale=2)
    return canvas.frame()
