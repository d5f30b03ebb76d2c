REM The end of a hand: who holds what, and who is paid.

SCRATCH pot_kind$
DEF PROCshowdown
  PROCprompt
  IF live_count% > 1 THEN PRINT ' SPC 3 "Showdown"
  FOR seat% = 0 TO last_seat%
    won%(seat%) = 0
    REM A player left alone has a claim without showing.
    claim%(seat%) = -live%(seat%)
    IF live%(seat%) AND live_count% > 1 THEN PROCshow_down
  NEXT
  pot_kind$ = ""
  REPEAT
    PROCpay_next_pot
    IF pot% THEN pot_kind$ = "Side pot"
  UNTIL pot% = 0
ENDPROC

REM The betting is over, so its array can count the winnings.
CONST won%( = bet%(

DEF PROCshow_down
  PROCfind_seat
  claim%(seat%) = FNstrength(hand%, 5)
  PROCbefore_showing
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
SCRATCH smallest_stake%, best_claim%, winners%, prize%, taken%
DEF PROCpay_next_pot
  smallest_stake% = pot%
  best_claim% = 0
  winners% = 0
  FOR seat% = 0 TO last_seat%
    IF claim%(seat%) THEN smallest_stake% = FNmin(smallest_stake%, staked%(seat%))
    IF claim%(seat%) > best_claim% THEN best_claim% = claim%(seat%) : winners% = 0
    winners% = winners% - (claim%(seat%) = best_claim%)
  NEXT
  prize% = 0
  FOR seat% = 0 TO last_seat%
    taken% = FNmin(smallest_stake%, staked%(seat%))
    staked%(seat%) = staked%(seat%) - taken%
    prize% = prize% + taken%
  NEXT
  IF winners% > 1 AND pot_kind$ = "" THEN pot_kind$ = "Split pot"
  FOR seat% = 0 TO last_seat%
    IF claim%(seat%) = best_claim% THEN PROCpay_share
    IF staked%(seat%) = 0 THEN claim%(seat%) = 0
  NEXT
ENDPROC

REM Of prize%, with winners% still to pay. Rounding up gives the odd pounds to the first.
SCRATCH share%
DEF PROCpay_share
  share% = (prize% + winners% - 1) DIV winners%
  prize% = prize% - share%
  winners% = winners% - 1
  pot% = pot% - share%
  cash%(seat%) = cash%(seat%) + share%
  won%(seat%) = won%(seat%) + share%

  PROCshow_pot
  IF share% THEN PROCshow_winner("Wins £" + STR$ won%(seat%)) ELSE PROCshow_winner("Winner")
  IF live_count% > 1 THEN PRINT FNshort_category(best_claim%)
  PROCprompt
  PRINT SPC 3 pot_kind$
  PROCmessage
  IF share% THEN PRINT FNname " won £"; share% ELSE PRINT "No pot to win"
  COLOUR GREEN
  IF live_count% > 1 THEN
    PROCname_hand(best_claim%)
  ELSE
    IF bet% THEN PRINT "Nobody called" ELSE PRINT "The rest folded"
  ENDIF
  IF pot% THEN PROCpause(200)
ENDPROC

REM Leaves PRINT on the seat's plate.
DEF PROCshow_winner(banner$)
  PROCfanfare
  PROCbanner(WINNER, banner$)
  PROCshow_seat(WINNER)
ENDPROC
