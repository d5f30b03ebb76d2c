REM Each sound flushes its channel, so that it never makes the game wait.

INCLUDE "shared/envelopes.bas"

DEF PROCflick
  SOUND 16, -7, 4, 1
ENDPROC

DEF PROCchink
  SOUND 17, CHINK, 220, 3
ENDPROC

DEF PROCfanfare
  SOUND 17, FANFARE, 53 - 48*(seat% = HUMAN), 20
ENDPROC

DEF PROCbuzz
  SOUND 16, -12, 2, 3
ENDPROC
