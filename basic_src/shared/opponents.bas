REM How the opponents bet. A hand's worth, shrunk by the threats to it, is its score; and the score
REM is weighed against the price and against the pressure from the other players' raises.
REM They see only their own cards and what the whole table has seen.
REM
REM Each game supplies FNworth and FNthreat, and its numbers in tables.txt.

INCLUDE "shared/noticed.bas"

REM A row of ROUNDS. Thresholds are on the scale of a hand's worth, 0 to 255.
CONST TO_CALL = 0
CONST PRICE = 1
CONST TO_LEAD = 2
CONST TO_RERAISE = 3
CONST CROWD = 4
CONST HEAT = 5
CONST BLUFF = 6
CONST REBLUFF = 7
CONST TRAP = 8
CONST SIZE = 9
CONST BEHIND = 10
CONST PAIRING = 11
CONST FRONT = 12
CONST ROUND_ROW = 13

REM A row of STYLES.
CONST HOPE = 0
CONST CAUTION = 1
CONST PATIENCE = 2
CONST CHEEK = 3
CONST SWAGGER = 4
CONST STYLE_ROW = 5

SCRATCH index%, style%, now%, strength%, pressure%, threat%, meekness%, score%, dice%, raising%
SCRATCH force%, how_often%, odd%, lowest_kept%, bits%, value%, count%
CONST MOODS = 16
CONST SIZES = 16
CONST DICE = 4096
REM A score that the cards on show have beaten, and one that never folds.
CONST HOPELESS = 11
CONST SURE = 170

REM The total that seat% wants to have bet in this round. The game holds it to the limits.
DEF FNwanted_bet
  now% = (ROUNDS - ROUND_ROW) + round%*ROUND_ROW
  style% = (STYLES - STYLE_ROW) + seat%*STYLE_ROW
  strength% = FNstrength(hand%, dealt%)
  pressure% = 0
  threat% = 0
  meekness% = 0
  FOR other% = 0 TO players% - 1
    IF live%(other%) AND other% <> seat% THEN
      pressure% = pressure% + now%?CROWD + heat%?other% * now%?HEAT DIV 16
      meekness% = meekness% + 16 + habits%(round%*HABIT_ROWS + (FOLDS - HABIT_ROWS) + other%)
      threat% = threat% + FNthreat
    ENDIF
  NEXT
  score% = FNworth * (style%?HOPE + FNrandom(MOODS)) DIV (64 + 8*threat%)
  REM Few sides make bluffs and traps likely: against few rivals, who often fold.
  dice% = FNrandom(1 + (DICE * UNKNOWN) * (live_count% - 1) * (live_count% - 1) DIV meekness%)

  IF to_call% THEN
    REM The price climbs steeply at first, and to all of it for a bet that dwarfs the pot.
    amount% = now%?PRICE + style%?CAUTION + pressure%
    amount% = 4 * to_call% * amount% DIV (pot% + 3*to_call% + ?PADDING)
    IF score% <= FNmin(now%?TO_CALL + amount%, SURE) THEN = FOLD
  ENDIF
  REM A poor hand raises as a bluff, and a strong one unless it is laying a trap.
  REM A bet to call picks REBLUFF for BLUFF, and TO_RERAISE for TO_LEAD.
  raising% = score% > HOPELESS AND dice% < now%?(BLUFF + SGN to_call%) * style%?CHEEK
  IF score% > now%?(TO_LEAD + SGN to_call%) + style%?PATIENCE + pressure% THEN
    raising% = dice% >= now%?TRAP * SIZES
  ENDIF
  IF NOT raising% THEN = bet%
  REM The size says nothing of the hand.
= bet% + 1 + (pot% + ?SMALL_POT) * (now%?SIZE + style%?SWAGGER + dice% MOD SIZES) DIV 32

REM Between the worth of strength%'s category and the next one's, by its top rank.
DEF FNmade_worth
  index% = WORTH + strength% DIV CATEGORY_UNIT
= ?index% + (index%?1 - ?index%) * (strength% DIV TOP_RANK_UNIT MOD 16) DIV 13
