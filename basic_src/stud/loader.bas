REM The file that the manual loads.

CONST TITLE = "STUD POKER"
REM The title deals a royal flush in spades.
CONST TEN_OF_SUIT = 35

INCLUDE "loading/title.bas"
