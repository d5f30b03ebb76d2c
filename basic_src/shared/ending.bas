REM The end of a game, and leaving.

REM Leaves the answer in key%.
DEF PROCoffer_another_game
  WHEN MATCH
    PROCshow_leaders
  ENDWHEN
  REPEAT
    PROCwide_panel
    PRINT SPC 7 OVER_AFTER; hand_number% LEFT$(" hands", 6 + (hand_number% = 1))
    PRINT SPC 10;
    WHEN MATCH
      IF leaders% > 1 THEN PRINT "The win is shared" ELSE PRINT FNword(leader%) " won the match"
    OTHERWISE
      IF cash%(HUMAN) THEN PRINT "You have won it all" ELSE PRINT "You are cleaned out"
    ENDWHEN
    COLOUR GREEN
    PRINT SPC 8 "Another game (Y or N)?"
    key% = FNkey OR LOWER_CASE
  UNTIL key% = YES_KEY OR key% = NO_KEY
  PROCclear_table
ENDPROC

REM Clear away the cards, and mark whoever has most.
SCRATCH most_cash%, leaders%, leader%
DEF PROCshow_leaders
  PROCclear_table
  most_cash% = 0
  FOR seat% = 0 TO last_seat%
    IF cash%(seat%) > most_cash% THEN most_cash% = cash%(seat%) : leaders% = 0 : leader% = seat%
  NEXT
  FOR seat% = 0 TO last_seat%
    PROCshow_seat(PLAIN)
    IF cash%(seat%) = most_cash% THEN leaders% = leaders% + 1 : PROCshow_winner("Winner")
  NEXT
ENDPROC

REM Stakes in an unfinished hand go back to their owners.
DEF PROCleave
  CALL CLOSE_DISPLAY
  PRINT ' TITLE '
  IF players% THEN
    FOR seat% = 0 TO last_seat%
      PRINT FNname;
      PROCprint_money(cash%(seat%) + staked%(seat%), 11)
    NEXT
  ENDIF
  PRINT
  CLEAR
  END
