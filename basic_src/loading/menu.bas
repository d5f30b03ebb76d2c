REM The disc's menu, in teletext.

REM Left alone for the game.
CONST given_seed% = S%

CONST RED_TEXT = 129
CONST GREEN_TEXT = 130
CONST YELLOW_TEXT = 131
CONST WHITE_TEXT = 135
CONST DOUBLE_HEIGHT = 141
CONST NEW_BACKGROUND = 157

MODE 7
VDU 23,1,0;0;0;0;
FOR row% = 1 TO 4
  PRINT TAB(0, row%) CHR$ RED_TEXT CHR$ NEW_BACKGROUND
NEXT
PROCbig(2, 9, WHITE_TEXT, "P  O  K  E  R")
PROCbig(8, 3, YELLOW_TEXT, "1  Draw Poker")
PROCsmall(10, "Five cards and one draw.")
PROCsmall(11, "£1000 each, £100 limit.")
PROCbig(14, 3, YELLOW_TEXT, "2  Stud Poker")
PROCsmall(16, "One card down and four up.")
PROCsmall(17, "£100 each, pot limit.")
PRINT TAB(0, 22) CHR$ RED_TEXT CHR$ NEW_BACKGROUND CHR$ WHITE_TEXT TAB(13) "Press 1 or 2"

REPEAT
  key$ = GET$
UNTIL key$ = "1" OR key$ = "2"
IF key$ = "1" THEN CHAIN "DRAW" ELSE CHAIN "STUD"

DEF PROCbig(row%, column%, colour%, text$)
  FOR half% = 0 TO 1
    PRINT TAB(column% + 2, row% + half%) CHR$ DOUBLE_HEIGHT CHR$ colour% text$
  NEXT
ENDPROC

DEF PROCsmall(row%, text$)
  PRINT TAB(9, row%) CHR$ GREEN_TEXT text$
ENDPROC
