REM Draw Poker: five cards each, a round of betting, the draw, another round, the showdown.

CONST TITLE = "DRAW POKER"
CONST STARTING_CASH = 1000
CONST LIMIT = 100
CONST DEAL_PACE = 6

INCLUDE "shared/game.bas"
INCLUDE "draw/draw.bas"
INCLUDE "draw/opponents.bas"

DEF PROCset_up_game
  REM How strong each seat's draw looked, and room for one hand.
  DIM draw_threat%(LAST_SEAT), old_hand% 4
  PROCset_up_opponents
ENDPROC

DEF PROCplay_hand
  REPEAT
    PROCdeal_round
  UNTIL dealt% = 5
  PROCweigh_holding
  PROCbetting_round
  IF live_count% > 1 THEN PROCthe_draw : PROCbetting_round
ENDPROC

REM The most that a player's bets may come to in one round.
DEF FNbet_limit = LIMIT

REM Draw place% of seat%'s hand as the human may see it. His own cards are numbered.
DEF PROCshow_dealt_card
  PROCshow_card(seat% <> HUMAN)
  IF seat% = HUMAN THEN PROCpicture(ART_NUMBER + place%, strip%, (CARD_LINE + 57), INK_BLACK)
ENDPROC

REM A folded hand leaves the table.
DEF PROCshow_fold
  PROCbox(ART_FELT, column%*2, CARD_LINE + CARD_DROP*lower%, spread%*4 + CARD_COLUMNS, CARD_HEIGHT)
ENDPROC
