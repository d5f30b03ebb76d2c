"""The table of Draw or Stud, as read from the BBC Micro's screen, set out in text cells."""

from beebpoker.core.terminal import BLACK, GREEN, RED, WHITE, Grid, Picture
from beebpoker.games.betting.program.screen import Screen, Seat
from pokerref.cards import DIAMONDS, HEARTS, RANKS, rank_of, suit_of
from pyknock.betting.words import CREDIT

FULL_SIZE = 78, 21
NARROW, WIDE = 34, 62  # columns for a list of the seats, on two lines each or on one
_SEAT_WIDTH, _CARD_PITCH, _BOX_WIDTH = 24, 5, 17
_BAND_ROW = 9


def _face(card: int) -> tuple[str, str, int]:
    """Its rank, its suit and its colour."""
    rank, suit = RANKS[rank_of(card)].replace("T", "10"), suit_of(card)
    return rank, "♣♦♥♠"[suit], RED if suit in (DIAMONDS, HEARTS) else BLACK


def _colours(seat: Seat) -> tuple[int, int]:
    """Ink and paper, as on the machine, where red is kept for refusals."""
    return (BLACK, GREEN if seat.won else WHITE) if seat.lit else (WHITE, BLACK)


def table(screen: Screen, game: str, size: tuple[int, int], in_colour: bool) -> Picture:
    """The fullest layout that fits `size`; or failing that the smallest, which does not."""
    if size[0] >= FULL_SIZE[0] and size[1] >= FULL_SIZE[1]:
        return _full(screen, game, in_colour)
    return listed(screen, game, WIDE if size[0] >= WIDE else NARROW)


def _full(screen: Screen, game: str, in_colour: bool) -> Picture:
    grid = Grid(*FULL_SIZE, GREEN)
    split = len(screen.seats) // 2
    for lower, seats in enumerate((screen.seats[:split], screen.seats[split:][::-1])):
        pitch = grid.columns // max(1, len(seats))
        for place, seat in enumerate(seats):
            left = place * pitch + (pitch - _SEAT_WIDTH) // 2
            _plate(grid, left, 13 if lower else 6, seat)
            _hand(grid, left, 16 if lower else 1, seat, in_colour)
            if not lower and not place:
                labels = ["hole"] if game == "stud" else [" 1", " 2", " 3", " 4", " 5"]
                for n, label in enumerate(labels[: len(seat.cards)]):
                    grid.write(left + n * _CARD_PITCH, 5, label, BLACK, GREEN)
    if not screen.seats:
        title = " ".join(f"{game} poker".upper())
        _box(grid, 19, 3, 40, ("", f"♠ ♥   {title}   ♦ ♣".center(38)))
        grid.write(0, 7, CREDIT.center(grid.columns), BLACK, GREEN)
    if screen.pot is None:
        _box(grid, 19, _BAND_ROW, 40, tuple(line.center(38) for line in screen.prompt))
    else:
        _box(grid, 14, _BAND_ROW, _BOX_WIDTH, screen.prompt)
        _box(grid, 47, _BAND_ROW, _BOX_WIDTH, screen.message, RED if screen.refusal else BLACK)
        for row, line in enumerate((screen.hand, "Pot", f"£{screen.pot}"), _BAND_ROW):
            grid.write(35, row, line.center(8), GREEN if row == _BAND_ROW else WHITE, BLACK)
    return Picture(grid.cells)


def _box(
    grid: Grid, left: int, top: int, width: int, lines: tuple[str, ...], paper: int = BLACK
) -> None:
    for row, line in enumerate((*lines, "", "", "")[:3], top):
        grid.write(left, row, f" {line}".ljust(width), WHITE, paper)


def _plate(grid: Grid, left: int, top: int, seat: Seat) -> None:
    (ink, paper), name = _colours(seat), f"{'>' if seat.lit else ' '}{seat.name}"
    grid.write(left, top, name + f"£{seat.cash} ".rjust(_SEAT_WIDTH - len(name)), ink, paper)
    status = f" {seat.status}".ljust(_SEAT_WIDTH)
    grid.write(left, top + 1, status, ink if seat.lit else GREEN, paper)


def _hand(grid: Grid, left: int, top: int, seat: Seat, in_colour: bool) -> None:
    """Without colour, a card needs an outline."""
    for place, card in enumerate(seat.cards):
        rank, suit, ink = ("▒▒", "▒▒", RED) if card is None else _face(card)
        if not in_colour:
            rows = "┌──┐", f"│{rank:2}│", f"│{suit:>2}│", "└──┘"
        elif card is None:
            rows = (rank + suit,) * 4
        else:
            rows = f"{rank:4}", f"{suit:4}", f"{suit:>4}", f"{rank:>4}"
        for row, text in enumerate(rows, top):
            grid.write(left + place * _CARD_PITCH, row, text, ink, WHITE)
    if seat.banner not in ("", seat.status):
        banner = f" {seat.banner} "
        column = left + (_SEAT_WIDTH - len(banner)) // 2
        grid.write(column, top + 3, banner, GREEN if seat.won else WHITE, BLACK)


def listed(screen: Screen, game: str, columns: int) -> Picture:
    """A seat to a line or two, for a small terminal."""
    seat_rows = 1 if columns >= WIDE else 2
    band = len(screen.seats) * seat_rows
    grid = Grid(columns, band + 4)
    for number, seat in enumerate(screen.seats):
        row = number * seat_rows
        plate = f"{'>' if seat.lit else ' '}{seat.name:5} {f'£{seat.cash}':>5}"
        column = grid.write(0, row, plate, *_colours(seat)) + 1
        for card in seat.cards:
            rank, suit, ink = ("▒", "▒", RED) if card is None else _face(card)
            column = grid.write(column, row, rank + suit, ink, WHITE) + 1
        news = ", ".join(dict.fromkeys(filter(None, (seat.status, seat.banner))))
        grid.write(NARROW if seat_rows == 1 else 7, row + seat_rows - 1, news, GREEN)
    heading = f"{game.upper()} POKER" if screen.pot is None else f"Pot £{screen.pot}"
    heading += f"   Hand {screen.hand}" if screen.hand else ""
    grid.write(0, band, f" {heading}".ljust(columns), BLACK, GREEN)
    for row, line in enumerate(screen.prompt, band + 1):
        grid.write(1, row, line)
    for row, line in enumerate(screen.message, band + 1):
        grid.write(_BOX_WIDTH + 1, row, line, WHITE, RED if screen.refusal else BLACK)
    return Picture(grid.cells)
