REM Stud Poker: one card down and four up, with a round of betting after each up card.

INCLUDE "settings.bas"

CONST TITLE = "STUD POKER"
CONST DEAL_PACE = 20
CONST STARTING_CASH = STUD_CASH
CONST ANTE = STUD_ANTE

KEEP REM Stud Poker. Try changing:
INCLUDE "shared/game.bas"
INCLUDE "stud/opponents.bas"

DEF PROCset_up_game
  PROCset_up_opponents
ENDPROC

DEF PROCplay_hand
  PROCdeal_round
  IF ante% THEN PROCantes
  REPEAT
    PROCdeal_round
    PROCweigh_holding
    PROCbetting_round
  UNTIL dealt% = 5 OR live_count% = 1
ENDPROC

REM A raise adds at most the pot, before the raiser puts in any more.
DEF FNbet_limit = bet% + pot%

REM Draw place% of seat%'s hand as the human may see it. His own down card is marked.
DEF PROCshow_dealt_card
  PROCshow_card(place% = 0 AND seat% <> HUMAN)
  IF place% = 0 AND seat% = HUMAN THEN PROCpicture(ART_HOLE, strip%, (CARD_LINE + 41), INK_BLACK)
  IF place% THEN PROCnote_up_cards
ENDPROC

REM The up cards stay, since they tell what the others cannot hold.
DEF PROCshow_fold
  PROCbanner(PLAIN, "Folded")
ENDPROC

DEF PROCbefore_showing
ENDPROC
