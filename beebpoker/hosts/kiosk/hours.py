"""Opening hours."""

import re
from datetime import datetime
from typing import NamedTuple

DAY_MINUTES = 24 * 60
_SPAN = re.compile(r"(\d\d?)[:.]([0-5]\d)\s*(?:-|\N{EN DASH}|to)\s*(\d\d?)[:.]([0-5]\d)")

Span = tuple[int, int]
"""Minutes from a day's start. It ends beyond DAY_MINUTES if it runs past midnight."""


class Hours(NamedTuple):
    week: tuple[tuple[Span, ...], ...]  # Monday first

    def open_at(self, now: datetime) -> bool:
        minute = now.hour * 60 + now.minute
        return any(
            start <= minute + DAY_MINUTES * days_ago < end
            for days_ago in (0, 1)
            for start, end in self.week[now.weekday() - days_ago]
        )


def parse_day(text: str) -> tuple[Span, ...]:
    text = text.strip().lower()
    if text in ("always", "closed"):
        return ((0, DAY_MINUTES),) if text == "always" else ()
    return tuple(_span(part.strip()) for part in text.split(","))


def _span(text: str) -> Span:
    if found := _SPAN.fullmatch(text):
        start, end = (int(found[group]) * 60 + int(found[group + 1]) for group in (1, 3))
        if start < DAY_MINUTES and end <= DAY_MINUTES and start != end:
            # "9:00-5:00" is far likelier to mean the afternoon than the small hours.
            if end < start < 12 * 60 and end:
                raise ValueError(f'needs the 24-hour clock, as in "09:00-17:00", not "{text}"')
            return start, end + DAY_MINUTES * (end < start)
    raise ValueError(f'must be "always", "closed" or like "10:00-17:00", not "{text}"')
