REM A round of betting, at table stakes. A player answers with the total he wants to have bet
REM in the round: less than bet% folds, bet% checks or calls, and more raises.

CONST FOLD = -1

DEF PROCbetting_round
  round% = round% + 1
  bet% = 0
  FOR seat% = 0 TO players% - 1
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

DEF PROCturn
  REM The most that any other live player could bet in this round.
  value% = 0
  FOR other% = 0 TO players% - 1
    amount% = cash%(other%) + bet%(other%)
    IF live%(other%) AND other% <> seat% AND amount% > value% THEN value% = amount%
  NEXT
  REM With nothing to call and nobody to bet against, he is not asked.
  IF bet% + value% = 0 THEN ENDPROC

  amount% = cash%(seat%) + bet%(seat%)
  to_call% = FNmin(bet%, amount%) - bet%(seat%)
  REM The most that he may raise to. If he may not raise, it is the bet.
  most% = FNmin(FNbet_limit, amount%)
  IF FNmin(most%, value%) <= bet% THEN most% = bet%

  PROCshow_seat(BRIGHT)
  text$ = "Thinking"
  IF seat% = HUMAN THEN text$ = "Your turn"
  IF bet%(seat%) THEN text$ = "£" + STR$ bet%(seat%) + " so far"
  PRINT text$
  IF seat% = HUMAN THEN PROCask_human ELSE PROCask_opponent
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
  PROCnote_move
ENDPROC

DEF PROCfold
  rise% = 0
  live%(seat%) = FALSE
  live_count% = live_count% - 1
  PROCshow_fold
  PROCshow_seat(PLAIN)
  PRINT "Folded"
  IF seat% = HUMAN THEN PROCshow_holding
ENDPROC

DEF PROCpay_in
  text$ = "Call"
  IF rise% THEN
    text$ = "Raise"
    to_call% = total% - bet%(seat%)
    bet% = total%
    to_speak% = players%
  ENDIF
  bet%(seat%) = bet%(seat%) + to_call%
  PROCstake(to_call%)
  IF cash%(seat%) = 0 THEN text$ = "All in"
  IF to_call% THEN PRINT text$ " £"; bet%(seat%) ELSE PRINT "Check"
ENDPROC

REM Move money from seat% to the pot, or back if negative. Leaves PRINT on the seat's plate.
DEF PROCstake(amount%)
  cash%(seat%) = cash%(seat%) - amount%
  stake%(seat%) = stake%(seat%) + amount%
  pot% = pot% + amount%
  IF amount% THEN PROCchink : PROCshow_pot
  PROCshow_seat(PLAIN)
ENDPROC

REM Cut the largest stake down to the next largest.
DEF PROCrefund_uncalled
  seat% = 0
  value% = 0
  FOR other% = 1 TO players% - 1
    amount% = stake%(other%)
    IF amount% > stake%(seat%) THEN amount% = stake%(seat%) : seat% = other%
    IF amount% > value% THEN value% = amount%
  NEXT
  amount% = stake%(seat%) - value%
  IF amount% THEN PROCpause(60) : PROCstake(-amount%) : PRINT "£"; amount% " back"
ENDPROC
