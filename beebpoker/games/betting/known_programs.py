"""What the look inside may show of Draw or Stud without giving away a hidden card."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from bbc import Machine
from bbc.cruncher import Variables
from beebpoker.core.scene import Scene
from beebpoker.core.show import Panel
from beebpoker.games.betting.program.files import BuiltGame, shipped_games
from beebpoker.games.betting.program.screen import font_of, read_screen
from beebpoker.micro.inspector.listing import KnownProgram
from beebpoker.micro.inspector.panel import Inspector
from pokerref.events import HUMAN

# These only ever hold what the whole table knows, or an address. Any other, such as a variable
# added later, is taken for a secret. No SCRATCH name belongs here: it may share a secret's place.
PUBLIC = {
    *("bet%(", "cash%(", "claim%(", "live%(", "raised%(", "showing%(", "staked%(", "won%("),
    *("bet%", "dealt%", "holding%", "last_seat%", "live_count%", "most%"),
    *("players%", "pot%", "rise%", "round%", "seat%", "stock_size%", "to_call%"),
    *("to_speak%", "beat%", "key%", "refused%"),
    *("grades%", "hand%", "hands%", "old_hand%", "sorted%", "stock%"),
    *("art%", "column%", "columns%", "found_seat%", "hidden%", "inks%", "left%", "line%"),
    *("lines%", "lower%", "plate_width%", "row%", "rows%", "spread%", "strip%", "strips%"),
    *("kind%", "ante%", "bankroll%", "hand_number%", "limit%", "match%"),
}


def look_inside(
    scene: Scene, machine_now: Callable[[], Machine], build: BuiltGame | None = None
) -> Panel:
    """`build` is looked for before the shipped games, unless its source is lost."""
    own = [_known(build)] if build and build.map.names else []
    return Inspector(scene, machine_now, own + shipped_programs())


@cache
def shipped_programs() -> list[KnownProgram]:
    return [_known(build) for build in shipped_games()]


def _known(build: BuiltGame) -> KnownProgram:
    title, first_file = f"{build.name.title()} Poker", f"{build.name}/main.bas"
    hands = partial(_hands, build)
    return KnownProgram(title, build.main, build.map, build.source, first_file, PUBLIC, hands)


def _hands(build: BuiltGame, memory: bytearray, reveal: bool) -> dict[str, list[int | None]]:
    """The live hands in memory, by name. None is a card that is not face up on the screen."""
    variables, names = Variables(memory, build.map), build.names
    with suppress(KeyError):  # before the first deal
        cards, live = variables.block("hands%", 5 * len(names)), variables.integers("live%(")
        dealt, players = variables.integer("dealt%"), variables.integer("players%")
        screen = read_screen(memory, font_of(memory), build.source)
        face_up = {seat.name: seat.cards for seat in screen.seats}
        return {
            name: [
                card if reveal or seat == HUMAN or card in face_up.get(name, ()) else None
                for card in cards[5 * seat :][:dealt]
            ]
            for seat, (name, is_live) in enumerate(zip(names[:players], live, strict=False))
            if is_live
        }
    return {}
