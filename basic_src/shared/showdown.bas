REM The end of a hand: who holds what, and who is paid.

DEF PROCshowdown
  PROCprompt
  IF live_count% > 1 THEN PRINT ' "   Showdown"
  FOR seat% = 0 TO players% - 1
    REM The betting is over, so bet%() can count the winnings.
    bet%(seat%) = 0
    REM A player left alone has a claim without showing.
    claim%(seat%) = -live%(seat%)
    IF live%(seat%) AND live_count% > 1 THEN PROCshow_down
  NEXT
  text$ = ""
  REPEAT
    PROCpay_next_pot
    IF pot% THEN text$ = "Side pot"
  UNTIL pot% = 0
ENDPROC

DEF PROCshow_down
  PROCfind_seat
  claim%(seat%) = FNstrength(hand%, 5)
  FOR place% = 0 TO 4
    hand%?place% = sorted%?place% MOD 64
    PROCshow_card(FALSE)
  NEXT
  PROCflick
  PROCshow_seat(PLAIN)
  PRINT FNshort_category(claim%(seat%))
  PROCpause(70)
ENDPROC

REM The smallest stake that still has a claim takes that much from everyone, to make a pot.
REM text$ names the kind of pot, unless it is a plain one.
DEF PROCpay_next_pot
  most% = pot%
  value% = 0
  FOR seat% = 0 TO players% - 1
    IF claim%(seat%) THEN most% = FNmin(most%, stake%(seat%))
    IF claim%(seat%) > value% THEN value% = claim%(seat%) : count% = 0
    IF claim%(seat%) = value% THEN count% = count% + 1
  NEXT
  total% = 0
  FOR seat% = 0 TO players% - 1
    amount% = FNmin(most%, stake%(seat%))
    stake%(seat%) = stake%(seat%) - amount%
    total% = total% + amount%
  NEXT
  IF count% > 1 AND text$ = "" THEN text$ = "Split pot"
  FOR seat% = 0 TO players% - 1
    IF claim%(seat%) = value% THEN PROCpay_share
    IF stake%(seat%) = 0 THEN claim%(seat%) = 0
  NEXT
ENDPROC

REM Of total%, with count% winners still to pay. Rounding up gives the odd pounds to the first.
DEF PROCpay_share
  amount% = (total% + count% - 1) DIV count%
  total% = total% - amount%
  count% = count% - 1
  pot% = pot% - amount%
  cash%(seat%) = cash%(seat%) + amount%
  bet%(seat%) = bet%(seat%) + amount%

  IF amount% THEN PROCfanfare
  PROCshow_pot
  PROCbanner(LABEL, "Wins £" + STR$ bet%(seat%))
  PROCshow_seat(BRIGHT)
  IF live_count% > 1 THEN PRINT FNshort_category(value%)
  PROCprompt
  PRINT "   " text$
  PROCmessage
  PRINT FNname " won £"; amount%
  IF live_count% > 1 THEN PROCname_hand(value%) ELSE COLOUR GREEN : PRINT "without showing"
  IF pot% THEN PROCpause(200)
ENDPROC
