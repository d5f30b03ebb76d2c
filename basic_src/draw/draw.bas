REM The draw. A choice of discards is a bit for each place: 1 the leftmost, 16 the rightmost.

DEF PROCthe_draw
  FOR seat% = 0 TO players% - 1
    IF live%(seat%) THEN PROCdraw_cards
  NEXT
  PROCpause(80)
ENDPROC

DEF PROCdraw_cards
  PROCshow_seat(BRIGHT)
  PRINT "Drawing"
  IF seat% = HUMAN THEN
    PROCask_discards
  ELSE
    PROCprompt
    PRINT ' " " FNname(seat%) " to draw"
    discards% = FNdiscards
    PROCpause(60)
  ENDIF
  REM The hand as it was, so that a reshuffle can leave out what he is throwing away.
  !old_hand% = !hand%
  old_hand%?4 = hand%?4
  count% = 0
  bits% = discards%
  FOR place% = 0 TO 4
    IF bits% AND 1 THEN PROCreplace_card
    bits% = bits% DIV 2
  NEXT
  drawn%(seat%) = count%
  IF count% THEN text$ = "Drew " + STR$ count% ELSE text$ = "Stood pat"
  IF seat% <> HUMAN THEN PROCbanner(PLAIN, text$)
  IF seat% = HUMAN AND count% > 0 THEN PROCshow_from(0, 0) : PROCweigh_holding
  PROCshow_seat(PLAIN)
  PRINT text$
ENDPROC

DEF PROCreplace_card
  IF stock_size% = 0 THEN PROCreshuffle
  PROCdeal_card
  count% = count% + 1
  PROCpause(DEAL_PACE)
ENDPROC

REM A new stock of every card but those in live hands and those that seat% is throwing away.
REM Each card is struck out of a full stock, and the rest then close up.
DEF PROCreshuffle
  PROCprompt
  PRINT ' "  Reshuffling"
  PROCnew_stock
  FOR index% = 0 TO players%*5 - 1
    IF live%(index% DIV 5) THEN stock%?(hands%?index%) = STRUCK_OUT
    stock%?(old_hand%?(index% MOD 5)) = STRUCK_OUT
  NEXT
  stock_size% = 0
  FOR card% = 0 TO 51
    IF stock%?card% = card% THEN stock%?stock_size% = card% : stock_size% = stock_size% + 1
  NEXT
ENDPROC
CONST STRUCK_OUT = 99

REM DELETE goes back to "How many".
DEF PROCask_discards
  REPEAT
    discards% = 0
    REPEAT
      PROCprompt
      PRINT "How many cards" ' "will you draw?"
      COLOUR GREEN
      PRINT "0 to 5"
      count% = FNkey - ASC"0"
    UNTIL count% >= 0 AND count% <= 5
    IF count% THEN REPEAT PROCask_which : UNTIL count% = 0 OR key% = DELETE_KEY
    IF count% THEN PROCshow_from(0, 0)
  UNTIL count% = 0
ENDPROC

DEF PROCask_which
  PROCprompt
  PRINT "Which? (1 to 5)"
  COLOUR GREEN
  PRINT ; count% " to choose" ' "DELETE undoes"
  place% = FNkey - ASC"1"
  IF place% < 0 OR place% > 4 THEN ENDPROC
  bits% = 1
  IF place% THEN FOR index% = 1 TO place% : bits% = bits% * 2 : NEXT
  IF discards% AND bits% THEN PROCrefuse : PRINT "That card is" ' "already chosen" : ENDPROC
  discards% = discards% + bits%
  count% = count% - 1
  PROCflick
  PROCshow_from(place%, discards% DIV bits%)
ENDPROC

REM Draw the human's cards from place% on, turned over where bits% has a bit set.
DEF PROCshow_from(place%, bits%)
  FOR place% = place% TO 4
    IF bits% AND 1 THEN PROCshow_card(TRUE) ELSE PROCshow_dealt_card
    bits% = bits% DIV 2
  NEXT
  IF refused% THEN PROCshow_holding
ENDPROC
