"""Opening hours."""

import contextlib
import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from beebpoker.core.schema import quoted

DAY_MINUTES = 24 * 60
EVERY_YEAR = 4  # stands for any year in a date, and has a 29 February
_SPAN = re.compile(r"(\d\d?)[:.]([0-5]\d)\s*(?:-|\N{EN DASH}|to)\s*(\d\d?)[:.]([0-5]\d)")

Span = tuple[int, int]
"""Minutes from a day's start. It ends beyond DAY_MINUTES if it runs past midnight."""


class Closure(NamedTuple):
    first: date
    last: date

    def covers(self, day: date) -> bool:
        if self.first.year != EVERY_YEAR:
            return self.first <= day <= self.last
        day = day.replace(year=EVERY_YEAR)
        if self.first > self.last:  # over the new year
            return day >= self.first or day <= self.last
        return self.first <= day <= self.last


class Hours(NamedTuple):
    week: tuple[tuple[Span, ...], ...]  # Monday first
    closures: tuple[Closure, ...] = ()

    def open_at(self, now: datetime) -> bool:
        minute = now.hour * 60 + now.minute
        return any(
            start <= minute + DAY_MINUTES * days_ago < end
            for days_ago in (0, 1)
            for start, end in self._spans(now.date() - timedelta(days_ago))
        )

    def next_opening(self, now: datetime) -> datetime | None:
        """Within a year."""
        for days in range(366):
            midnight = datetime.combine(now.date() + timedelta(days), time())
            for start, _ in sorted(self._spans(midnight.date())):
                if (opening := midnight + timedelta(minutes=start)) > now:
                    return opening
        return None

    def _spans(self, day: date) -> tuple[Span, ...]:
        closed = any(closure.covers(day) for closure in self.closures)
        return () if closed else self.week[day.weekday()]


def parse_closure(text: str) -> Closure:
    ends = [end.strip() for end in text.split(" to ", 1)]
    yearly = all(end.count("-") == 1 for end in ends)
    with contextlib.suppress(ValueError):
        days = [date.fromisoformat(f"{EVERY_YEAR:04}-" * yearly + end) for end in ends]
        if yearly or days[0] <= days[-1]:
            return Closure(days[0], days[-1])
    examples = '"2025-04-18", "12-25" or "2025-01-06 to 2025-01-31"'
    raise ValueError(f"must have dates like {examples}, not {quoted(text)}")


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
