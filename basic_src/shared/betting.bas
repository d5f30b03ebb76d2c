REM A round of betting, at table stakes. A player answers with the total he wants to have bet
REM in the round: less than bet% folds, bet% checks or calls, and more raises.

CONST FOLD = -1

REM other% is any seat but the one in hand.
SCRATCH total%, other%

DEF PROCbetting_round
  round% = round% + 1
  bet% = 0
  FOR seat% = 0 TO last_seat%
    bet%(seat%) = 0
    IF live%(seat%) AND cash%(seat%) > 0 AND round% > 1 THEN PROCshow_seat(PLAIN)
  NEXT
  seat% = HUMAN
  to_speak% = players%
  REPEAT
    IF live%(seat%) AND cash%(seat%) > 0 AND live_count% > 1 THEN PROCturn
    seat% = (seat% + 1) MOD players%
    to_speak% = to_speak% - 1
  UNTIL to_speak% = 0
  PROCrefund_uncalled
  PROCpause(60)
ENDPROC

DEF PROCantes
  FOR seat% = 0 TO last_seat%
    IF live%(seat%) THEN
      PROCstake(FNmin(ante%, cash%(seat%)))
      PRINT "Ante £"; staked%(seat%)
    ENDIF
  NEXT
ENDPROC

REM A player's reach is the most that he could bet in this round.
SCRATCH reach%, rivals_reach%
DEF PROCturn
  rivals_reach% = 0
  FOR other% = 0 TO last_seat%
    reach% = cash%(other%) + bet%(other%)
    IF live%(other%) AND other% <> seat% AND reach% > rivals_reach% THEN rivals_reach% = reach%
  NEXT
  REM With nothing to call and nobody to bet against, he is not asked.
  IF bet% + rivals_reach% = 0 THEN ENDPROC

  to_call% = FNmin(bet% - bet%(seat%), cash%(seat%))
  REM The most that he may raise to. If he may not raise, it is the bet.
  most% = FNmin(FNbet_limit, cash%(seat%) + bet%(seat%))
  IF FNmin(most%, rivals_reach%) <= bet% THEN most% = bet%

  PROCshow_seat(TURN)
  IF bet%(seat%) THEN
    PRINT "£"; bet%(seat%) " so far"
  ELSE
    IF seat% THEN PRINT "Thinking" ELSE PRINT "Your turn"
  ENDIF
  IF seat% THEN PROCask_opponent ELSE PROCask_human
  PROCact
ENDPROC

DEF PROCask_opponent
  PROCprompt
  PRINT ' " " FNname " to speak"
  total% = FNwanted_bet
  total% = FNmin(total%, most%)
  IF total% < bet% AND to_call% = 0 THEN total% = bet%
  PROCpause(70)
ENDPROC

DEF PROCact
  rise% = total% - bet%
  IF rise% < 0 THEN PROCfold ELSE PROCpay_in
ENDPROC

DEF PROCfold
  live%(seat%) = FALSE
  live_count% = live_count% - 1
  PROCshow_fold
  PROCshow_seat(PLAIN)
  PRINT "Folded"
  IF seat% = HUMAN THEN PROCshow_holding
ENDPROC

SCRATCH payment%, move$
DEF PROCpay_in
  move$ = "Call"
  IF rise% THEN
    raised%(seat%) = raised%(seat%) + rise%
    to_speak% = players%
    move$ = "Bet"
    REM A plate has no room for "Raise to" and three figures.
    IF bet% THEN move$ = "Raise to" : IF total% > 99 THEN move$ = "Up to"
  ENDIF
  bet% = total%
  payment% = FNmin(bet% - bet%(seat%), cash%(seat%))
  bet%(seat%) = bet%(seat%) + payment%
  PROCstake(payment%)
  IF cash%(seat%) = 0 THEN move$ = "All in"
  IF payment% THEN PRINT move$ " £"; bet%(seat%) ELSE PRINT "Check"
ENDPROC

REM Move money from seat% to the pot, or back if negative. Leaves PRINT on the seat's plate.
SCRATCH amount%
DEF PROCstake(amount%)
  cash%(seat%) = cash%(seat%) - amount%
  staked%(seat%) = staked%(seat%) + amount%
  pot% = pot% + amount%
  IF amount% THEN PROCchink : PROCshow_pot
  PROCshow_seat(PLAIN)
ENDPROC

REM Cut the largest stake down to the next largest.
SCRATCH lesser%, called%, uncalled%
DEF PROCrefund_uncalled
  seat% = 0
  called% = 0
  FOR other% = 1 TO last_seat%
    lesser% = staked%(other%)
    IF lesser% > staked%(seat%) THEN lesser% = staked%(seat%) : seat% = other%
    IF lesser% > called% THEN called% = lesser%
  NEXT
  uncalled% = staked%(seat%) - called%
  IF uncalled% THEN PROCpause(60) : PROCstake(-uncalled%) : PRINT "£"; uncalled% " back"
ENDPROC
