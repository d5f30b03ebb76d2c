REM Turns either game into a player of records: these routines replace those of the same names.
REM Every card and every move comes from the host, so the opponents have no say.

REM The host puts a number here, and then presses a key.
CONST cue% = S%

DEF FNcue
  key% = GET
  beat% = TIME
= cue%

DEF PROCask_level
ENDPROC

REM Before every hand, so that a replay can start at any, with the cards face up or not.
REM A match is also told the hand's number.
DEF PROCseat_players
  face_up% = FNcue
  players% = FNcue
  last_seat% = players% - 1
  FOR seat% = 0 TO LAST_SEAT : cash%(seat%) = FNcue : NEXT
  hand_number% = 0
  WHEN MATCH
    hand_number% = FNcue - 1
  ENDWHEN
  found_seat% = -1
ENDPROC

DEF FNgame_over = FALSE

DEF PROCwait_for_return
  PROCprompt
  PRINT ' SPC 3 pot_kind$
  PROCseat_players
ENDPROC

DEF PROCdeal_card
  hand%?place% = FNcue
  stock_size% = stock_size% - 1
  PROCflick
  IF face_up% AND seat% <> HUMAN AND dealt% = 5 THEN PROCredraw_from(place%)
ENDPROC

REM The game never draws an opponent's new cards, since they look like his old ones.
DEF PROCredraw_from(place%)
  FOR place% = place% TO 4 : PROCshow_card(FALSE) : NEXT
ENDPROC

DEF PROCshow_card(hidden%)
  art% = hand%?place% OR hidden% AND (seat% = HUMAN OR NOT face_up%)
  strip% = column%*2 + spread%*place%
  line% = CARD_LINE + CARD_DROP*lower%
  CALL DRAW_CARD
ENDPROC

DEF PROCask_human
  PROCask_opponent
ENDPROC

REM FOLD, the total of a raise, or 0 to check or call.
DEF PROCask_opponent
  PROCprompt
  PRINT ' " " FNname " to speak"
  total% = FNcue
  IF total% = 0 THEN total% = bet%
ENDPROC

DEF FNdiscards = FNcue

DEF PROCask_discards
  PROCprompt
  PRINT ' " You to draw"
  discards% = FNcue
  IF discards% THEN PROCshow_from(0) : PROCpause(70)
ENDPROC
