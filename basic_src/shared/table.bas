REM How the table looks: seats, cards, the pot, and the two panels beside it.
REM Seats go clockwise from the top left. The fewer there are in a row, the wider they spread.

CONST MESSAGE_COLUMN = 24
CONST POT_COLUMN = 17

REM The top row of seats, and how far below it the bottom row is.
CONST PLATE_ROW = 10
CONST PLATE_DROP = 7
CONST CARD_LINE = 4
CONST CARD_DROP = 152
CONST BANNER_ROW = 6
CONST BANNER_DROP = CARD_DROP DIV 8

REM For seat%, set hand%; lower% (1 in the bottom row); column%, where its cards start;
REM and spread%, the strips from one card to the next.
SCRATCH in_row%, from_left%
DEF PROCfind_seat
  IF seat% = found_seat% THEN ENDPROC
  found_seat% = seat%
  hand% = hands% + seat%*5
  in_row% = players% DIV 2
  from_left% = seat%
  lower% = -(seat% >= in_row%)
  IF lower% THEN in_row% = players% - in_row% : from_left% = last_seat% - seat%
  column% = 40 DIV in_row% * from_left% + 1
  spread% = (80 DIV in_row% - 13) DIV 4
ENDPROC

REM Draw a seat's name and cash, and leave PRINT on the line below.
DEF PROCshow_seat(kind%)
  PROCfind_seat
  PROCplate(kind%, column% + spread% - 3, PLATE_ROW + PLATE_DROP*lower%, 12, 2)
  PRINT FNname;
  PROCprint_money(cash%(seat%), 12)
  IF kind% = PLAIN THEN COLOUR GREEN
ENDPROC

REM Draw place% of the seat last found.
DEF PROCshow_card(hidden%)
  art% = hand%?place% OR hidden%
  strip% = column%*2 + spread%*place%
  line% = CARD_LINE + CARD_DROP*lower%
  CALL DRAW_CARD
ENDPROC

REM Lay a few words across the cards of seat%. All are one width, so that each hides the last.
CONST BANNER_WIDTH = 10
SCRATCH banner$
DEF PROCbanner(kind%, banner$)
  PROCfind_seat
  PROCplate(kind%, column% + spread% - 2, BANNER_ROW + BANNER_DROP*lower%, BANNER_WIDTH, 1)
  PRINT SPC((BANNER_WIDTH DIV 2) - LEN banner$ / 2) banner$
ENDPROC

REM Over the pot stand some chips, or in a match the hand's number.
DEF PROCshow_pot
  PROCplate(PLAIN, POT_COLUMN, BAND_ROW, 6, 3)
  WHEN MATCH
    COLOUR GREEN
    PRINT ; hand_number% "/"; match%
    COLOUR WHITE
    PRINT "Pot"
    PROCprint_money(pot%, 6)
  OTHERWISE
    PRINT "Pot" '
    PROCprint_money(pot%, 6)
    IF pot% THEN PROCpicture(ART_CHIPS, (POT_COLUMN*2 + 7), (BAND_ROW*8 - 2), CHIP_INKS)
  ENDWHEN
ENDPROC
CONST CHIP_INKS = INK_BLACK + INK_RED*&100 + INK_WHITE*&10000

REM End the line with an amount, set against the right of so many columns.
DEF PROCprint_money(amount%, columns%)
  PRINT TAB(columns% - 1 - LEN STR$ amount%) "£"; amount%
ENDPROC

REM The black box on the left asks; the one on the right tells.
DEF PROCprompt
  PROCplate(PANEL, 1, BAND_ROW, 15, 3)
ENDPROC

DEF PROCmessage
  PROCplate(PANEL, MESSAGE_COLUMN, BAND_ROW, 15, 3)
ENDPROC

REM Call this when the human's cards have changed.
DEF PROCweigh_holding
  IF live%(HUMAN) THEN holding% = FNstrength(hands%, dealt%)
  PROCshow_holding
ENDPROC

DEF PROCshow_holding
  refused% = FALSE
  PROCmessage
  IF live%(HUMAN) THEN PRINT "You hold" : COLOUR GREEN : PROCname_hand(holding%)
ENDPROC
