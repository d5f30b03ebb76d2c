REM How the opponents judge a hand of Stud.

INCLUDE "shared/opponents.bas"

REM Classes of hand, after HOPELESS. An unpaired hand that leads is IN_FRONT plus its top rank.
CONST BEHIND_A_PAIR = 1
CONST BEHIND_A_HIGH_CARD = 3
CONST IN_FRONT = 4

REM Each seat's up cards are ranked once, as they are dealt, which keeps decisions quick.
DEF PROCnote_up_cards
  showing%(seat%) = FNstrength(hand% + 1, place%)
ENDPROC

SCRATCH lead%, overcards%
DEF PROCnote_cards
  class% = FNclass
  PROCnote(class%)
  PROCnote(round% - 1)
  REM His up cards look 0 a category behind the best rival's, 1 behind, 2 ahead, or 3 far ahead.
  lead% = showing%(seat%) DIV CATEGORY_UNIT - best_showing% DIV CATEGORY_UNIT
  PROCnote(1 + SGN lead% - (showing%(seat%) > best_showing%))
  REM The depth: what could still be bet after a call, in quarters of the pot.
  PROCnote(4 * (FNmin(rivals_reach%, cash%(seat%) + bet%(seat%)) - bet%) DIV pot_seen%)
  overcards% = 0
  FOR place% = 0 TO round%
    overcards% = overcards% - (hand%?place% DIV 4 > best_showing% DIV TOP_RANK_UNIT MOD 16)
  NEXT
  PROCnote(overcards%)
ENDPROC

SCRATCH threats%
DEF FNclass
  IF best_showing% > strength% THEN = FNclass_behind
  IF strength% < CATEGORY_UNIT THEN = IN_FRONT + strength% DIV TOP_RANK_UNIT
  IF strength% >= (3 * CATEGORY_UNIT) THEN = SURE
  threats% = 0
  FOR other% = 0 TO last_seat%
    IF live%(other%) AND other% <> seat% THEN PROCcount_threats
  NEXT
= SURE - threats%

REM Of a hand that a rival's up cards alone are beating. With a pair, it is one class higher.
DEF FNclass_behind
  IF dealt% = 5 THEN = HOPELESS
  IF best_showing% < CATEGORY_UNIT THEN = BEHIND_A_HIGH_CARD
= BEHIND_A_PAIR - (strength% >= CATEGORY_UNIT)

REM The up cards of seat other% that would beat this hand if paired; one more for a pair on show.
SCRATCH shown%, lowest_threat%
DEF PROCcount_threats
  shown% = showing%(other%) DIV CATEGORY_UNIT
  threats% = threats% + SGN shown%
  lowest_threat% = (strength% DIV TOP_RANK_UNIT - shown%*16 - 16) * 4
  FOR card% = hands% + other%*5 + 1 TO hands% + other%*5 + round%
    threats% = threats% - (?card% >= lowest_threat%)
  NEXT
ENDPROC
