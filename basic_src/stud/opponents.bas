REM How the opponents play.
REM
REM The game calls:
REM   PROCset_up_opponents  once, for any DIM
REM   PROCnew_opponents     at the start of each game
REM   FNwanted_bet          the total that seat% wants to have bet in this round: less than bet%
REM                         folds (or checks, if that is free), bet% calls, and more raises.
REM                         The game holds it to the limits.
REM   PROCcool_off          at the start of each hand
REM   PROCnote_move(rise%)  after any move by seat%; rise% is how much bet% went up
REM
REM They may read:
REM   seat%, and its own cards: hand%?0 to hand%?(dealt%-1)
REM   any seat's up cards, from hands%?(seat*5+1); a folded seat has fewer
REM   players%, live_count%, live%(), cash%(), bet%() in this round, stake%() in this hand
REM   pot%, bet%, to_call%, most% (the highest total allowed), no_raise%, round%, raises%
REM They may call FNstrength, FNrandom and FNmin, and may use these for scratch:
REM   amount%, card%, count%, index%, matches%, other%, place%, suits%, value%

DEF PROCset_up_opponents
ENDPROC

DEF PROCnew_opponents
ENDPROC

DEF PROCcool_off
ENDPROC

DEF PROCnote_move(rise%)
ENDPROC

DEF FNwanted_bet
  REM Sixteen points a category and one a rank, against the best that another seat shows.
  count% = 0
  FOR index% = 0 TO players% - 1
    value% = 0
    IF live%(index%) AND index% <> seat% THEN value% = FNstrength(hands% + index%*5 + 1, dealt% - 1)
    IF value% > count% THEN count% = value%
  NEXT
  value% = (FNstrength(hand%, dealt%) - count%) DIV TOP_RANK_UNIT + FNrandom(6) - 2*raises%
  IF value% > 8 OR FNrandom(16) = 0 THEN = bet% + 1 + FNrandom(pot% DIV 2 + 1)
  IF value% > to_call% DIV 8 THEN = bet%
= FOLD
