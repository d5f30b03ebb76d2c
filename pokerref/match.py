"""A match: the short form of any of the games, won by whoever has most after so many hands.

Wherever a `match` is passed it is that number of hands, and None is the manual's game.
"""

from collections.abc import Sequence

DEFAULT_MATCH = 20
LONGEST_MATCH = 99


def check_match(match: int | None) -> None:
    if match is not None and not 1 <= match <= LONGEST_MATCH:
        raise ValueError(f"a match lasts from 1 to {LONGEST_MATCH} hands, not {match}")


def is_over(cash: Sequence[int], hands: int, match: int | None) -> bool:
    """After `hands` whole hands. The human has the first seat."""
    return hands == match or cash[0] in (0, sum(cash))


def leaders(cash: Sequence[int]) -> tuple[int, ...]:
    """The seats with most, who share the win when the game is over."""
    most = max(cash)
    return tuple(seat for seat, amount in enumerate(cash) if amount == most)
