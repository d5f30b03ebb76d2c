REM The disc's menu, in teletext.

INCLUDE "settings.bas"
INCLUDE "shared/given.bas"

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
PROCbig(6, 1, YELLOW_TEXT, "1  Draw Poker")
PROCsmall(8, "Five cards and one draw.")
PROCsmall(9, "£" + STR$ DRAW_CASH + " each, £" + STR$ DRAW_LIMIT + " limit.")
PROCbig(11, 1, YELLOW_TEXT, "2  Stud Poker")
PROCsmall(13, "One card down and four up.")
PROCsmall(14, "£" + STR$ STUD_CASH + " each, pot limit.")
PROCbig(16, 1, YELLOW_TEXT, "3  Draw match   4  Stud match")
PROCsmall(18, "A short game: whoever has most")
PROCsmall(19, "after the last hand wins.")
PROCask("Press 1, 2, 3 or 4")

REPEAT
  choice% = GET - ASC"0"
UNTIL choice% >= 1 AND choice% <= 4
IF choice% = 1 THEN CHAIN "DRAW"
IF choice% = 2 THEN CHAIN "STUD"
IF given_match% < 1 OR given_match% > LONGEST_MATCH THEN PROCask_length
IF choice% = 3 THEN CHAIN "DRAWM" ELSE CHAIN "STUDM"

REM RETURN alone takes the usual length.
DEF PROCask_length
  typed$ = ""
  REPEAT
    PROCask("How many hands (RETURN for " + STR$ MATCH_HANDS + ")? " + LEFT$(typed$ + "..", 2))
    key$ = GET$
    IF key$ >= "0" AND key$ <= "9" AND VAL(typed$ + key$) > 0 THEN typed$ = LEFT$(typed$ + key$, 2)
    IF key$ = CHR$ 127 THEN typed$ = LEFT$(typed$, LEN typed$ DIV 2)
  UNTIL key$ = CHR$ 13
  given_match% = VAL typed$
ENDPROC

DEF PROCask(question$)
  PRINT TAB(0, 22) CHR$ RED_TEXT CHR$ NEW_BACKGROUND CHR$ WHITE_TEXT SPC 36
  PRINT TAB(20 - LEN question$ DIV 2, 22) question$
ENDPROC

DEF PROCbig(row%, column%, colour%, text$)
  FOR half% = 0 TO 1
    PRINT TAB(column% + 2, row% + half%) CHR$ DOUBLE_HEIGHT CHR$ colour% text$
  NEXT
ENDPROC

DEF PROCsmall(row%, text$)
  PRINT TAB(7, row%) CHR$ GREEN_TEXT text$
ENDPROC
