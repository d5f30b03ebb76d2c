"""The coach at Draw and Stud: his prices and verdicts, in words and keys."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from beebpoker.core.coach import Advice, Price, Verdict
from beebpoker.games.betting.coach_reasons import chance_sentence, reason_for
from pokerref.cards import HAND_SIZE, Cards, card_name
from pokerref.coach.betting.pricing import Pricing, price
from pokerref.coach.betting.reading import read
from pokerref.coach.betting.situation import Action, Bet, Change, Situation, situation_in, turns
from pokerref.coach.words import card_symbol
from pokerref.events import Event, Game, Move
from pokerref.hand import Hand
from pokerref.phrases import joined, phrase, phrase_in
from pokerref.prompts import DELETE, RETURN, AskAmount, AskWhich, OwnTurn
from pokerref.ranking import describe, showdown_order, strength_so_far
from pokerref.session import Session
from pokerref.stakes import Stakes
from pyknock.betting.answers import draw_keys

TOO_CLOSE_TO_TELL = 0.5  # pounds
_ERRORS_TO_BE_SURE = 2

# Typing a sum changes only the keys.
_price_once, _read_once = lru_cache(maxsize=1)(price), lru_cache(maxsize=1)(read)


class BettingDecision(NamedTuple):
    situation: Situation
    names: Sequence[str]
    way_back: str = ""  # the keys that undo an answer which he has begun

    def advice(self) -> Advice:
        return self.in_words(_price_once(self.situation))

    def in_words(self, pricing: Pricing) -> Advice:
        situation = self.situation
        prices = (
            Price(
                _label(situation, action),
                pounds,
                _pounds(pounds, "-" if round(pounds, 1) < 0 else "+" * (round(pounds, 1) > 0)),
                _label(situation, action, brief=True),
                tuple(self.way_back + _keys(action)),
            )
            for action, pounds in pricing.pounds.items()
        )
        reading = _read_once(situation, pricing.best)
        reason = reason_for(situation, pricing, reading, self.names)
        return Advice(tuple(prices), reason, chance_sentence(situation, reading))


def decision_in(session: Session) -> BettingDecision | None:
    if not isinstance(prompt := session.prompt, OwnTurn):
        return None
    situation = _situation(session.hand, len(session.hand.events), session.match)
    return BettingDecision(situation, session.table.names, _way_back_from(prompt))


@lru_cache(maxsize=1)
def _situation(hand: Hand, events_so_far: int, match: int | None) -> Situation:
    """It is asked for at every frame."""
    return situation_in(hand, match)


def _way_back_from(prompt: OwnTurn) -> str:
    if isinstance(prompt, AskAmount):
        return f"{DELETE * len(prompt.typed)}0{RETURN}"
    return DELETE * isinstance(prompt, AskWhich)


def review(
    game: Game, hand: Sequence[Event], stakes: Stakes, match: int | None, names: Sequence[str]
) -> Iterator[Verdict]:
    for place, situation, action in turns(game, hand, stakes, match):
        if action is not None:
            pricing = price(situation, action)
            cost = pricing.pounds[pricing.best] - pricing.pounds[action]
            sure = cost >= max(TOO_CLOSE_TO_TELL, _ERRORS_TO_BE_SURE * pricing.errors[action])
            yield Verdict(
                place + 1,
                describe(strength_so_far(situation.view.cards)),
                _label(situation, action),
                BettingDecision(situation, names).in_words(pricing),
                cost * sure,
                _pounds(cost),
            )


def _keys(action: Action) -> str:
    if isinstance(action, Change):
        return draw_keys(frozenset(action.places))
    return f"{action.move.value}{action.total}{RETURN}" if action.total else str(action.move.value)


def _label(situation: Situation, action: Action, *, brief: bool = False) -> str:
    view, options = situation.view, situation.options
    match action:
        case Change(places):
            return _draw_label(view.cards, places, brief)
        case Bet(Move.RAISE, total) if view.bet:
            return phrase("Raise to £{sum}", sum=total)
        case Bet(Move.RAISE, total):
            return phrase("Bet £{sum}", sum=total)
        case Bet(Move.CALL) if options:
            return phrase("Call £{sum}", sum=options.to_call)
        case Bet(Move.CHECK):
            return phrase_in("a button", "Check")
        case _:
            return phrase_in("a button", "Fold")


def _draw_label(cards: Cards, places: tuple[int, ...], brief: bool) -> str:
    """It names the cards that go or those that stay, whichever are fewer: so one or two."""
    if len(places) in (0, HAND_SIZE):
        return phrase("Change all") if places else phrase("Keep all")
    going = 2 * len(places) < HAND_SIZE
    named = showdown_order([card for n, card in enumerate(cards) if (n in places) == going])
    if brief:
        symbols = joined(" ", map(card_symbol, named))
        return (
            phrase("Drop {cards}", cards=symbols)
            if going
            else phrase("Keep {cards}", cards=symbols)
        )
    names = card_name(named[0])
    if len(named) > 1:
        names = phrase("{card} and the {other}", card=names, other=card_name(named[1]))
    if going:
        return phrase("Change the {cards}", cards=names)
    return phrase("Keep only the {cards}", cards=names)


def _pounds(pounds: float, sign: str = "") -> str:
    """To ten pence, which is finer than he can tell."""
    rounded = f"{abs(round(pounds, 1)):.2f}"
    return phrase("{sign}£{sum}", sign=sign, sum=rounded)
