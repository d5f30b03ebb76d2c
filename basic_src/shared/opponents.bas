REM How the opponents bet. An opponent grades a few facts about his cards and the table. Pairs of
REM grades pick rows of points from his playbook, and more points make a choice likelier.
REM He sees only his own cards and what the whole table has seen, in this hand alone.
REM
REM Each game supplies PROCnote_cards, and its playbook in tables.txt.

REM His choices. To call with nothing to pay is to check.
CONST FOLDING = 0
CONST CALLING = 1
CONST SMALL_RAISE = 2
CONST LARGE_RAISE = 3

REM Holdings: one that the cards on show have beaten, and the least that never folds.
CONST HOPELESS = 0
CONST SURE = 80

REM The playbook keeps each number of points as a byte, with this added.
CONST NO_POINTS = 128
REM The start that a choice has over one that is illegal or plainly foolish.
CONST OPEN = 9999
REM A choice so many points behind the best is never made.
CONST TOO_FAR = 28

REM A row of STYLES: his points for calling and for each raise, and then each raise's size.
CONST STYLE_ROW = 5
CONST SIZE = 1

REM POINTS is a run of tables. Each starts with its two facts, the bytes from one grade of the
REM first to the next, and its number of rows.
CONST SECOND_FACT = 1
CONST STRIDE = 2
CONST ROW_COUNT = 3

CONST SIZE_DICE = 4
CONST FIRST_ROUNDED = 12

SCRATCH strength%, class%, best_showing%, pot_seen%, style%, choice%, chosen%, entry%

DEF PROCset_up_opponents
  REM showing%() is how good each seat's cards look to the others.
  DIM grades% 9, points%(LARGE_RAISE), showing%(LAST_SEAT)
ENDPROC

REM The total that seat% wants to have bet in this round. The game holds it to the limits.
SCRATCH wanted%, step%
DEF FNwanted_bet
  strength% = FNstrength(hand%, dealt%)
  PROCnote_betting
  PROCnote_cards
  PROCadd_up_points
  PROCchoose
  IF chosen% = FOLDING THEN = FOLD
  IF chosen% = CALLING THEN = bet%
  REM Sizes are in 16ths of the pot. A large total is a round figure.
  wanted% = bet% + pot_seen% * (style%?(SIZE + chosen%) + FNrandom(SIZE_DICE)) DIV 16
  step% = 1 - 4*(wanted% >= FIRST_ROUNDED)
= wanted% DIV step% * step% + step%

SCRATCH heat%, later%, fact%, edges%
DEF PROCnote_betting
  heat% = 0
  best_showing% = 0
  FOR other% = 0 TO last_seat%
    IF live%(other%) AND other% <> seat% THEN
      heat% = heat% + raised%(other%)
      later% = other% > seat%
      IF showing%(other%) > best_showing% THEN best_showing% = showing%(other%)
    ENDIF
  NEXT
  REM The pot as he sees it: with what he imagines, and without a bet that he cannot match.
  pot_seen% = pot% + ?IMAGINED_POT - bet% + bet%(seat%) + to_call%
  IF pot_seen% = 0 THEN pot_seen% = 1

  fact% = grades%
  edges% = EDGES
  REM The price of a call, in 32nds of the pot; and the pot.
  PROCnote((32*to_call% + pot_seen% - 1) DIV pot_seen%)
  PROCnote(pot_seen%)
  REM The heat: how much of the pot came from his rivals' earlier raises, in 16ths.
  PROCnote(16 * (heat% - to_call%) * live_count% DIV (pot_seen% - to_call% + 1))
  REM The lead: whether he has raised in this hand, and has money in this round.
  PROCnote(SGN raised%(seat%) + 2 * SGN bet%(seat%))
  REM The crowd: how many rivals he has, and whether one speaks after him.
  PROCnote(2*live_count% - 2 - later%)
ENDPROC

REM Grade the next fact. Its row of EDGES has the number of grades, and then where each begins.
SCRATCH value%, grade%
DEF PROCnote(value%)
  grade% = 0
  REPEAT
    grade% = grade% + 1
  UNTIL grade% = ?edges% OR value% < edges%?grade%
  ?fact% = grade% - 1
  fact% = fact% + 1
  edges% = edges% + ?edges%
ENDPROC

SCRATCH table%
DEF PROCadd_up_points
  style% = (STYLES - STYLE_ROW) + seat%*STYLE_ROW
  points%(FOLDING) = (OPEN + NO_POINTS) AND to_call% > 0 AND class% < SURE
  points%(CALLING) = OPEN + ?style% AND (to_call% = 0 OR class% > HOPELESS)
  points%(SMALL_RAISE) = OPEN + style%?1 AND most% > bet%
  points%(LARGE_RAISE) = OPEN + style%?2 AND most% > bet%
  table% = POINTS
  REPEAT
    entry% = table% + 3 + grades%??table% * table%?STRIDE + grades%?(table%?SECOND_FACT) * 3
    FOR choice% = CALLING TO LARGE_RAISE
      points%(choice%) = points%(choice%) + entry%?choice% - NO_POINTS
    NEXT
    table% = table% + 4 + table%?ROW_COUNT * 3
  UNTIL ?table% = 255
ENDPROC

REM Each choice in turn takes over with its share of the odds so far.
SCRATCH most_points%, odds%, odds_so_far%
DEF PROCchoose
  most_points% = 0
  FOR choice% = FOLDING TO LARGE_RAISE
    IF points%(choice%) > most_points% THEN most_points% = points%(choice%)
  NEXT
  odds_so_far% = 0
  FOR choice% = FOLDING TO LARGE_RAISE
    odds% = ?(ODDS + FNmin(most_points% - points%(choice%), TOO_FAR))
    odds_so_far% = odds_so_far% + odds%
    IF odds% THEN IF FNrandom(odds_so_far%) < odds% THEN chosen% = choice%
  NEXT
ENDPROC
