"""Whole answers for a player with a mouse, the same on every table: sums to bet, and a draw."""

from pokerref.prompts import RETURN

_SHARES_OF_THE_POT = (0.25, 0.5, 1, 2)
_LEAST_POT_IN_LIMITS = 0.2  # a smaller pot is no guide, as when Draw has no ante


def sums(least: int, most: int, pot: int) -> list[int]:
    """Up to five totals to raise to: by shares of the pot, and the most."""
    bet = least - 1
    guide = max(pot + bet, most * _LEAST_POT_IN_LIMITS)
    totals = {_round_sum(bet + guide * share) for share in _SHARES_OF_THE_POT}
    within = {total for total in totals if least <= total < most}
    return sorted({*(within or [least]), most})


def _round_sum(total: float) -> int:
    step = 5 if total > 20 else 1
    return round(total / step) * step


def draw_keys(marked: frozenset[int]) -> str:
    """Those that change the cards at these places."""
    return str(len(marked)) + _places(marked)


def keys_with_marks(key: str, marked: frozenset[int]) -> str:
    """What a character does at "How many?", once cards have been picked out.

    Return changes them. A count takes them as its first, unless it is too small for them.
    """
    if marked and key == RETURN:
        return draw_keys(marked)
    if marked and key in set("012345"):
        return key + _places(marked) if int(key) >= len(marked) else ""
    return key


def _places(marked: frozenset[int]) -> str:
    return "".join(str(place + 1) for place in sorted(marked))
