"""Starting Draw or Stud on a BBC Micro, as the manual says."""

from pokerref.events import Game

LOAD_COMMANDS = {Game.DRAW: '*LOAD "DRAW-POKER"', Game.STUD: '*LOAD"STUD-POKER"'}
GAME_MODE = 1
PATIENCE = 120  # emulated seconds without a prompt, after which a game has hung


def launch_keys(game: Game, seed: int, match: int | None = None) -> str:
    load = f'N%={match}\n*LOAD "{game.upper()}-MATCH"' if match else LOAD_COMMANDS[game]
    return f"S%={seed}\n{load}\nOLD\nRUN\n"
