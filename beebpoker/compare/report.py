"""Runs a comparison as separate sittings on every core, and says what it found."""

import textwrap
from contextlib import closing
from dataclasses import asdict
from random import Random

from bbc.cpu import HZ
from beebpoker.core.workers import on_every_core, progress_bar
from beebpoker.games.betting.cross_check.run import Outcome, Sitting, play_sitting
from pokerref.history import history
from pokerref.ranking import Category
from pokerref.rnd import MAX_SEED

SITTING_HANDS = 100


def sittings(whole: Sitting) -> list[Sitting]:
    """The first has the seed itself, so that any one can be played again on its own."""
    seeds, parts, seed = Random(whole.seed), [], whole.seed
    for played in range(0, whole.hands, SITTING_HANDS):
        parts.append(whole._replace(hands=min(SITTING_HANDS, whole.hands - played), seed=seed))
        seed = seeds.randint(1, MAX_SEED)
    return parts


def compare(whole: Sitting) -> Outcome:
    """On a difference, `sitting` is the shortest one that shows it."""
    total = Outcome(whole)
    outcomes = on_every_core(play_sitting, sittings(whole))
    with progress_bar("Comparing", whole.hands) as advance, closing(outcomes):
        for outcome in outcomes:
            total.met.update(outcome.met)
            advance(outcome.met["hands"])
            if outcome.difference:
                shortest = outcome.sitting._replace(hands=outcome.met["hands"] + 1)
                return Outcome(shortest, total.met, outcome.difference, outcome.hand)
    return total


def command_for(sitting: Sitting) -> str:
    level = f" --level {sitting.level}" if sitting.level else ""
    return f"beebpoker compare {sitting.game} --seed {sitting.seed} --hands {sitting.hands}{level}"


def figures(outcome: Outcome) -> dict[str, object]:
    met, difference = outcome.met, outcome.difference
    details = {"hand": history(outcome.hand), "command": command_for(outcome.sitting)}
    return {
        "game": outcome.sitting.game,
        **{name: met[name] for name in ("hands", "events", "cycles")},
        **{name: met[name] for name in ("ties", "side_pots", "reshuffles")},
        "ranks": {rank.name.lower(): met[rank.name.lower()] for rank in reversed(Category)},
        "games_by_level": {level: met[f"games_at_level_{level}"] for level in range(1, 6)},
        "human": {name: met[f"human_{name}"] for name in ("folds", "raises", "all_ins")},
        "difference": difference and asdict(difference) | details,
    }


def account(outcome: Outcome) -> str:
    """In a line if all agreed; otherwise the hand, and what differed."""
    met, title = outcome.met, f"{outcome.sitting.game.title()} Poker"
    if not (difference := outcome.difference):
        return f"{title}: no difference in {met['hands']:,} hands and {met['events']:,} events."
    hand = textwrap.indent("\n".join(history(outcome.hand)), "  ")
    return (
        f"{title}: a difference after {met['hands']:,} hands that agreed.\n\n"
        f"The hand, as the engine played it:\n{hand}\n\n"
        f"First difference: {difference.what}\n"
        f"  engine: {difference.engine}\n"
        f"  6502:   {difference.emulated}"
    )


def summary(outcome: Outcome) -> str:
    met = outcome.met
    if outcome.difference:
        return f"{account(outcome)}\n\nTo see it again: {command_for(outcome.sitting)}"
    rows = [
        ("Ties", met["ties"]),
        ("Side pots", met["side_pots"]),
        ("Reshuffles", met["reshuffles"]),
        *((rank.label, met[rank.name.lower()]) for rank in reversed(Category)),
    ]
    games = ", ".join(str(met[f"games_at_level_{level}"]) for level in range(1, 6))
    return "\n".join(
        [
            account(outcome),
            f"Games at levels 1 to 5: {games}. The 6502 ran for {met['cycles'] / HZ:,.0f} s.",
            "",
            *(f"{label:<16}{count:>8,}" for label, count in rows),
        ]
    )
