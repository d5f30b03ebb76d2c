"""Draw or Stud as `compare` and the side-by-side view know it."""

from collections import Counter
from dataclasses import replace

from beebpoker.core.request import Request
from beebpoker.core.trials import Outcome, Pair, SourceLine, Trial
from beebpoker.games.betting.cross_check.lockstep import Lockstep
from beebpoker.games.betting.cross_check.profiler import annotated_source
from beebpoker.games.betting.cross_check.run import Run
from beebpoker.games.betting.program.files import BuiltGame
from beebpoker.games.betting.program.own import program_for
from beebpoker.micro.setup import switch_on
from pokerref.events import Event, Game
from pokerref.history import history
from pokerref.ranking import Category
from pyknock.betting.table import KEY_HELP

LEVELS = range(1, 6)
_RARE = {"ties": "Ties", "side_pots": "Side pots", "reshuffles": "Reshuffles"}
_RANKS = {rank.name.lower(): rank.label for rank in reversed(Category)}
_HUMAN = {"folds": "Folds", "raises": "Bets and raises", "all_ins": "All-ins"}


class BettingCrossCheck:
    """`build` stands in for the shipped game."""

    key_help = KEY_HELP

    def __init__(self, game: Game, request: Request, build: BuiltGame | None = None) -> None:
        self._game, self._request, self._build = game, request, build

    def run(self, trial: Trial) -> Outcome:
        return Run(trial, self._program(trial.match), self._request).play()

    def pair(self, trial: Trial) -> Pair:
        return Lockstep(trial, self._program(trial.match), self._request)

    def history(self, hand: list[Event]) -> list[str]:
        return history(hand, self._program(self._request.match).names)

    def figures(self, met: Counter[str]) -> dict[str, object]:
        return {
            **{name: met[name] for name in _RARE},
            "ranks": {name: met[name] for name in _RANKS},
            "games_by_level": {level: met[f"games_at_level_{level}"] for level in LEVELS},
            "human": {name: met[f"human_{name}"] for name in _HUMAN},
        }

    def counts(self, met: Counter[str]) -> dict[str, dict[str, int]]:
        return {
            "Games": {f"Level {level}": met[f"games_at_level_{level}"] for level in LEVELS},
            "Hands shown": {label: met[name] for name, label in _RANKS.items()},
            "Rare cases": {label: met[name] for name, label in _RARE.items()},
            "The script": {label: met[f"human_{name}"] for name, label in _HUMAN.items()},
        }

    def subject(self, trial: Trial) -> dict[str, str]:
        build, rom = self._program(trial.match), self._request.basic_rom
        cash, ante, limit = build.house.stakes
        betting = f"a limit of £{limit}" if limit else "pot limit"
        own = self._request.program
        program = f"{build.stem}, " + (f"from {own.resolve().name}" if own else "as shipped")
        if not build.map.statements:
            program += "; with no source, it is judged by its screen alone, on fair deals"
        return {
            "Program": program,
            "Stakes": f"£{cash} each, {f'an ante of £{ante}' if ante else 'no ante'}, {betting}",
            "BASIC": rom.name if rom else "Our own",
            "6502 core": switch_on(self._request).core,
        }

    def source(self, outcome: Outcome) -> dict[str, list[SourceLine]]:
        return annotated_source(self._program(outcome.trial.match), outcome)

    def _program(self, match: int | None) -> BuiltGame:
        return self._build or program_for(self._game, replace(self._request, match=match))
