"""Runs a comparison in parts on every core, and says what it found."""

import textwrap
from contextlib import closing
from dataclasses import asdict, replace

from beebpoker.core.game import GameDescription
from beebpoker.core.trials import Outcome, Trial
from beebpoker.core.workers import on_every_core, progress_bar

PART = 100  # hands from one loading of the tape


def parts_of(whole: Trial) -> list[Trial]:
    """The first has the seed itself, so that any one can be played again on its own."""
    parts = list(whole.parts(PART))
    seeds = [whole.seed, *(part.seed for part in parts)]
    return [part._replace(seed=seed) for part, seed in zip(parts, seeds, strict=False)]


def compare(game: GameDescription, whole: Trial) -> Outcome:
    """On a difference, its `trial` is the shortest one that shows it."""
    total = Outcome(whole)
    outcomes = on_every_core(game.cross_check().run, parts_of(whole))
    with progress_bar("Comparing", whole.hands) as advance, closing(outcomes):
        for outcome in outcomes:
            total.met.update(outcome.met)
            advance(outcome.met["hands"])
            if outcome.difference:
                shortest = outcome.trial._replace(hands=outcome.met["hands"] + 1)
                return replace(outcome, trial=shortest, met=total.met)
    return total


def command_for(game: GameDescription, trial: Trial) -> str:
    flags = {"seed": trial.seed, "hands": trial.hands, "level": trial.level, "match": trial.match}
    given = (f"--{flag} {value}" for flag, value in flags.items() if value)
    return f"beebpoker compare {game.name} {' '.join(given)}"


def figures(game: GameDescription, outcome: Outcome) -> dict[str, object]:
    check = game.cross_check()
    details = {"hand": check.history(outcome.hand), "command": command_for(game, outcome.trial)}
    return {
        "game": game.name,
        **{name: outcome.met[name] for name in ("hands", "events", "cycles")},
        **check.figures(outcome.met),
        "difference": outcome.difference and asdict(outcome.difference) | details,
    }


def account(game: GameDescription, outcome: Outcome) -> str:
    """In a line if all agreed; otherwise the hand, and what differed."""
    met, title = outcome.met, game.title
    if not (difference := outcome.difference):
        return f"{title}: no difference in {met['hands']:,} hands and {met['events']:,} events."
    hand = textwrap.indent("\n".join(game.cross_check().history(outcome.hand)), "  ")
    return (
        f"{title}: a difference after {met['hands']:,} hands that agreed.\n\n"
        f"The hand, as the engine played it:\n{hand}\n\n"
        f"First difference: {difference.what}\n"
        f"  engine: {difference.engine}\n"
        f"  6502:   {difference.emulated}"
    )


def summary(game: GameDescription, outcome: Outcome) -> str:
    if outcome.difference:
        return f"{account(game, outcome)}\n\nTo see it again: {command_for(game, outcome.trial)}"
    return "\n".join([account(game, outcome), *game.cross_check().summary(outcome.met)])
