"""Turns readable BBC BASIC into the smallest program that does the same.

The source has no line numbers. Beyond BBC BASIC II it may use:

    INCLUDE "shared/cards.bas"     another file, named from the root folder; once only
    CONST MAX_BET = 10 * TEN       a whole number or string, worked out here
    CONST across% = X%             another name for a particular variable
    SCRATCH best%, typed$          names that may share one variable, wherever that is safe
    KEEP E% = ANTE : REM ante      a line that stays by itself, in decimal, with its REM
    WHEN MATCH                     lines that are built only if a constant is not zero
    OTHERWISE
    ENDWHEN
    IF a% THEN                     a block, which must be able to fold onto one line
    ELSE
    ENDIF

Keywords and names need a space or a sign between them. REMs and uncalled routines are dropped.
"""

from bbc.cruncher.errors import CrunchError
from bbc.cruncher.program_map import ProgramMap
from bbc.cruncher.variables import Variables

__all__ = ["CrunchError", "ProgramMap", "Variables"]
