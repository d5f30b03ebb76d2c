"""What each playbook is made from. The solver finds the points; all else is chosen here."""

from pokerref.events import Game
from pokerref.opponents.facts import Fact
from pokerref.opponents.playbook import Playbook, Style
from pokerref.stakes import DRAW_MATCH_STAKES, DRAW_STAKES, STUD_STAKES
from tools.opponents.seats import ATTACKER, BEGINNER, MISER, STUBBORN, TWIN
from tools.opponents.training import Recipe

PRICE, POT, HEAT, LEAD, CROWD, HOLDING, STAGE, LOOKS, DEPTH, OVERCARDS = Fact

# A lean tips only close decisions, so a style shows at little cost.
STYLES = (
    Style(lean=(0, 0, 0), swagger=0),  # Ada plays by the book
    Style(lean=(9, 0, -2), swagger=0),  # Bert calls
    Style(lean=(0, 8, 7), swagger=0),  # Cleo bluffs
    Style(lean=(-14, -17, -16), swagger=0),  # Dot waits
    Style(lean=(0, -7, 3), swagger=4),  # Eddie bets big
)

# Draw's Ada speaks first, which makes her fold and call a lot, so the others must lean further.
DRAW_STYLES = (
    Style(lean=(0, 0, 0), swagger=0),
    Style(lean=(9, -4, -8), swagger=0),
    Style(lean=(0, 8, 7), swagger=0),
    Style(lean=(-16, -17, -16), swagger=0),
    Style(lean=(0, -7, 3), swagger=5),
)


def _guests(
    attacker: int, twin: int, stubborn: int, beginner: int, miser: int = 0
) -> tuple[int, ...]:
    shares = {ATTACKER: attacker, TWIN: twin, STUBBORN: stubborn, BEGINNER: beginner, MISER: miser}
    return tuple(guest for guest, share in shares.items() for _ in range(share))


STUD = Recipe(
    Game.STUD,
    STUD_STAKES,
    Playbook(
        imagined_pot=0,
        sizes=(4, 13),
        styles=STYLES,
        edges=(
            (1, 5, 9, 12, 15),  # price
            (9, 20, 50),  # pot
            (3, 8, 12),  # heat
            (1, 2),  # lead
            (3, 4, 6),  # crowd
            (1, 2, 3, 4, 14, 16, 17, 78, 79, 80),  # holding
            (1, 2, 3),  # stage
            (1, 2, 3),  # looks
            (1, 5),  # depth
            (1, 2),  # overcards
        ),
        pairs=(
            *((HOLDING, fact) for fact in (PRICE, STAGE, LOOKS, LEAD)),
            *((PRICE, fact) for fact in (STAGE, HEAT, CROWD, DEPTH)),
            (STAGE, OVERCARDS),
            (POT, LOOKS),
        ),
        points=(),
    ),
    call_bonus=0.75,
    showdown_bonus=0.55,
    guests=_guests(attacker=11, twin=1, stubborn=5, beginner=3, miser=2),
    levels=(1, 1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 4, 5, 5),
    beginner_greed=(-2.95, -1.0),  # played in earnest, he seldom wins a game
    caution=0.014,
    variety=0.035,
    hands=6_000_000,
)


def _draw_outline(imagined_pot: int, sizes: tuple[int, int], pots: tuple[int, ...]) -> Playbook:
    return Playbook(
        imagined_pot,
        sizes,
        STYLES,
        edges=(
            (1, 7, 13, 19),  # price
            pots,
            (4, 10),  # heat
            (1,),  # lead
            (3, 4, 6),  # crowd
            (12, 16, 22, 27, 32, 42, 48),  # holding
            (1, 4, 5, 6),  # stage
            (4,),  # looks
        ),
        pairs=(
            *((HOLDING, fact) for fact in (PRICE, STAGE)),
            *((PRICE, fact) for fact in (STAGE, HEAT, CROWD)),
            (STAGE, LOOKS),
            (LEAD, POT),
        ),
        points=(),
    )


DRAW_MATCH = Recipe(
    Game.DRAW,
    DRAW_MATCH_STAKES,
    _draw_outline(0, (5, 16), (10, 24)),
    call_bonus=0.5,
    showdown_bonus=1.0,
    guests=_guests(attacker=5, twin=3, stubborn=2, beginner=0),
    levels=(1, 1, 1, 1, 1, 2, 3, 4, 5),
    beginner_greed=(0.0, 0.0),
    caution=0.0,
    variety=0.03,
    hands=2_000_000,
)

# With no ante, only an imagined pot moves £1000 stacks. A larger one makes shorter games, but then
# the opponents never fold, and lose to a player who only calls.
DRAW = DRAW_MATCH._replace(
    stakes=DRAW_STAKES,
    outline=_draw_outline(56, (6, 16), (100, 200))._replace(styles=DRAW_STYLES),
    call_bonus=15.0,
    guests=_guests(attacker=2, twin=4, stubborn=3, beginner=3),
    levels=(1, 1, 1, 2, 3, 4, 5, 5),
    beginner_greed=(0.3, 1.6),
    variety=0.025,
    hands=1_500_000,
)

RECIPES = {"DRAW": DRAW, "DRAW_MATCH": DRAW_MATCH, "STUD": STUD}
