"""Reads the table of Draw or Stud from screen memory: see docs/changing-the-games.md."""

from beebpoker.games.betting.program.screen import Screen, Seat, read_screen

__all__ = ["Screen", "Seat", "read_screen"]
