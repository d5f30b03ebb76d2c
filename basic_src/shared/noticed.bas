REM What the opponents have noticed of each seat: in this hand, and as a habit.

REM habits%() has three rows of seats for each round: how he opens the betting, how he raises a
REM bet, and how he folds to one. Draw keeps how he draws in the row after its last round's.
CONST RAISES = 6
CONST FOLDS = 12
CONST HABIT_ROWS = 18
CONST DRAWS = 36
CONST LAST_HABIT = 71

REM In moves.
CONST MEMORY = 16
REM A habit at the start: that of a player who folds to half of the bets.
CONST UNKNOWN = 128
REM The force of the smallest raise, and of a fold.
CONST ANY_RAISE = 8
CONST FOLDING = 4

REM heat%?seat is the strength that his raises have claimed in this hand.
DEF PROCset_up_opponents
  DIM heat% 7, habits%(LAST_HABIT)
ENDPROC

DEF PROCnew_opponents
  FOR index% = 0 TO LAST_HABIT : habits%(index%) = UNKNOWN : NEXT
ENDPROC

DEF PROCcool_off
  !heat% = 0
  heat%!4 = 0
ENDPROC

REM After any move by seat%, which put the bet up by rise%.
DEF PROCnote_move
  index% = round%*HABIT_ROWS - HABIT_ROWS + seat%
  IF bet% > rise% THEN
    force% = FOLDING AND NOT live%(seat%)
    PROCnote_habit(index% + FOLDS)
    index% = index% + RAISES
  ENDIF
  force% = 0
  IF rise% THEN
    force% = ANY_RAISE + ?FORCE * rise% DIV (pot% + ?PADDING)
    heat%?seat% = heat%?seat% * 3 DIV 4 + FNbelieved
  ENDIF
  PROCnote_habit(index%)
ENDPROC

REM A show of force% counts for less from one whose habit, at index%, is always to make it.
DEF FNbelieved
  REM 64 if his every move is this hard.
  how_often% = (64 DIV MEMORY) * habits%(index%) DIV (force% * force% + 1)
= force% * ?TRUST DIV (?TRUST + how_often%)

REM A habit is a fading sum of squares, so that many small raises do not excuse a large one.
DEF PROCnote_habit(index%)
  habits%(index%) = habits%(index%) - habits%(index%) DIV MEMORY + force% * force%
ENDPROC
