REM Each sound flushes its channel, so that it never makes the game wait.

CONST CHINK = 1
CONST FANFARE = 2

DEF PROCset_up_sounds
  ENVELOPE CHINK, 1, 9,-9,0, 1,1,0, 99,-9,0,-9, 99,0
  ENVELOPE FANFARE, 137, 16,12,20, 1,1,1, 99,-9,0,-9, 110,0
ENDPROC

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
