"""Side pots and split pots."""

from collections.abc import Iterator, Mapping, Sequence

from pokerref.events import Paid
from pokerref.ranking import Strength


def share_out(staked: Sequence[int], strengths: Mapping[int, Strength]) -> Iterator[Paid]:
    """Pay each pot to the best of the live seats, `strengths`' keys, that staked enough for it."""
    floor = 0
    for pot, level in enumerate(sorted({staked[seat] for seat in strengths})):
        amount = sum([min(stake, level) - floor for stake in staked if stake > floor])
        floor = level
        claims = {seat: value for seat, value in strengths.items() if staked[seat] >= level}
        best = max(claims.values())
        winners = sorted(seat for seat, value in claims.items() if value == best)
        share, odd_pounds = divmod(amount, len(winners))
        for place, seat in enumerate(winners):
            yield Paid(seat, share + (place < odd_pounds), pot)
