REM What Draw and Stud have in common, from the first prompt to the last.
REM The file that includes this one supplies TITLE, STARTING_CASH, DEAL_PACE, PROCset_up_game,
REM PROCplay_hand, FNbet_limit, PROCshow_dealt_card, PROCshow_fold, and the opponents.

CONST HUMAN = 0
CONST LAST_SEAT = 5

REM A positive S% fixes the whole game.
CONST given_seed% = S%

REM Escape and the cursor keys become ordinary keys, and a key held down does not bet twice.
*FX229,1
*FX4,1
*FX11
LOMEM = VARIABLES
REM Coming from the title, the screen is ready.
IF HIMEM <> SCREEN THEN MODE 1 : HIMEM = SCREEN : PROCset_up_screen

REM For each seat: money in hand, put in this round, and put in this hand; whether it is still
REM in the hand; and what its cards are worth at the showdown.
DIM cash%(LAST_SEAT), bet%(LAST_SEAT), stake%(LAST_SEAT), live%(LAST_SEAT), claim%(LAST_SEAT)
DIM hands% (LAST_SEAT*5 + 4), stock% 51, sorted% 19
PROCset_up_game
seed% = given_seed%
given_seed% = 0
players% = 0

REPEAT
  PROCask_level
  PROCseat_players
  REPEAT
    PROCstart_hand
    PROCplay_hand
    PROCshowdown
    PROCwait_for_return
  UNTIL cash%(HUMAN) = 0 OR cash%(HUMAN) = STARTING_CASH * players%
  PROCoffer_another_game
UNTIL key% = NO_KEY
PROCleave

DEF PROCask_level
  REPEAT
    PROCwide_panel
    PRINT SPC 8 "Skill level (1 to 5)?" '
    COLOUR GREEN
    PRINT SPC 5 "Each level adds an opponent"
    key% = FNkey - ZERO_KEY
  UNTIL key% > 0 AND key% <= LAST_SEAT
  PROCwide_panel
  REM Once only, so that another game continues the sequence.
  IF players% = 0 THEN PROCseed
  players% = key% + 1
ENDPROC

DEF PROCseed
  IF seed% < 1 THEN seed% = TIME + 1
  card% = RND(-seed%)
  REM Small seeds all start alike.
  FOR place% = 1 TO 99 : card% = RND : NEXT
ENDPROC

REM From 0 to amount%-1. RND(n) would differ between the Model B and the Master.
DEF FNrandom(amount%) = ABS(RND MOD amount%)

DEF FNmin(amount%, other%)
  IF amount% < other% THEN = amount% ELSE = other%

DEF PROCseat_players
  FOR seat% = 0 TO players% - 1 : cash%(seat%) = STARTING_CASH : NEXT
  found_seat% = -1
  PROCnew_opponents
ENDPROC

DEF PROCstart_hand
  PROCclear_table
  PROCnew_stock
  PROCcool_off
  pot% = 0
  live_count% = 0
  round% = 0
  dealt% = 0
  FOR seat% = 0 TO players% - 1
    stake%(seat%) = 0
    live%(seat%) = cash%(seat%) > 0
    live_count% = live_count% - live%(seat%)
    PROCshow_seat(PLAIN)
    IF NOT live%(seat%) THEN PRINT "Cleaned out"
  NEXT
  PROCshow_pot
  PROCmessage
  PRINT ' "  " TITLE
ENDPROC

DEF PROCwait_for_return
  REPEAT
    PROCprompt
    PRINT "   " text$ ' " Press RETURN"
  UNTIL FNkey = RETURN_KEY
  PROCprompt
ENDPROC

REM Leaves the answer in key%.
DEF PROCoffer_another_game
  REPEAT
    PROCwide_panel
    PRINT SPC 4 "Game over: you ";
    IF cash%(HUMAN) THEN PRINT "have won it all" ELSE PRINT "are cleaned out"
    COLOUR GREEN
    PRINT ' SPC 8 "Another game (Y or N)?"
    key% = FNkey OR LOWER_CASE
  UNTIL key% = YES_KEY OR key% = NO_KEY
  PROCclear_table
ENDPROC

REM Stakes in an unfinished hand go back to their owners.
DEF PROCleave
  VDU 22,7
  PRINT ' TITLE '
  IF players% THEN
    FOR seat% = 0 TO players% - 1
      PRINT FNname;
      PROCprint_money(cash%(seat%) + stake%(seat%), 11)
    NEXT
  ENDIF
  PRINT
  *FX229
  *FX4
  *FX12
  CLEAR
  HIMEM = &7C00
  END

INCLUDE "shared/cards.bas"
INCLUDE "shared/betting.bas"
INCLUDE "shared/human.bas"
INCLUDE "shared/showdown.bas"
INCLUDE "shared/table.bas"
INCLUDE "shared/words.bas"
INCLUDE "shared/screen.bas"
INCLUDE "shared/pace.bas"
INCLUDE "shared/sounds.bas"
