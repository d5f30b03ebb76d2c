REM The names of players and of hands.

REM A strength in two lines, such as "Two pairs" and "Kings up".
SCRATCH named%
DEF PROCname_hand(named%)
  category% = named% DIV CATEGORY_UNIT
  PRINT FNword(category% + FIRST_CATEGORY_WORD)
  PRINT FNword(named% DIV TOP_RANK_UNIT MOD 16 + FIRST_RANK_WORD);
  REM Every fourth category is a high card, a straight or a straight flush.
  IF category% MOD 4 = 0 OR category% = FLUSH THEN PRINT " high" : ENDPROC
  IF word$ = "Six" THEN PRINT "e";
  REM Two pairs, or a full house.
  IF category% MOD 4 = 2 THEN PRINT "s up" ELSE PRINT "s"
ENDPROC

REM A category in the twelve letters of a plate.
DEF FNshort_category(named%)
  category% = named% DIV CATEGORY_UNIT
  REM Three or four of a kind.
  IF category% MOD 4 = 3 THEN = STR$(3 + category% DIV 4) + " of a kind"
  IF category% = STRAIGHT_FLUSH THEN = "Str. flush"
= FNword(category% + FIRST_CATEGORY_WORD)

DEF FNname = FNword(seat%)

REM An item of DATA, counted from 0: the players' names, then those below. It is left in word$.
SCRATCH item%, passed%, word$
DEF FNword(item%)
  RESTORE
  FOR passed% = 0 TO item% : READ word$ : NEXT
= word$

CONST FIRST_CATEGORY_WORD = 6
DATA High card,One pair,Two pairs,Three of a kind,Straight,Flush,Full house,Four of a kind
DATA Straight flush
CONST FIRST_RANK_WORD = FIRST_CATEGORY_WORD + 9
DATA Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,Jack,Queen,King,Ace
