REM The names of players and of hands.

REM Two lines, such as "Two pairs" and "Kings up".
DEF PROCname_hand(value%)
  COLOUR GREEN
  PRINT FNword(value% DIV CATEGORY_UNIT + FIRST_CATEGORY_WORD)
  PRINT FNword(value% DIV TOP_RANK_UNIT MOD 16 + FIRST_RANK_WORD);
  value% = value% DIV CATEGORY_UNIT
  REM Every fourth category is a high card, a straight or a straight flush.
  IF value% MOD 4 = 0 OR value% = FLUSH THEN PRINT " high" : ENDPROC
  IF word$ = "Six" THEN PRINT "e";
  PRINT "s";
  REM Two pairs, or a full house.
  IF value% MOD 4 = 2 THEN PRINT " up" ELSE PRINT
ENDPROC

REM A category in the twelve letters of a plate.
DEF FNshort_category(value%)
  value% = value% DIV CATEGORY_UNIT
  REM Three or four of a kind.
  IF value% MOD 4 = 3 THEN = STR$(3 + value% DIV 4) + " of a kind"
  IF value% = STRAIGHT_FLUSH THEN = "Str. flush"
= FNword(value% + FIRST_CATEGORY_WORD)

DEF FNname = FNword(seat%)

REM An item of the DATA below, counted from 0. It is also left in word$.
DEF FNword(other%)
  LOCAL index%
  RESTORE
  FOR index% = 0 TO other% : READ word$ : NEXT
= word$

DATA You,Ada,Bert,Cleo,Dot,Eddie
CONST FIRST_CATEGORY_WORD = 6
DATA High card,One pair,Two pairs,Three of a kind,Straight,Flush,Full house,Four of a kind
DATA Straight flush
CONST FIRST_RANK_WORD = FIRST_CATEGORY_WORD + 9
DATA Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Jack,Queen,King,Ace
