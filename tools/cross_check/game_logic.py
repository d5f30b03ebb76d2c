"""Which parts of the BASIC deal, bet, rank, pay and decide."""

from bbc.cruncher.program_map import Origin

_LOOKS_AND_SOUNDS = {
    f"shared/{name}.bas"
    for name in ("table", "screen", "words", "sounds", "envelopes", "pace", "ending")
}
# The main program only sets up and calls the rest. The script never leaves a game.
_NO_PART_IN_PLAY = {"", "PROCoffer_to_leave"}


def is_game_logic(origin: Origin) -> bool:
    return origin.file not in _LOOKS_AND_SOUNDS and origin.routine not in _NO_PART_IN_PLAY
