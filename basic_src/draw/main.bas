REM Draw Poker: five cards each, a round of betting, the draw, another round, the showdown.

INCLUDE "settings.bas"

CONST TITLE = "DRAW POKER"
CONST DEAL_PACE = 6
WHEN MATCH
  CONST STARTING_CASH = DRAW_MATCH_CASH
  CONST ANTE = DRAW_MATCH_ANTE
  CONST LIMIT = DRAW_MATCH_LIMIT
OTHERWISE
  CONST STARTING_CASH = DRAW_CASH
  CONST ANTE = DRAW_ANTE
  CONST LIMIT = DRAW_LIMIT
ENDWHEN

CONST limit% = L%

KEEP REM Draw Poker. Try changing:
KEEP limit% = LIMIT : REM limit
INCLUDE "shared/game.bas"
INCLUDE "draw/draw.bas"
INCLUDE "draw/opponents.bas"

DEF PROCset_up_game
  REM Room for one hand.
  DIM old_hand% 4
  PROCset_up_opponents
ENDPROC

DEF PROCplay_hand
  IF ante% THEN PROCantes
  REPEAT
    PROCdeal_round
  UNTIL dealt% = 5
  PROCweigh_holding
  PROCbetting_round
  IF live_count% > 1 THEN PROCthe_draw : PROCbetting_round
ENDPROC

REM The most that a player's bets may come to in one round.
DEF FNbet_limit = limit%

REM Draw place% of seat%'s hand as the human may see it. His own cards are numbered.
DEF PROCshow_dealt_card
  PROCshow_card(seat% <> HUMAN)
  IF seat% = HUMAN THEN
    art% = ART_NUMBER + place%
    line% = (CARD_LINE + 57)
    inks% = INK_BLACK
    CALL DRAW_PICTURE
  ENDIF
ENDPROC

REM A folded hand leaves the table.
DEF PROCshow_fold
  PROCclear_cards
ENDPROC

REM "Drew 2" may reach into the gaps between the cards.
DEF PROCbefore_showing
  PROCclear_cards
ENDPROC

DEF PROCclear_cards
  PROCbox(ART_FELT, column%*2, CARD_LINE + CARD_DROP*lower%, spread%*4 + CARD_COLUMNS, CARD_HEIGHT)
ENDPROC
