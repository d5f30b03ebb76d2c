REM The draw. A choice of discards is a bit for each place: 1 the leftmost, 16 the rightmost.

DEF PROCthe_draw
  FOR seat% = 0 TO last_seat%
    IF live%(seat%) THEN PROCdraw_cards
  NEXT
  PROCpause(80)
ENDPROC

SCRATCH discards%, drawn%, report$
DEF PROCdraw_cards
  PROCshow_seat(TURN)
  PRINT "Drawing"
  IF seat% = HUMAN THEN
    PROCask_discards
  ELSE
    PROCprompt
    PRINT ' " " FNname " to draw"
    discards% = FNdiscards
    PROCpause(60)
  ENDIF
  REM The hand as it was, so that a reshuffle can leave out what he is throwing away.
  !old_hand% = !hand%
  old_hand%?4 = hand%?4
  drawn% = 0
  FOR place% = 0 TO 4
    IF FNchosen THEN PROCreplace_card
  NEXT
  PROCnote_draw
  IF drawn% THEN report$ = "Drew " + STR$ drawn% ELSE report$ = "Stood pat"
  IF seat% THEN
    PROCbanner(PLAIN, report$)
  ELSE
    IF drawn% THEN PROCshow_hand : PROCweigh_holding
  ENDIF
  PROCshow_seat(PLAIN)
  PRINT report$
ENDPROC

DEF FNchosen = discards% AND 2^place%

DEF PROCreplace_card
  IF stock_size% = 0 THEN PROCreshuffle
  PROCdeal_card
  drawn% = drawn% + 1
  PROCpause(DEAL_PACE)
ENDPROC

REM A new stock of every card but those in live hands and those that seat% is throwing away.
REM Each card is struck out of a full stock, and the rest then close up.
SCRATCH held%
DEF PROCreshuffle
  PROCprompt
  PRINT ' "  Reshuffling"
  PROCnew_stock
  FOR held% = 0 TO players%*5 - 1
    IF live%(held% DIV 5) THEN stock%?(hands%?held%) = STRUCK_OUT
    stock%?(old_hand%?(held% MOD 5)) = STRUCK_OUT
  NEXT
  stock_size% = 0
  FOR card% = 0 TO 51
    IF stock%?card% = card% THEN stock%?stock_size% = card% : stock_size% = stock_size% + 1
  NEXT
ENDPROC
CONST STRUCK_OUT = 99

REM DELETE goes back to "How many".
SCRATCH to_choose%
DEF PROCask_discards
  discards% = 0
  REPEAT
    REPEAT
      PROCprompt
      PRINT "How many cards" ' "will you draw?"
      COLOUR GREEN
      PRINT "0 to 5"
      to_choose% = FNkey - ZERO_KEY
    UNTIL to_choose% >= 0 AND to_choose% <= 5
    IF to_choose% THEN REPEAT PROCask_which : UNTIL to_choose% = 0 OR key% = DELETE_KEY
    IF to_choose% THEN PROCshow_hand
  UNTIL to_choose% = 0
  PROCprompt
ENDPROC

DEF PROCask_which
  PROCprompt
  PRINT "Which? (1 to 5)"
  COLOUR GREEN
  PRINT ; to_choose% " to choose" ' "DELETE undoes"
  place% = FNkey - (ZERO_KEY + 1)
  IF place% < 0 OR place% > 4 THEN ENDPROC
  IF FNchosen THEN PROCrefuse : PRINT "That card is" ' "already chosen" : ENDPROC
  REM Turn it over before the slower work.
  PROCshow_card(TRUE)
  discards% = discards% + 2^place%
  to_choose% = to_choose% - 1
  PROCflick
  PROCshow_from(place%)
ENDPROC

DEF PROCshow_hand
  discards% = 0
  PROCshow_from(0)
ENDPROC

REM Draw the human's cards from place% on, with those he has chosen turned over.
DEF PROCshow_from(place%)
  FOR place% = place% TO 4
    IF FNchosen THEN PROCshow_card(TRUE) ELSE PROCshow_dealt_card
  NEXT
  IF refused% THEN PROCshow_holding
ENDPROC
