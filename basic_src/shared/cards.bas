REM The stock, and what a hand is worth.
REM A card is 0 to 51: card DIV 4 is its rank, two to ace, and card MOD 4 its suit.

CONST STRAIGHT = 4
CONST FLUSH = 5
CONST STRAIGHT_FLUSH = 8
REM A strength is six hex digits: the category, then the ranks in showdown order.
CONST CATEGORY_UNIT = &100000
CONST TOP_RANK_UNIT = &10000

DEF PROCnew_stock
  FOR card% = 0 TO 51 : stock%?card% = card% : NEXT
  stock_size% = 52
ENDPROC

REM Deal into place% of hand%, as one step of a Fisher-Yates shuffle.
DEF PROCdeal_card
  index% = FNrandom(stock_size%)
  card% = stock%?index%
  stock_size% = stock_size% - 1
  stock%?index% = stock%?stock_size%
  hand%?place% = card%
  PROCflick
ENDPROC

REM One more card to every live seat.
DEF PROCdeal_round
  REM Unless the box says so already.
  IF dealt% = 0 OR round% THEN PROCprompt : PRINT ' SPC 4 "Dealing"
  place% = dealt%
  dealt% = dealt% + 1
  FOR seat% = 0 TO players% - 1
    IF live%(seat%) THEN
      PROCfind_seat
      PROCdeal_card
      PROCshow_dealt_card
      PROCpause(DEAL_PACE)
    ENDIF
  NEXT
ENDPROC

REM The strength of count% cards, one to five, starting at address hand%. The greater wins.
REM Leaves them in sorted% in showdown order, each plus 64 for every other card of its rank.
DEF FNstrength(hand%, count%)
  LOCAL place%, index%, card%, other%, matches%, suits%, value%
  REM Clear sorted% and the count of each rank, which follows it.
  FOR index% = 0 TO 16 STEP 4 : sorted%!index% = 0 : NEXT
  FOR place% = 0 TO count% - 1
    index% = sorted% + 5 + hand%?place% DIV 4
    matches% = matches% + ?index%
    ?index% = ?index% + 1
  NEXT
  FOR place% = 0 TO count% - 1
    card% = hand%?place%
    suits% = suits% OR (card% EOR ?hand%) AND 3
    value% = card% + 64 * sorted%?(5 + card% DIV 4) - 64
    FOR index% = 0 TO place%
      other% = sorted%?index%
      IF value% > other% THEN sorted%?index% = value% : value% = other%
    NEXT
  NEXT
  REM One pair, two pairs and three of a kind hold 1, 2 and 3 pairs of cards of one rank.
  REM A full house holds 4 and is category 6; four of a kind holds 6 and is category 7.
  value% = matches%
  IF value% > 3 THEN value% = value% DIV 2 + 4
  IF matches% = 0 AND count% = 5 THEN
    value% = -STRAIGHT * (?sorted% DIV 4 - sorted%?4 DIV 4 = 4) - FLUSH * (suits% = 0)
    value% = FNmin(value%, STRAIGHT_FLUSH)
  ENDIF
  FOR place% = 0 TO 4
    value% = value% * 16 + sorted%?place% MOD 64 DIV 4
  NEXT
= value%
