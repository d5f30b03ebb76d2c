"""Plays matches behind a progress bar, and gives their results as a table or as JSON."""

from beebpoker.arena.match import Match, Tally, play_matches
from beebpoker.core.workers import progress_bar


def play_with_progress(matches: list[Match]) -> dict[Match, Tally]:
    tallies = dict.fromkeys(matches, Tally())
    with progress_bar("Playing", sum(match.hands for match in matches)) as advance:
        for match, tally in play_matches(matches):
            tallies[match] += tally
            advance(tally.hands)
    return tallies


def figures(match: Match, tally: Tally) -> dict[str, object]:
    found: dict[str, object] = {
        "game": match.game,
        "against": match.strategy,
        "hands": tally.hands,
        "seed": match.seed,
        "mean": round(tally.mean, 4),
        "low": round(tally.mean - tally.margin, 4),
        "high": round(tally.mean + tally.margin, 4),
    }
    if match.game != "knock":
        found |= {"level": match.level, "contested": round(tally.contested / tally.hands, 4)}
    return found


def table(tallies: dict[Match, Tally]) -> str:
    """Matches that differ only in their strategy."""
    game, _, level, hands, seed = next(iter(tallies))
    betting = game != "knock"
    lines = [
        f"{game.capitalize()} Poker{f', level {level}' * betting}: {hands:,} hands, seed {seed}",
        f"{'Pounds' if betting else 'Chips'} won a hand by the strategy in the human's seat",
        "",
        f"{'Strategy':<9}{'Mean':>9}{'95% interval':>22}" + f"{'Bet and called':>17}" * betting,
    ]
    for match, tally in tallies.items():
        interval = f"{tally.mean - tally.margin:+.3f} to {tally.mean + tally.margin:+.3f}"
        share = f"{tally.contested / tally.hands:>17.0%}" * betting
        lines.append(f"{match.strategy:<9}{tally.mean:>+9.3f}{interval:>22}{share}")
    return "\n".join(lines)
