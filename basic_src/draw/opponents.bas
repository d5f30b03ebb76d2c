REM How the opponents judge a hand of Draw, and which cards they change.

INCLUDE "shared/opponents.bas"

CONST NO_CARD = -1
CONST LOWEST_KING = 44
REM FNstrength adds this, at least, to each card in sorted% that has a match.
CONST PAIRED = 64

REM A hand's class is 16 times its category, plus its top rank; or this.
CONST FOUR_CARD_DRAW = 14

SCRATCH odd%, lowest_kept%, bits%, index%

REM A draw looks as good as one more than the cards kept.
DEF PROCnote_draw
  showing%(seat%) = 6 - drawn%
ENDPROC

DEF PROCnote_cards
  class% = strength% DIV TOP_RANK_UNIT
  IF round% = 1 THEN IF FNodd_card <> NO_CARD THEN class% = FOUR_CARD_DRAW
  PROCnote(class%)
  REM How the best rival's draw looked, and his own. Before the draw, both are 0.
  PROCnote(best_showing% AND round% > 1)
  PROCnote(showing%(seat%) AND round% > 1)
ENDPROC

REM In an unpaired hand, just ranked, the card that spoils a flush, or else a run of four.
DEF FNodd_card
  odd% = NO_CARD
  IF strength% >= CATEGORY_UNIT THEN = odd%
  IF ?sorted% DIV 4 - sorted%?3 DIV 4 = 3 THEN odd% = sorted%?4
  IF sorted%?1 DIV 4 - sorted%?4 DIV 4 = 3 THEN odd% = ?sorted%
  REM Leave out each card in turn, and see whether the other four differ in suit.
  FOR place% = 0 TO 4
    card% = hand%?((place% + 1) MOD 5)
    suits% = 0
    FOR index% = 2 TO 4
      suits% = suits% OR (card% EOR hand%?((place% + index%) MOD 5)) AND 3
    NEXT
    IF suits% = 0 THEN odd% = hand%?place%
  NEXT
= odd%

REM A bit for each place to replace: 1 the leftmost, 16 the rightmost.
REM Keep a made hand, whatever is paired, four to a flush or straight, or the highest cards.
DEF FNdiscards
  strength% = FNstrength(hand%, 5)
  IF strength% >= (STRAIGHT * CATEGORY_UNIT) THEN = 0
  lowest_kept% = LOWEST_KING
  IF ?sorted% >= PAIRED THEN lowest_kept% = PAIRED
  IF FNodd_card <> NO_CARD THEN lowest_kept% = 0
  bits% = 0
  FOR place% = 4 TO 0 STEP -1
    card% = hand%?place%
    bits% = bits%*2 - (card% = odd%)
    FOR index% = 1 TO 4
      bits% = bits% - (sorted%?index% = card% AND card% < lowest_kept%)
    NEXT
  NEXT
= bits%
