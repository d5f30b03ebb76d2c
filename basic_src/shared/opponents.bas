REM How the opponents bet. A hand's worth, shrunk by the threats to it, is its score; and the score
REM is weighed against the price and against the pressure from the other players' raises.
REM They see only their own cards and what the whole table has seen.
REM
REM Each game supplies FNworth and FNthreat, and its numbers in tables.txt.

REM A row of ROUNDS. Thresholds are on the scale of a hand's worth, 0 to 255.
CONST TO_CALL = 0
CONST PRICE = 1
CONST TO_LEAD = 2
CONST CROWD = 3
CONST HEAT = 4
CONST BLUFF = 5
CONST SIZE = 6
CONST BEHIND = 7
CONST PAIRING = 8
CONST ROUND_ROW = 9

REM A row of STYLES.
CONST HOPE = 0
CONST PATIENCE = 1
CONST CHEEK = 2
CONST SWAGGER = 3
CONST STYLE_ROW = 4

CONST MOODS = 16
CONST DICE = 256
REM Added to the pot that sizes a bet, since Draw's starts empty.
CONST SMALL_POT = 8
CONST ANY_RAISE = 8
REM In moves.
CONST MEMORY = 32
REM A score that the cards on show have beaten, and one that never folds.
CONST HOPELESS = 11
CONST SURE = 170

REM heat%?seat is the strength that he has claimed in this hand. wildness%(), by round and seat,
REM is a fading sum of his raises' forces, squared so that small ones do not excuse a large one.
DEF PROCset_up_opponents
  DIM heat% 7, wildness%(23)
ENDPROC

DEF PROCnew_opponents
  FOR index% = 0 TO 23 : wildness%(index%) = 0 : NEXT
ENDPROC

DEF PROCcool_off
  !heat% = 0
  heat%!4 = 0
ENDPROC

REM After any move by seat%, which put the bet up by rise%. A habit is not believed.
DEF PROCnote_move(rise%)
  LOCAL force%
  index% = round%*6 - 6 + seat%
  IF rise% THEN
    force% = ANY_RAISE + ?FORCE * rise% DIV (pot% + ?PADDING)
    REM 64 if his every move is this hard.
    habit% = 2 * wildness%(index%) DIV (force% * force%)
    heat%?seat% = heat%?seat% * 3 DIV 4 + force% * ?TRUST DIV (?TRUST + habit%)
  ENDIF
  wildness%(index%) = wildness%(index%) - wildness%(index%) DIV MEMORY + force% * force%
ENDPROC

REM The total that seat% wants to have bet in this round. The game holds it to the limits.
DEF FNwanted_bet
  now% = (ROUNDS - ROUND_ROW) + round%*ROUND_ROW
  style% = (STYLES - STYLE_ROW) + seat%*STYLE_ROW
  strength% = FNstrength(hand%, dealt%)
  pressure% = 0
  threat% = 0
  FOR other% = 0 TO players% - 1
    IF live%(other%) AND other% <> seat% THEN
      pressure% = pressure% + now%?CROWD + heat%?other% * now%?HEAT DIV 16
      threat% = threat% + FNthreat
    ENDIF
  NEXT
  score% = FNworth * (style%?HOPE + FNrandom(MOODS)) DIV (64 + 8*threat%)
  dice% = FNrandom(DICE * (live_count% - 1))

  IF to_call% THEN
    REM The price climbs steeply at first, and to all of it for a bet that dwarfs the pot.
    amount% = 4 * to_call% * (now%?PRICE + pressure%) DIV (pot% + 3*to_call% + ?PADDING)
    IF score% <= FNmin(now%?TO_CALL + amount%, SURE) THEN = FOLD
  ENDIF
  bluffing% = to_call% = 0 AND score% > HOPELESS AND dice% < now%?BLUFF * style%?CHEEK DIV 8
  IF score% <= now%?TO_LEAD + style%?PATIENCE + pressure% AND NOT bluffing% THEN = bet%
  REM The size says nothing of the hand.
= bet% + 1 + (pot% + SMALL_POT) * (now%?SIZE + style%?SWAGGER + dice% MOD 16) DIV 32

REM Between the worth of strength%'s category and the next one's, by its top rank.
DEF FNmade_worth
  index% = WORTH + strength% DIV CATEGORY_UNIT
= ?index% + (index%?1 - ?index%) * (strength% DIV TOP_RANK_UNIT MOD 16) DIV 13
