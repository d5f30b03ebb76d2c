"""Brings about, on both sides alike, what fair deals would seldom reach.

It moves money between hands, and changes cards that nobody has yet seen or acted on. The program
itself is not touched.
"""

from random import Random

from bbc.cruncher import Variables
from beebpoker.core.trials import Trial
from pokerref.cards import DECK, HAND_SIZE, Card, rank_of, suit_of
from pokerref.events import HUMAN, Acted, Dealt, Game
from pokerref.match import is_over
from pokerref.prompts import RETURN, AskMove, AskNextHand
from pokerref.session import Session

# With no level given, games are cut short: twenty hands meet every level, and a hundred twice.
FIRST_GAMES, FIRST_GAMES_HANDS, LATER_GAMES_HANDS = 5, 4, 16
NEW_STACKS_SHARE = NEW_CARDS_SHARE = 0.25
EVEN_STACKS_SHARE = 0.5
_RANKS, _SUITS = 13, 4
# Which cards of a hand share a rank. Five that differ are a run as often as not.
_SHAPES = *["01234"] * 5, "00123", "00112", "00112", "00012", "00011", "00001"


class Arranger:
    def __init__(self, trial: Trial, session: Session, variables: Variables) -> None:
        self._trial, self._session, self._variables = trial, session, variables
        self._random = Random(f"arranging {trial.seed}")
        self._games_ended = 0
        self._first_turn_to_come = False  # the very first hand is left as it was dealt

    def before(self, key: str) -> None:
        """Call once both sides have been checked at a prompt, and before either goes on."""
        session = self._session
        if isinstance(session.prompt, AskNextHand) and key == RETURN:
            self._between_hands()
            self._first_turn_to_come = True
        elif isinstance(session.prompt, AskMove) and self._first_turn_to_come:
            self._first_turn_to_come = False
            untouched = not any(isinstance(event, Acted) for event in session.hand.events)
            if untouched and self._random.random() < NEW_CARDS_SHARE:
                self._deal_lookalikes() if session.game is Game.DRAW else self._thin_the_stock()

    def _between_hands(self) -> None:
        random, table = self._random, self._session.table
        cash = self._session.hand.betting.cash
        if self._time_for_another_level() and not is_over(cash, table.hands, table.match):
            winner = random.choice([HUMAN, len(cash) - 1])
            self._set_cash([sum(cash) * (seat == winner) for seat in range(len(cash))])
        elif table.hands == table.match and random.random() < NEW_STACKS_SHARE:
            self._set_cash(self._shared_lead(sum(cash), len(cash)))
        elif table.hands == 1 or random.random() < NEW_STACKS_SHARE:
            self._set_cash(self._short_stacks(sum(cash), len(cash)))
        elif random.random() < EVEN_STACKS_SHARE:  # or big pots would be rare
            self._set_cash([self._session.stakes.cash] * len(cash))
        self._games_ended += is_over(cash, table.hands, table.match)

    def _time_for_another_level(self) -> bool:
        hands = self._session.table.hands
        if self._trial.level:
            return False
        if self._games_ended < FIRST_GAMES:
            return hands >= FIRST_GAMES_HANDS
        return hands >= LATER_GAMES_HANDS and not self._trial.match

    def _short_stacks(self, total: int, seats: int) -> list[int]:
        """Some hold a pound or a few, some the same as their neighbours, and one all the rest."""
        random, share = self._random, total // seats
        cash = [0] * seats
        for seat in range(seats):
            little, some = random.randint(1, 4), random.randint(1, max(share // 8, 25))
            wanted = random.choice([little, some, some, some, cash[seat - 1], share])
            cash[seat] = min(wanted, share) or int(seat <= HUMAN + 1)
        rich = random.randrange(seats)
        cash[rich] += total - sum(cash)
        return cash

    def _shared_lead(self, total: int, seats: int) -> list[int]:
        cash = [0] * seats
        first, second = self._random.sample(range(seats), 2)
        cash[first], cash[second] = total // 2, total - total // 2
        return cash

    def _set_cash(self, cash: list[int]) -> None:
        self._session.hand.betting.cash[:] = cash
        for seat, amount in zip(self._session.table.seats, cash, strict=True):
            seat.cash = amount
        self._variables.set_integers("cash%(", cash)

    def _deal_lookalikes(self) -> None:
        """The opponents get much the same rare hand, so that they tie or nearly do."""
        random, hand = self._random, self._session.hand
        pool = [card for card in random.sample(DECK, len(DECK)) if card not in hand.cards[HUMAN]]
        shape, suited = random.choice(_SHAPES), random.random() < 0.4
        ranks = random.sample(range(_RANKS), HAND_SIZE)
        if random.random() < 0.6:  # a run may go round the corner, and then is no straight
            ranks = [(ranks[0] + step) % _RANKS for step in range(HAND_SIZE)]
        for seat in hand.view(HUMAN).rivals:
            wanted, suit = [ranks[int(index)] for index in shape], random.randrange(_SUITS)
            if random.random() < 0.3:
                wanted[-1] = random.randrange(_RANKS)
            cards = [_take(pool, rank, suit if suited else None) for rank in wanted]
            hand.cards[seat][:] = random.sample(cards, HAND_SIZE)
            self._variables.set_block("hands%", HAND_SIZE * seat, bytes(hand.cards[seat]))
        held = [iter(cards) for cards in hand.cards]
        hand.events[:] = [
            Dealt(event.seat, next(held[event.seat]), False) if isinstance(event, Dealt) else event
            for event in hand.events
        ]
        self._set_stock(pool if random.random() < 0.5 else pool[:2])  # too few for the draw

    def _thin_the_stock(self) -> None:
        """What is left to deal is nearly all of a few ranks, or of a suit or two."""
        hand = self._session.hand
        live = [hand.cards[seat] for seat in hand.betting.live_seats()]
        like = self._random.choice(self._random.choice(live))
        to_deal = sum(HAND_SIZE - len(cards) for cards in live)
        if self._random.random() < 0.5:
            stock = sorted(hand.stock, key=lambda card: abs(rank_of(card) - rank_of(like)))
        else:
            stock = sorted(hand.stock, key=lambda card: (suit_of(card) ^ suit_of(like), card))
        self._set_stock(stock[:to_deal])

    def _set_stock(self, cards: list[Card]) -> None:
        self._session.hand.stock.fill(cards)
        self._variables.set_block("stock%", 0, bytes(cards))
        self._variables.set_integers("stock_size%", [len(cards)])


def _take(pool: list[Card], rank: int, suit: int | None) -> Card:
    """The nearest to what is wanted."""
    card = min(pool, key=lambda card: (rank_of(card) != rank, suit not in (None, suit_of(card))))
    pool.remove(card)
    return card
