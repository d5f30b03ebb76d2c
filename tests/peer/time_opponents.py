"""How long the opponents take to decide on a real Model B: `make time-opponents`."""

import shutil
import tempfile
from pathlib import Path
from random import Random

from bbc.cruncher import Variables
from bbc.media import write_uef
from beebpoker.games import GAMES, game_tape, source_folder
from beebpoker.games.build import build_game
from pokerref.prompts import AskMove
from pokerref.session import Session
from tests.basic_src.playing import loading_keys
from tests.peer.modelb import RealMachine

SEED, LEVEL, HANDS = 1983, "5", 6
STOPWATCH = "started% = TIME : {} : slowest% = -FNmin(-slowest%, started% - TIME)"


def with_stopwatch(name):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(shutil.copytree(source_folder(), Path(folder) / "source"))
        for file, old, new in [
            ("shared/betting.bas", "total% = FNwanted_bet", STOPWATCH),
            ("draw/draw.bas", "discards% = FNdiscards", STOPWATCH),
            ("shared/pace.bas", "DEF PROCpause(amount%)", "{}\n  amount% = 0"),
            ("shared/opponents.bas", "DIM heat%", "slowest% = 0 : {}"),
        ]:
            text = (source / file).read_text(encoding="utf-8")
            assert old in text
            (source / file).write_text(text.replace(old, new.format(old)), encoding="utf-8")
        return build_game(name, source)


def calling_keys(name):
    session, random = Session(name, SEED), Random(SEED)
    session.press(LEVEL)
    hands = 0
    while hands < HANDS:
        prompt = session.prompt
        hands += prompt.keys == "\r"
        if isinstance(prompt, AskMove):
            session.press("3")
        else:
            session.type(f"Y{LEVEL}" if prompt.keys == "YN" else random.choice(prompt.keys))
    return session.keys


if __name__ == "__main__":
    with RealMachine() as real:
        for name in GAMES:
            game = with_stopwatch(name)
            keys = loading_keys(name, SEED) + calling_keys(name)
            run = real.run(keys, uef=write_uef(game_tape(game)), seconds=3000)
            assert run.finished
            slowest = Variables(run.ram, game.map).integer("slowest%") / 100
            print(f"{name}: the slowest decision in {HANDS} hands at level {LEVEL}: {slowest} s")
