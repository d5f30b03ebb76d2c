"""Builds Draw or Stud from a copy of the source: see docs/changing-the-games.md."""

from beebpoker.games.betting.program.build import build_game

__all__ = ["build_game"]
