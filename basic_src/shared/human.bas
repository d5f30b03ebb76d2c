REM The player's keys, and his side of the betting.
REM Every prompt is drawn again before each key, so that Escape's question may cover it.
REM Once answered it is wiped at once, which tells the player that his key has been taken.

CONST RETURN_KEY = 13
CONST ESCAPE = 27
CONST DELETE_KEY = 127
CONST ZERO_KEY = ASC"0"
CONST LOWER_CASE = 32
CONST YES_KEY = ASC"y"
CONST NO_KEY = ASC"n"

CONST FOLD_KEY = ASC"1"
CONST CHECK_KEY = ASC"2"
CONST CALL_KEY = ASC"3"
CONST RAISE_KEY = ASC"4"
CONST UNDECIDED = -2

DEF FNkey
  key% = GET
  IF key% = ESCAPE THEN PROCoffer_to_leave
  beat% = TIME
= key%

REM The prompt, narrow or wide, is the plate that was drawn last.
SCRATCH middle%, answer%
DEF PROCoffer_to_leave
  PROCplate(TURN, 1, BAND_ROW, plate_width%, 3)
  middle% = plate_width% DIV 2
  PRINT SPC(middle% - 7) "Leave the game?" ' ' SPC(middle% - 3) "Y or N"
  REPEAT
    answer% = GET OR LOWER_CASE
    IF answer% = YES_KEY THEN PROCleave
  UNTIL answer% = NO_KEY
ENDPROC

DEF PROCask_human
  total% = UNDECIDED
  REPEAT
    PROCprompt
    COLOUR GREEN
    IF to_call% THEN PRINT "£"; to_call%; ELSE PRINT "Nothing";
    PRINT " to call"
    COLOUR WHITE
    PRINT "1 Fold  2 Check" ' "3 Call  4 Raise"
    key% = FNkey
    IF key% = RAISE_KEY THEN PROCask_raise
    IF key% = FOLD_KEY THEN total% = FOLD
    IF key% = CALL_KEY OR key% = CHECK_KEY AND to_call% = 0 THEN total% = bet%
    IF key% = CHECK_KEY AND to_call% > 0 THEN
      PROCrefuse
      PRINT "You can't check" ' "as there is a" ' "bet to call"
    ENDIF
  UNTIL total% <> UNDECIDED
  PROCprompt
  IF refused% THEN PROCshow_holding
ENDPROC

SCRATCH offer%, typed$
DEF PROCask_raise
  IF most% = bet% THEN PROCrefuse_raise : ENDPROC
  REPEAT
    PROCask_amount
    offer% = VAL typed$
    IF offer% > bet% AND offer% <= most% THEN total% = offer% : offer% = 0
    IF offer% THEN PROCrefuse : PRINT "£" typed$ " is not" ' "in the limits"
  UNTIL offer% = 0
ENDPROC

DEF PROCrefuse_raise
  PROCrefuse
  PRINT "You can't raise"
  IF FNbet_limit = bet% THEN PRINT "as the bet is" ' "at the limit" : ENDPROC
  IF to_call% = cash%(HUMAN) THEN PRINT "as you have too" ' "little cash" : ENDPROC
  PRINT "as nobody else" ' "could call it"
ENDPROC

REM Leaves up to three figures in typed$.
DEF PROCask_amount
  typed$ = ""
  REPEAT
    PROCprompt
    COLOUR GREEN
    PRINT "£"; bet% + 1 " to £"; most% ' "0 for the menu"
    COLOUR WHITE
    PRINT "Total bet £" typed$ "_"
    key% = FNkey
    IF key% >= ZERO_KEY AND key% <= (ZERO_KEY + 9) THEN typed$ = LEFT$(typed$ + CHR$ key%, 3)
    IF key% = DELETE_KEY AND typed$ > "" THEN typed$ = LEFT$(typed$, LEN typed$ - 1)
  UNTIL key% = RETURN_KEY AND typed$ > ""
ENDPROC

REM Leaves PRINT ready to give the reason.
DEF PROCrefuse
  refused% = TRUE
  PROCbuzz
  PROCplate(REFUSAL, MESSAGE_COLUMN, BAND_ROW, 15, 3)
ENDPROC
