REM What Draw and Stud have in common, from the first prompt to the last.
REM The file that includes this one supplies TITLE, DEAL_PACE, STARTING_CASH, ANTE, PROCset_up_game,
REM PROCplay_hand, FNbet_limit, PROCshow_dealt_card, PROCshow_fold, PROCbefore_showing, and the
REM opponents. The build supplies MATCH, the names of the files, and where the art is.

INCLUDE "shared/given.bas"

CONST HUMAN = 0
CONST LAST_SEAT = 5

REM These are set first, for whoever LISTs the game. Only resident variables outlast the set-up.
CONST bankroll% = C%
CONST ante% = E%
KEEP bankroll% = STARTING_CASH : REM cash
KEEP ante% = ANTE : REM ante
WHEN MATCH
  CONST OVER_AFTER = "Match over after "
  CONST match% = M%
  KEEP match% = MATCH_HANDS : REM hands
OTHERWISE
  CONST OVER_AFTER = "Game over after "
ENDWHEN
KEEP DATA You,NAME_1,NAME_2,NAME_3,NAME_4,NAME_5

REM The title brings the drawing code and the art, which ends with its own checksum.
CONST ADVICE = "Load " + TAPE_LOADER + " (disc: " + DISC_LOADER + ")"
IF !DRAWING EOR !ART_STAMP_AT EOR ART_STAMP THEN PRINT ADVICE : END
LOMEM = VARIABLES
REM Coming from the title, the screen is ready.
IF HIMEM <> SCREEN THEN CALL OPEN_DISPLAY : HIMEM = SCREEN : PROCclear_table

REM For each seat: money in hand, put in this round, and put in this hand; whether it is still
REM in the hand; and what its cards are worth at the showdown.
DIM cash%(LAST_SEAT), bet%(LAST_SEAT), staked%(LAST_SEAT), live%(LAST_SEAT), claim%(LAST_SEAT)
REM And what its raises have added to the bet in this hand.
DIM raised%(LAST_SEAT)
REM Cards are kept in the far end of BASIC's input line, which is idle while a program runs.
CONST CARD_ROOM = &790
hands% = CARD_ROOM
stock% = (CARD_ROOM + 30)
sorted% = (CARD_ROOM + 30 + 52)
PROCset_up_game
seed% = given_seed%
given_seed% = 0
WHEN MATCH
  IF given_match% > 0 AND given_match% <= LONGEST_MATCH THEN match% = given_match%
  given_match% = 0
ENDWHEN
players% = 0

REPEAT
  PROCask_level
  PROCseat_players
  REPEAT
    PROCstart_hand
    PROCplay_hand
    PROCshowdown
    PROCwait_for_return
  UNTIL FNgame_over
  PROCoffer_another_game
UNTIL key% = NO_KEY
PROCleave

REM The human has none of the money or all of it, or a match has had its hands.
DEF FNgame_over
  WHEN MATCH
    = cash%(HUMAN) MOD (bankroll% * players%) = 0 OR hand_number% = match%
  OTHERWISE
    = cash%(HUMAN) MOD (bankroll% * players%) = 0
  ENDWHEN

SCRATCH level%
DEF PROCask_level
  REPEAT
    PROCwide_panel
    PRINT SPC 8 "Skill level (1 to 5)?" '
    COLOUR GREEN
    PRINT SPC 5 "Each level adds an opponent"
    level% = FNkey - ZERO_KEY
  UNTIL level% > 0 AND level% <= LAST_SEAT
  PROCwide_panel
  IF seed% < 1 THEN seed% = TIME + 1
  REM Once only, so that another game continues the sequence.
  IF players% = 0 THEN PROCseed
  last_seat% = level%
  players% = level% + 1
ENDPROC

SCRATCH unwanted%, warming%
DEF PROCseed
  unwanted% = RND(-seed%)
  REM Small seeds all start alike.
  FOR warming% = 1 TO 99 : unwanted% = RND : NEXT
ENDPROC

REM From 0 to choices%-1. RND(n) would differ between the Model B and the Master.
SCRATCH choices%
DEF FNrandom(choices%) = ABS(RND MOD choices%)

SCRATCH first%, second%
DEF FNmin(first%, second%)
  IF first% < second% THEN = first% ELSE = second%

DEF PROCseat_players
  FOR seat% = 0 TO last_seat% : cash%(seat%) = bankroll% : NEXT
  hand_number% = 0
  found_seat% = -1
ENDPROC

DEF PROCstart_hand
  PROCclear_table
  PROCnew_stock
  hand_number% = hand_number% + 1
  pot% = 0
  live_count% = 0
  round% = 0
  dealt% = 0
  FOR seat% = 0 TO last_seat%
    staked%(seat%) = 0
    raised%(seat%) = 0
    live%(seat%) = cash%(seat%) > 0
    live_count% = live_count% - live%(seat%)
    PROCshow_seat(PLAIN)
    IF NOT live%(seat%) THEN PRINT "Cleaned out"
  NEXT
  PROCshow_pot
  PROCmessage
  WHEN MATCH
    PRINT ' " Hand "; hand_number% " of "; match%
  OTHERWISE
    PRINT ' SPC 2 TITLE
  ENDWHEN
ENDPROC

DEF PROCwait_for_return
  REPEAT
    PROCprompt
    PRINT SPC 3 pot_kind$ ' " Press RETURN"
  UNTIL FNkey = RETURN_KEY
  PROCprompt
ENDPROC

INCLUDE "shared/cards.bas"
INCLUDE "shared/betting.bas"
INCLUDE "shared/human.bas"
INCLUDE "shared/showdown.bas"
INCLUDE "shared/ending.bas"
INCLUDE "shared/table.bas"
INCLUDE "shared/words.bas"
INCLUDE "shared/screen.bas"
INCLUDE "shared/pace.bas"
INCLUDE "shared/sounds.bas"
