"""What the engine and the 6502 must agree on whenever the game waits for a key.

Each fact is a name, what the engine says, and what is seen in the machine's memory.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from bbc.cruncher import Variables
from beebpoker.games.betting.cross_check.captions import short_category
from beebpoker.games.betting.program.screen import Screen
from pokerref import prompts
from pokerref.betting import Refusal
from pokerref.cards import DECK, HAND_SIZE, Card, cards_text
from pokerref.events import HUMAN, Game, Paid
from pokerref.ranking import category_of
from pokerref.session import Session
from pokerref.table import Table

Fact = tuple[str, object, object]

RND_REGISTER = slice(0x0D, 0x12)
RND_BITS = 33

_WORDS = {
    prompts.AskLevel: "Skill level",
    prompts.AskHowMany: "How many",
    prompts.AskNextHand: "Press RETURN",
    prompts.AskLeave: "Leave the game?",
}
_REASONS = {
    Refusal.BET_TO_CALL: "bet to call",
    Refusal.AT_THE_LIMIT: "at the limit",
    Refusal.TOO_LITTLE_CASH: "little cash",
    Refusal.NOBODY_TO_RAISE: "could call it",
    Refusal.OUTSIDE_LIMITS: "in the limits",
    Refusal.ALREADY_CHOSEN: "already chosen",
}


def held_cards(variables: Variables, seat: int, count: int) -> list[Card]:
    return list(variables.block("hands%", HAND_SIZE * (seat + 1))[HAND_SIZE * seat :][:count])


def variable_facts(session: Session, variables: Variables, memory: bytearray) -> Iterator[Fact]:
    seats, betting = session.table.seats, session.hand.betting
    cash, live = variables.integers("cash%("), variables.integers("live%(")
    for number, seat in enumerate(seats):
        cards = seat.cards if seat.strength is not None else session.hand.cards[number]
        held = held_cards(variables, number, len(cards))
        yield f"{seat.name}: cards in memory", _text(cards), _text(held)
        yield f"{seat.name}: cash in memory", seat.cash, cash[number]
        yield f"{seat.name}: still in the hand", seat.live, bool(live[number])
    yield "the pot in memory", betting.pot, variables.integer("pot%")
    register = int.from_bytes(memory[RND_REGISTER], "little") % 2**RND_BITS
    yield "the state of RND", hex(session.rnd.register), hex(register)


def screen_facts(session: Session, screen: Screen, *, moved_on: bool) -> Iterator[Fact]:
    """The game has `moved_on` if something was dealt or played since the last key."""
    prompt = session.prompt
    asked = " / ".join(screen.prompt)
    for words in _prompt_words(prompt, session.table):
        yield "the prompt", words, words if words in asked else asked
    refusal = getattr(prompt, "refusal", None)
    if refusal or moved_on:
        yield "a refusal is shown", bool(refusal), screen.refusal
    if refusal:
        yield "the reason for a refusal", [_REASONS[refusal]], list(screen.message[-1:])
    if isinstance(prompt, prompts.AskLeave):
        prompt = prompt.resume
    table, seats = session.table, session.table.seats
    if isinstance(prompt, prompts.AskAnotherGame) and table.match:
        marked = tuple(number for number, seen in enumerate(screen.seats) if seen.won)
        yield "the seats marked as winners", table.leaders, marked
    if isinstance(prompt, prompts.AskLevel | prompts.AskAnotherGame):
        return  # these cover the table
    yield "the hand's number", f"{table.hands}/{table.match}" if table.match else "", screen.hand
    yield "the seats on screen", [seat.name for seat in seats], [seat.name for seat in screen.seats]
    yield "the pot on screen", session.table.pot, screen.pot
    winners = _winners(session) if isinstance(prompt, prompts.AskNextHand) else None
    for number, (seat, seen) in enumerate(zip(seats, screen.seats, strict=True)):
        cards = list(seat.cards) if seat.live or session.game is Game.STUD else []
        if number == HUMAN and isinstance(prompt, prompts.AskWhich):
            cards = [None if place in prompt.chosen else card for place, card in enumerate(cards)]
        yield f"{seat.name}: cards on screen", _text(cards), _text(seen.cards)
        yield f"{seat.name}: cash on screen", seat.cash, seen.cash
        yield f"{seat.name}: lit up", number in ({HUMAN} if winners is None else winners), seen.lit
        if seat.strength is not None:
            yield f"{seat.name}: hand named", short_category(seat.strength), seen.status
        yield f"{seat.name}: marked as a winner", number in (winners or ()), seen.won
        if seen.won:
            banner = f"Wins £{seat.won}" if seat.won else "Winner"
            yield f"{seat.name}: winnings on screen", banner, seen.banner
    if isinstance(prompt, prompts.AskMove | prompts.AskAmount):
        so_far = f"£{seats[HUMAN].bet} so far" if seats[HUMAN].bet else "Your turn"
        yield "the player's bet so far", so_far, screen.seats[HUMAN].status
    if isinstance(session.prompt, prompts.AskNextHand):
        yield from _result_facts(session, screen)


def _result_facts(session: Session, screen: Screen) -> Iterator[Fact]:
    yield "a bet that nobody called", session.table.unanswered, "Nobody called" in screen.message
    *earlier, last = (event for event in session.hand.events if isinstance(event, Paid))
    kind = ["Side pot"] if last.pot else ["Split pot"] if earlier else []
    yield "the kind of pot", kind, list(screen.prompt[:-1])
    if (strength := session.table.seats[last.seat].strength) is not None:
        name = category_of(strength).label
        yield "the winning hand", name, name if name in screen.message else screen.message


def _winners(session: Session) -> set[int]:
    return {event.seat for event in session.hand.events if isinstance(event, Paid)}


def _prompt_words(prompt: prompts.Prompt, table: Table) -> list[str]:
    match prompt:
        case prompts.AskMove(options):
            return [f"£{options.to_call} to call" if options.to_call else "Nothing to call"]
        case prompts.AskAmount(options, typed):
            return [f"£{options.least} to £{options.most} /", f"£{typed}_"]
        case prompts.AskWhich(count, chosen):
            return [f"{count - len(chosen)} to choose"]
        case prompts.AskAnotherGame(won):
            length = f"over after {table.hands} hand{'s' * (table.hands > 1)} /"
            return [length, _verdict(won, table), "Another game"]
        case _:
            return [_WORDS[type(prompt)]]


def _verdict(won: bool, table: Table) -> str:
    if not table.match:
        return "won it all" if won else "cleaned out"
    leader, *others = table.leaders
    return "The win is shared" if others else f"{table.seats[leader].name} won the match"


def _text(cards: Sequence[Card | None]) -> str:
    return " ".join("##" if card is None else card_text(card) for card in cards)


@cache
def card_text(card: int) -> str:
    """A faulty program may hold any byte."""
    return cards_text([card]) if card in DECK else f"<{card}>"
