"""The title screen."""

from functools import cache

from pokerref.cards import parse_cards
from pokerref.knock.events import HUMAN, NAMES
from pyknock.art import cards, chips, room
from pyknock.art.lettering import lettering
from pyknock.art.motion import blinking
from pyknock.ega import WIDTH, Box, Canvas, Colour, Pictures
from pyknock.knock import cast, words
from pyknock.knock.cast import CAST, Mood
from pyknock.knock.controls import Control, button, draw_buttons
from pyknock.knock.state import State

_PICTURES = Pictures.load(__package__, "title")
_RAIL = Box(0, 208, WIDTH, 22)
_TURNS = [Mood.WINNING, Mood.KNOCKING, Mood.THINKING]


@cache
def _backdrop() -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
    for x in 206, 370:
        room.lamp(canvas, x, 118)
    curtain = _PICTURES["curtain"]
    canvas.blit(curtain, 0, 0)
    canvas.blit(curtain.mirrored(), WIDTH - curtain.width, 0)
    for x in range(0, WIDTH, _PICTURES["swag"].width):
        canvas.blit(_PICTURES["swag"], x, 0)
    sign = lettering("KNOCK POKER")
    canvas.blit(sign, (WIDTH - sign.width) // 2 + 2, 20)
    room.baize(canvas, Box(0, _RAIL.bottom, WIDTH, 92))
    room.rail(canvas, Box(0, 320, WIDTH, 31))
    stacks = [(58, 276, 1, 12), (28, 290, 0, 9), (88, 292, 3, 6), (56, 303, 2, 4), (124, 304, 1, 1)]
    for x, y, seat, count in stacks:
        chips.stack(canvas, [chips.SEAT_COLOURS[seat]] * count, x, y)
        chips.stack(canvas, [chips.SEAT_COLOURS[3 - seat]] * count, WIDTH - chips.CHIP_WIDTH - x, y)
    return canvas


def faces(clock: float) -> tuple[Mood, ...]:
    """They take turns to play to the gallery."""
    turn, part = divmod(clock / 2.5, 1)
    return tuple(
        _TURNS[(int(turn) // len(CAST) + seat - 1) % len(_TURNS)]
        if turn % len(CAST) == seat - 1 and part > 0.4
        else Mood.BLINKING
        if blinking(seat, clock)
        else Mood.CALM
        for seat in CAST
    )


def controls(resumable: bool) -> list[Control]:
    keys = [("Resume", "return"), ("New game", "n")] if resumable else [("Play", "return")]
    keys += [("Help", "f1"), ("Setup", "f2"), ("Results", "f4"), ("Quit", "escape")]
    width = (WIDTH - 8) // len(keys)
    return [
        button(label, key, Box(6 + width * index, 324, width - 4, 23))
        for index, (label, key) in enumerate(keys)
    ]


def paint(clock: float, state: State, match: int | None) -> Canvas:
    canvas = _backdrop().copy()
    line, ink = "♠ ♥  Draw, discard, and dare to knock  ♦ ♣", Colour.TAN
    if state.game:
        held = (state.hand or state.game).chips[HUMAN]
        form, where = "match" if state.game.match else "game", words.hand_number(state.game).lower()
        line, ink = f"Your {form} is waiting: {where}, chips {held}", Colour.WHITE
    elif match:
        line, ink = f"A match of {words.count_of_hands(match)}: most chips wins", Colour.WHITE
    canvas.text(line, WIDTH // 2, 92, ink, align="centre", shadow=Colour.BLACK)
    columns = {seat: 164 * seat - 8 for seat in CAST}
    for (seat, x), mood in zip(columns.items(), faces(clock), strict=True):
        room.chair(canvas, cast.portrait(seat, mood), x, _RAIL.y)
    room.rail(canvas, _RAIL)
    for seat, x in columns.items():
        room.name_plate(canvas, Box(x - 48, _RAIL.y + 2, 96, 18), NAMES[seat])
    for place, card in enumerate(parse_cards("Ts Js Qs Ks As")):
        x, y = 166 + 60 * place, 236 + 3 * (place - 2) ** 2
        cards.lay(canvas, cards.face(card, state.settings.four_colours), x, y)
    draw_buttons(canvas, controls(resumable=bool(state.game)))
    return canvas
