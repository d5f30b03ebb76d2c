"""The computer players of Draw and Stud: the twin of the opponents in basic_src."""

from pokerref.opponents.players import Opponents

__all__ = ["Opponents"]
