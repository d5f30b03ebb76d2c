REM The file that the manual loads.

CONST TITLE = "DRAW POKER"
REM The title deals a royal flush in hearts.
CONST TEN_OF_SUIT = 34

INCLUDE "loading/title.bas"
