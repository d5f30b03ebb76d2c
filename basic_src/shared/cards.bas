REM The stock, and what a hand is worth.
REM A card is 0 to 51: card DIV 4 is its rank, two to ace, and card MOD 4 its suit.

CONST STRAIGHT = 4
CONST FLUSH = 5
CONST STRAIGHT_FLUSH = 8
REM A strength is six hex digits: the category, then the ranks in showdown order.
CONST CATEGORY_UNIT = &100000
CONST TOP_RANK_UNIT = &10000

REM A place is a card's position in a hand, from 0 on the left.
SCRATCH card%, place%

DEF PROCnew_stock
  FOR card% = 0 TO 51 : stock%?card% = card% : NEXT
  stock_size% = 52
ENDPROC

REM Deal into place% of hand%, as one step of a Fisher-Yates shuffle.
SCRATCH picked%
DEF PROCdeal_card
  picked% = FNrandom(stock_size%)
  hand%?place% = stock%?picked%
  stock_size% = stock_size% - 1
  stock%?picked% = stock%?stock_size%
  PROCflick
ENDPROC

REM One more card to every live seat.
DEF PROCdeal_round
  REM Unless the box says so already.
  IF dealt% = 0 OR round% THEN PROCprompt : PRINT ' SPC 4 "Dealing"
  place% = dealt%
  dealt% = dealt% + 1
  FOR seat% = 0 TO last_seat%
    IF live%(seat%) THEN
      PROCfind_seat
      PROCdeal_card
      PROCshow_dealt_card
      PROCpause(DEAL_PACE)
    ENDIF
  NEXT
ENDPROC

REM The strength of size% cards, one to five, starting at address cards%. The greater wins.
REM Leaves them in sorted% in showdown order, each plus 64 for every other card of its rank.
SCRATCH cards%, size%, matches%, suits%, tally%, slot%, sort_key%, displaced%, category%, ranked%
DEF FNstrength(cards%, size%)
  LOCAL place%, matches%, suits%
  REM Clear sorted% and the count of each rank, which follows it.
  FOR slot% = 0 TO 16 STEP 4 : sorted%!slot% = 0 : NEXT
  FOR place% = 0 TO size% - 1
    tally% = sorted% + 5 + cards%?place% DIV 4
    matches% = matches% + ?tally%
    ?tally% = ?tally% + 1
  NEXT
  FOR place% = 0 TO size% - 1
    sort_key% = cards%?place%
    suits% = suits% OR (sort_key% EOR ?cards%) AND 3
    sort_key% = sort_key% + 64 * sorted%?(5 + sort_key% DIV 4) - 64
    FOR slot% = 0 TO place%
      displaced% = sorted%?slot%
      IF sort_key% > displaced% THEN sorted%?slot% = sort_key% : sort_key% = displaced%
    NEXT
  NEXT
  REM One pair, two pairs and three of a kind hold 1, 2 and 3 pairs of cards of one rank.
  REM A full house holds 4 and is category 6; four of a kind holds 6 and is category 7.
  category% = matches%
  IF category% > 3 THEN category% = category% DIV 2 + 4
  IF matches% = 0 AND size% = 5 THEN
    category% = -STRAIGHT * (?sorted% DIV 4 - sorted%?4 DIV 4 = 4) - FLUSH * (suits% = 0)
    category% = FNmin(category%, STRAIGHT_FLUSH)
  ENDIF
  ranked% = category%
  FOR place% = 0 TO 4
    ranked% = ranked% * 16 + sorted%?place% MOD 64 DIV 4
  NEXT
= ranked%
