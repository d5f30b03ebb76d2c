"""Events as plain sentences. They tell only what the human may know."""

from collections.abc import Iterator, Sequence

from pokerref.cards import card_name, cards_text
from pokerref.knock import events
from pokerref.knock.events import HUMAN, NAMES, Event, Outcome, Reason, Seat
from pokerref.knock.game import ALL_CHIPS, KnockGame
from pokerref.ranking import describe, strength

_WHY = {Reason.DROPPED: "to drop out", Reason.LOST: "for losing", Reason.INSULT: "for the insult"}


def short_name(seat: Seat) -> str:
    return NAMES[seat].split()[-1]


def does(seat: Seat, verb: str) -> str:
    """ "You draw", but "Lil draws"."""
    return f"{short_name(seat)} {verb}{'' if seat == HUMAN else 's'}"


def _listed(seats: Sequence[Seat]) -> str:
    *most, last = [short_name(seat) for seat in sorted(seats)]
    return f"{', '.join(most)} and {last}"


def verdict(event: events.Decided, knocker: Seat | None) -> str:
    winners = event.winners
    wins = does(winners[0], "win") if len(winners) == 1 else f"{_listed(winners)} share the pot"
    if event.outcome is Outcome.INSULTED and knocker is not None:
        return f"{short_name(knocker)} {'are' if knocker == HUMAN else 'is'} insulted! {wins}."
    lead = {
        Outcome.KNOCKER_WINS: "The knock stands.",
        Outcome.ALL_DROP: "All drop out.",
        Outcome.TIED: "A tie is no insult.",
        Outcome.NO_KNOCK: "The stock is out.",
    }
    return f"{lead[event.outcome]} {wins}."


def hand_number(game: KnockGame) -> str:
    return f"Hand {game.number}" + (f" of {game.match}" if game.match else "")


def count_of_hands(count: int) -> str:
    return f"{count} hand{'' if count == 1 else 's'}"


def headline(game: KnockGame) -> str:
    """How a game ended, in few enough words for a sign."""
    if game.chips[HUMAN] in (0, ALL_CHIPS):
        return "You cleaned them out!" if game.won else "They cleaned you out!"
    if len(game.leaders) == 1:
        return f"{does(game.leaders[0], 'win')} the match!"
    return "You share the win!" if game.won else "They share the win!"


def ending(game: KnockGame) -> str:
    leaders, most = game.leaders, max(game.chips)
    if not game.chips[HUMAN]:
        news = "You are out of chips"
    elif most == ALL_CHIPS:
        news = f"You have won all {ALL_CHIPS} chips"
    elif len(leaders) == 1:
        news = f"{does(leaders[0], 'win')} the match"
    else:
        news = f"{_listed(leaders)} share the win"
    return f"{news} after {count_of_hands(game.hands_played)}."


def payment(event: events.Paid) -> str:
    if event.payer is None:
        assert event.payee is not None
        return f"{does(event.payee, 'take')} {event.chips} from the pot."
    if event.reason is Reason.ANTE:
        return f"{does(event.payer, 'ante')} a chip."
    payee = "the pot" if event.payee is None else short_name(event.payee).replace("You", "you")
    if event.chips < event.owed:
        return f"{does(event.payer, 'pay')} {payee} {event.chips} of {event.owed} owed."
    return f"{does(event.payer, 'pay')} {payee} {event.chips} {_WHY[event.reason]}."


def _cards(cards: Sequence[int]) -> str:
    return ", ".join(map(card_name, cards))


def sentence(event: Event, knocker: Seat | None) -> str:
    match event:
        case events.Began(dealer):
            return f"{does(dealer, 'deal')}."
        case events.Paid():
            return payment(event)
        case events.Dealt(hands, upcard):
            return f"You hold {_cards(hands[HUMAN])}. The upcard is the {card_name(upcard)}."
        case events.Exchanged(seat, took, threw):
            return f"{does(seat, 'take')} the {card_name(took)} for the {card_name(threw)}."
        case events.Drew(seat, card):
            return (
                f"{does(seat, 'draw')} {'the ' + card_name(card) if seat == HUMAN else 'a card'}."
            )
        case events.Discarded(seat, card):
            return f"{does(seat, 'throw')} the {card_name(card)}."
        case events.Stood(seat):
            return f"{does(seat, 'stand')}."
        case events.Knocked(seat):
            return f"{does(seat, 'knock')}!"
        case events.Stayed(seat):
            return f"{does(seat, 'stay')}."
        case events.Dropped(seat):
            return f"{does(seat, 'drop')} out."
        case events.Showed(seat, cards):
            return f"{does(seat, 'show')} {_cards(cards)}. {describe(strength(cards))}."
        case events.Decided():
            return verdict(event, knocker)
        case events.Ended(chips):
            return f"Chips: {', '.join(f'{short_name(s)} {n}' for s, n in enumerate(chips))}."


class Narrator:
    """A sentence for each event of a game, given in order."""

    def __init__(self) -> None:
        self._knocker: Seat | None = None

    def __call__(self, event: Event) -> str:
        if isinstance(event, events.Knocked):
            self._knocker = event.seat
        return sentence(event, self._knocker)


def history(hand: Sequence[Event]) -> Iterator[str]:
    """Hidden cards and all."""
    narrator = Narrator()
    for event in hand:
        match event:
            case events.Dealt(hands, upcard):
                for seat, cards in enumerate(hands):
                    if cards:
                        yield f"{does(seat, 'get')} {cards_text(cards)}."
                yield f"The upcard is {cards_text([upcard])}."
            case events.Drew(seat, card):
                yield f"{does(seat, 'draw')} {cards_text([card])}."
            case events.Discarded(seat, card):
                yield f"{does(seat, 'throw')} {cards_text([card])}."
            case events.Exchanged(seat, took, threw):
                yield f"{does(seat, 'take')} {cards_text([took])} for {cards_text([threw])}."
            case events.Showed(seat, cards):
                yield f"{does(seat, 'show')} {cards_text(cards)}: {describe(strength(cards))}."
            case _:
                yield narrator(event)
