"""What has happened since the visitor last moved, in few enough words for a caption."""

from collections.abc import Iterator, Sequence

from beebpoker.core.log import LogLine, Tone, log_in_words
from pokerref.phrases import Phrase, joined

_PLAYER = 0
_KEPT_LONGEST = Tone.STRONG, Tone.RESULT


class News:
    def __init__(self) -> None:
        self.lines: tuple[LogLine, ...] = ()
        self._told: Sequence[LogLine] = ()

    @property
    def decided(self) -> bool:
        """It tells who won the hand."""
        return any(line.tone is Tone.RESULT for line in self.lines)

    def pause(self, hand: Sequence[LogLine]) -> None:
        """While the others play, only his own move can be told."""
        first = self._fresh(hand)[:1]
        self.lines = tuple(
            line for line in first if line.seat == _PLAYER and line.tone is not Tone.RESULT
        )

    def catch_up(self, hand: Sequence[LogLine]) -> None:
        if (fresh := self._fresh(hand)) or self.decided:
            self.lines = fresh
        self._told = hand

    def versions(self) -> Iterator[str]:
        """The fullest first. Each drops the oldest of the lines that matter least."""
        lines = list(self.lines)
        while lines:
            yield joined(" ", log_in_words(lines))
            lines.remove(
                min(lines, key=lambda line: (line.tone in _KEPT_LONGEST, line.tone is Tone.RESULT))
            )

    def _fresh(self, hand: Sequence[LogLine]) -> tuple[LogLine, ...]:
        same_hand = hand[: len(self._told)] == self._told
        return tuple(_worth_telling(hand[len(self._told) :] if same_hand else hand))


def _worth_telling(lines: Sequence[LogLine]) -> Iterator[LogLine]:
    """Whole hands are on the table for him to see, so they go, each with the name after it."""
    listed = False
    for line in lines:
        remark = listed and line.tone is Tone.QUIET and line.seat is None
        listed = isinstance(line.text, Phrase) and "cards" in line.text.values
        if not (listed or remark or line.tone is Tone.HEADING):
            yield line
