"""The title screen."""

from functools import cache

import numpy as np

from pokerref.cards import parse_cards
from pokerref.knock.events import HUMAN, NAMES
from pyknock.art import cards, chips, room
from pyknock.ega import WIDTH, Box, Canvas, Colour, Pictures
from pyknock.ega.canvas import shaded
from pyknock.knock import cast
from pyknock.knock.cast import CAST, Mood
from pyknock.knock.painter import PROPS, name_plate
from pyknock.knock.screen import Control, button, draw_buttons
from pyknock.knock.state import State

_PICTURES = Pictures.load(__package__, "title")
_RAIL = Box(0, 208, WIDTH, 22)
_GOLD = [Colour.WHITE, Colour.YELLOW, Colour.YELLOW, Colour.TAN, Colour.BROWN]
_ARCH = 14
_TURNS = [Mood.WINNING, Mood.KNOCKING, Mood.THINKING]


def lettering(words: str) -> Canvas:
    """Gilded letters along an arch, cut deep."""
    gap = np.zeros((_PICTURES["K"].height, 16), np.bool_)
    mask = np.hstack(
        [
            gap if letter == " " else np.pad(_PICTURES[letter].mask, ((0, 0), (0, 1)))
            for letter in words
        ]
    )
    height, width = mask.shape
    flat = Canvas(width, height + _ARCH)
    gilt = shaded(np.linspace(0, 1, height)[:, None].repeat(width, axis=1), _GOLD)
    flat.pixels[:height][mask] = gilt.pixels[mask]
    for x, drop in enumerate(np.linspace(-1, 1, width) ** 2 * _ARCH):
        flat.pixels[:, x] = np.roll(flat.pixels[:, x], round(drop))

    sign = Canvas(width + 12, flat.height + 10)
    for ink, reach, depth in (Colour.BLACK, 2, 6), (Colour.RED, 1, 5), (Colour.BLACK, 1, 1):
        for step in range(depth):
            for across, down in (-reach, 0), (reach, 0), (0, -1), (0, 1):
                sign.stencil(flat.mask, 2 + step + across, 2 + step + down, ink)
    sign.blit(flat, 2, 2)
    return sign


@cache
def _backdrop() -> Canvas:
    canvas = Canvas(ink=Colour.BLACK)
    room.wall(canvas, Box(0, 0, WIDTH, _RAIL.y))
    for x in 206, 370:
        canvas.blit(PROPS["lamp"], x, 118)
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
        if cast.blinking(seat, clock)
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


def paint(clock: float, state: State) -> Canvas:
    canvas = _backdrop().copy()
    line, ink = "♠ ♥  Draw, discard, and dare to knock  ♦ ♣", Colour.TAN
    if state.game:
        held = (state.hand or state.game).chips[HUMAN]
        line, ink = f"Your game is waiting: hand {state.game.number}, chips {held}", Colour.WHITE
    canvas.text(line, WIDTH // 2, 92, ink, align="centre", shadow=Colour.BLACK)
    columns = {seat: 164 * seat - 64 for seat in CAST}
    for (seat, x), mood in zip(columns.items(), faces(clock), strict=True):
        canvas.blit(PROPS["chair"], x + 10, _RAIL.y - 51)
        canvas.blit(cast.portrait(seat, mood), x, _RAIL.y - 95)
    room.rail(canvas, _RAIL)
    for seat, x in columns.items():
        name_plate(canvas, Box(x + 8, _RAIL.y + 2, 96, 18), NAMES[seat])
    for place, card in enumerate(parse_cards("Ts Js Qs Ks As")):
        x, y = 166 + 60 * place, 236 + 3 * (place - 2) ** 2
        cards.lay(canvas, cards.face(card, state.settings.four_colours), x, y)
    draw_buttons(canvas, controls(resumable=bool(state.game)))
    return canvas
