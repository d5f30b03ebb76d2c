"""How quickly the games answer on the real Model B: `python -m tests.peer.game_timings`."""

import random
import shutil
import tempfile
from pathlib import Path

from bbc.cpu import HZ
from bbc.media import write_ssd
from beebpoker.games.betting.program.build import build_game
from beebpoker.games.betting.program.files import GAMES, source_folder
from beebpoker.games.betting.program.media import poker_disc
from pokerref.events import HUMAN, Acted
from pokerref.prompts import AskMove
from pokerref.session import Session
from tests.peer.modelb import RealMachine

SEEDS = (1, 2, 1983)
HANDS = 3


def disc_keys(game, seed):
    return f'S%={seed}\nCHAIN "{game.upper()}"\n'


def seconds_to_first_prompt(real, game, level, seed):
    run = real.run(disc_keys(game, seed) + str(level), ssd=write_ssd(poker_disc()))
    return (run.waits[-1] - run.waits[-2]) / HZ


def disc_with_a_stopwatch(game):
    """The game with a GET before each opponent's turn, and another once his move is shown."""
    with tempfile.TemporaryDirectory() as folder:
        source = shutil.copytree(source_folder(), Path(folder) / "source")
        betting = source / "shared" / "betting.bas"
        text = betting.read_text(encoding="utf-8")
        stop = "  IF seat% THEN key% = GET\n"
        for line, marked in (
            ("  PROCshow_seat(TURN)\n", stop + "{}"),
            ("  PROCact\n", "{}" + stop),
        ):
            assert text.count(line) == 1
            text = text.replace(line, marked.format(line))
        betting.write_text(text, encoding="utf-8")
        return write_ssd(poker_disc(build_game(game, source)))


def seconds_for_each_turn(real, game):
    session, rng = Session(game, SEEDS[-1]), random.Random(1)
    keys, starts = disc_keys(game, SEEDS[-1]), []
    key = "5"
    while session.table.hands <= HANDS:
        keys += key
        for event in session.press(key):
            if isinstance(event, Acted) and event.seat != HUMAN:
                starts.append(len(keys))
                keys += ".."
        prompt = session.prompt
        key = "3" if isinstance(prompt, AskMove) else rng.choice(prompt.keys.replace("N", ""))
    waits = real.run(keys, ssd=disc_with_a_stopwatch(game)).waits
    return [(waits[start + 1] - waits[start]) / HZ for start in starts]


def main():
    with RealMachine() as real:
        for game in GAMES:
            for level in (1, 5):
                slowest = max(seconds_to_first_prompt(real, game, level, seed) for seed in SEEDS)
                print(f"{game}, level {level}: first prompt within {slowest:.1f} s")
            turns = seconds_for_each_turn(real, game)
            mean = sum(turns) / len(turns)
            print(f"{game}: {len(turns)} turns, mean {mean:.2f} s, slowest {max(turns):.2f} s")


if __name__ == "__main__":
    main()
