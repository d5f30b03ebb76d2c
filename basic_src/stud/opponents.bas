REM How the opponents judge a hand of Stud.

INCLUDE "shared/opponents.bas"

CONST UNBEATEN = 255

REM Each seat's up cards are ranked once, as they are dealt, which keeps decisions quick.
DEF PROCnote_up_cards
  showing%(seat%) = FNstrength(hand% + 1, place%)
ENDPROC

REM With no threat, no down card can be beating this hand.
DEF FNworth
  IF threat% = 0 THEN = UNBEATEN
  REM Its worth changes when nobody has better up cards.
  value% = now%?FRONT
  FOR other% = 0 TO players% - 1
    IF live%(other%) AND showing%(other%) > showing%(seat%) THEN value% = 16
  NEXT
= FNmade_worth * value% DIV 16

REM How likely seat other% is to be winning: by his up cards alone, or by pairing one of them.
DEF FNthreat
  value% = showing%(other%) DIV CATEGORY_UNIT + 1
  IF showing%(other%) > strength% THEN = now%?BEHIND * (value% - strength% DIV CATEGORY_UNIT)
  REM The lowest card that would, if paired, lift him a category and level with this hand.
  card% = (strength% DIV TOP_RANK_UNIT - value%*16) * 4
  count% = 0
  FOR index% = hands% + other%*5 + 1 TO hands% + other%*5 + round%
    count% = count% - (?index% >= card%)
  NEXT
= count% * now%?PAIRING
