REM The shapes of the game's sounds. The title defines them, which saves the main part the room.

REM 1 and 2 are the title tune's.
CONST CHINK = 3
CONST FANFARE = 4

DEF PROCdefine_envelopes
  ENVELOPE CHINK, 1, 9,-9,0, 1,1,0, 99,-9,0,-9, 99,0
  ENVELOPE FANFARE, 137, 16,12,20, 1,1,1, 99,-9,0,-9, 110,0
ENDPROC
