"""The deck. A card is 0-51: four times its rank (0 is a two) plus its suit."""

from functools import cache, lru_cache

from ..ega import Box, Canvas, Colour, Pictures, text_width
from ..ega.widgets import plate

CARD_WIDTH, CARD_HEIGHT = 69, 68
INDEX_WIDTH = 13
"""The least of a card that a fan must show for it to be read."""

_RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
_SUITS = ["clubs", "diamonds", "hearts", "spades"]
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_TWO_COLOURS = [Colour.BLACK, Colour.SCARLET, Colour.SCARLET, Colour.BLACK]
_FOUR_COLOURS = [Colour.GREEN, Colour.NAVY, Colour.SCARLET, Colour.BLACK]

# The centres of the pips. Those below the middle hang upside down.
_LEFT, _CENTRE, _RIGHT = 20, 34, 48
_MIDDLE = 33
_ENDS = [(_CENTRE, 11), (_CENTRE, 56)]
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (11, 56)]
_THREE_ROWS = [*_CORNERS, (_LEFT, _MIDDLE), (_RIGHT, _MIDDLE)]
_FOUR_ROWS = _CORNERS + [(x, y) for x in (_LEFT, _RIGHT) for y in (26, 41)]
_LAYOUTS = {
    "2": _ENDS,
    "3": [*_ENDS, (_CENTRE, _MIDDLE)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_CENTRE, _MIDDLE)],
    "6": _THREE_ROWS,
    "7": [*_THREE_ROWS, (_CENTRE, 22)],
    "8": [*_THREE_ROWS, (_CENTRE, 22), (_CENTRE, 45)],
    "9": [*_FOUR_ROWS, (_CENTRE, _MIDDLE)],
    "10": [*_FOUR_ROWS, (_CENTRE, 18), (_CENTRE, 49)],
}
_WHOLE_CARD = Box(0, 0, CARD_WIDTH, CARD_HEIGHT)
_COURT_FRAME = Box(12, 3, 45, 62)

_DECK = Pictures.load(__package__, "deck")
_FIGURES = Pictures.load(__package__, "courts")


def suit_colour(card: int, four_colours: bool = False) -> Colour:
    return (_FOUR_COLOURS if four_colours else _TWO_COLOURS)[card % 4]


def _blank() -> Canvas:
    card = Canvas(CARD_WIDTH, CARD_HEIGHT)
    plate(card, _WHOLE_CARD, Colour.WHITE)
    return card


def _centre(canvas: Canvas, sprite: Canvas, x: int, y: int) -> None:
    canvas.blit(sprite, x - sprite.width // 2, y - sprite.height // 2)


@cache
def face(card: int, four_colours: bool = False) -> Canvas:
    rank, suit = _RANKS[card // 4], _SUITS[card % 4]
    colour = suit_colour(card, four_colours)

    def printed(name: str) -> Canvas:
        return _DECK[name].recoloured({Colour.BLACK: colour})

    half = Canvas(CARD_WIDTH, CARD_HEIGHT)
    if rank == "10":
        half.blit(printed("ten"), 2, 3)
    else:
        half.text(rank, 7, 1, colour, align="centre")
    half.blit(printed(f"small-{suit}"), 2, 14)

    picture = _blank()
    if rank in _COURTS:
        picture.outline(_COURT_FRAME, Colour.NAVY)
        inside = _COURT_FRAME.inset(1, 1)
        half.blit(_FIGURES[f"{_COURTS[rank]}-{suit}"], inside.x, inside.y)
        half.blit(printed(f"small-{suit}"), inside.x + 1, inside.y + 1)
    elif rank == "A":
        _centre(picture, printed(f"ace-{suit}"), _CENTRE, _MIDDLE)
    else:
        pip = printed(suit)
        for x, y in _LAYOUTS[rank]:
            _centre(picture, pip.upside_down() if y > _MIDDLE else pip, x, y)
    picture.blit(half, 0, 0)
    picture.blit(half.upside_down(), 0, 0)
    return picture


@lru_cache(maxsize=8)
def back(initials: str = "") -> Canvas:
    """The back of a card, with up to three initials in its medallion."""
    picture = _blank()
    picture.blit(_DECK["back"], 0, 0)
    if initials:
        picture.text(initials, _CENTRE + 1, 27, Colour.YELLOW, align="centre", shadow=Colour.BLACK)
    else:
        _centre(picture, _DECK["rosette"], _CENTRE, _MIDDLE)
    return picture


@cache
def token(card: int, four_colours: bool = False) -> Canvas:
    """A card the size of a word, 26x14, to set in a line of text."""
    picture = Canvas(26, 14)
    plate(picture, Box(0, 0, 26, 14), Colour.WHITE, Colour.WHITE)
    rank, colour = _RANKS[card // 4], suit_colour(card, four_colours)
    x = picture.text(rank, (18 - text_width(rank)) // 2, 0, colour)
    picture.stencil(_DECK[f"small-{_SUITS[card % 4]}"].mask, x, 3, colour)
    return picture


def lay(canvas: Canvas, card: Canvas, x: int, y: int) -> None:
    """Put a card on the table, with its shadow."""
    canvas.shadow(card.mask, x + 2, y + 1)
    canvas.blit(card, x, y)


def pile(canvas: Canvas, top: Canvas, count: int, x: int, y: int) -> None:
    """A squared-up pile with its top card at x, y, as thick as its count; or the empty place."""
    if not count:
        plate(canvas, _WHOLE_CARD.moved(x, y), Colour.PINE, Colour.GREEN)
        return
    for depth in range(min((count + 6) // 8, 4), 0, -1):
        lay(canvas, _EDGE, x + 2 * depth, y + depth)
    if count == 1:
        canvas.shadow(top.mask, x + 2, y + 1)
    canvas.blit(top, x, y)


def turning(before: Canvas, after: Canvas, progress: float) -> Canvas:
    """A card part of the way (0 to 1) through being turned over."""
    width = max(3, round(CARD_WIDTH * abs(1 - 2 * progress)))
    picture = Canvas(CARD_WIDTH, CARD_HEIGHT)
    side = before if progress < 0.5 else after
    picture.blit(side.resized(width, CARD_HEIGHT), (CARD_WIDTH - width) // 2, 0)
    return picture


_EDGE = _blank().recoloured({Colour.BLACK: Colour.SLATE})
