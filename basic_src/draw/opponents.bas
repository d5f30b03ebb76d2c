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
REM   FNdiscards            a bit for each place to replace: 1 the leftmost, 16 the rightmost
REM
REM They may read:
REM   seat%, and its own cards: hand%?0 to hand%?4
REM   drawn%(), for the seats that have drawn in this hand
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
  REM Sixteen points a category and one a rank, less for the price, and a little by whim.
  value% = FNstrength(hand%, 5) DIV TOP_RANK_UNIT + FNrandom(12) - 6*round% - 4*raises%
  IF value% > 22 OR FNrandom(16) = 0 THEN = bet% + 5 + FNrandom(pot% DIV 2 + 15)
  IF value% > 4 + to_call% DIV 12 THEN = bet%
= FOLD

REM Stand on a straight or better. Otherwise keep what matches, or else the highest card.
DEF FNdiscards
  IF FNstrength(hand%, 5) >= (STRAIGHT * CATEGORY_UNIT) THEN = 0
  value% = 0
  FOR place% = 4 TO 0 STEP -1
    value% = value% * 2
    FOR index% = 1 TO 4
      value% = value% - (sorted%?index% = hand%?place%)
    NEXT
  NEXT
= value%
