REM The first part of either game: it fetches the art, plays the title and fetches the rest.
REM Each game's loader.bas supplies TITLE and TEN_OF_SUIT; the build, MATCH, the
REM names of the files, and where the art goes.

INCLUDE "settings.bas"
INCLUDE "shared/given.bas"

REM Any higher, and the art would be loaded over this program.
IF PAGE > DISC_PAGE AND MOVER_FILE > "" THEN PAGE = DISC_PAGE : CHAIN DISC_LOADER

REM An early Escape waits, like any other key, for the first prompt.
*FX229,1
ON ERROR OSCLI "FX229" : REPORT : PRINT : END
MODE 7
LOMEM = ART_END
PROCload_art
ON ERROR OFF
CALL OPEN_DISPLAY
REM HIMEM also tells the main part that the screen is ready.
HIMEM = SCREEN
LOMEM = VARIABLES
PROCclear_table
PROCshow_title
PROCplay_tune
PROCdefine_envelopes

PROCwide_panel
VDU 28, 9, (BAND_ROW + HIDDEN_ROWS + 2), 38, (BAND_ROW + HIDDEN_ROWS)
IF PAGE > &E00 AND MOVER_FILE > "" THEN PAGE = MOVER_PAGE : CHAIN MOVER_FILE
PAGE = &E00
CHAIN MAIN_FILE

REM The end of the file belongs in pages that a filing system may use while it loads.
DEF PROCload_art
  FOR half% = 1 TO 2
    PRINT TAB(12, 8 + half%) CHR$ 141 CHR$ 130 TITLE
  NEXT
  OSCLI "LOAD " + ART_FILE
  FOR offset% = 0 TO (ART_END - VARIABLES - 4) STEP 4
    offset%!DRAWING = offset%!VARIABLES
  NEXT
ENDPROC

DEF PROCshow_title
  PROCbox(ART_SIGN, 0, 8, 80, 84)
  FOR letter% = 0 TO 8
    REM The five letters of POKER follow the game's four, in the art and on the screen.
    PROCpicture(ART_GAME + letter%, 3 + letter%*8 - 3*(letter% > 3), 18, LETTER_INKS)
  NEXT
  FOR suit% = 0 TO 3
    inks% = -INK_RED * (suit% = 1 OR suit% = 2) - INK_WHITE * (suit% MOD 3 = 0)
    PROCpicture(ART_ACE + suit%, 5 + suit%*7 - 44*(suit% > 1), 58, inks%)
  NEXT
  VDU 28, 11, 31, 39, (CREDIT_ROW + HIDDEN_ROWS), 30
  COLOUR GREEN
  PRINT " A rewrite, after" ' "Margaret Stanger's" ' "   game of 1983"
  PROCwide_panel
  WHEN MATCH
    length% = given_match%
    IF length% < 1 OR length% > LONGEST_MATCH THEN length% = MATCH_HANDS
    PRINT SPC 9 "A match of "; length% LEFT$(" hands", 6 + (length% = 1)) '
  OTHERWISE
    PRINT "  Five card poker for the BBC Micro" '
  ENDWHEN
  COLOUR GREEN
  PRINT SPC((38 - LEN COMPANY) DIV 2) COMPANY
ENDPROC
CONST CREDIT_ROW = 7
CONST COMPANY = NAME_1 + ", " + NAME_2 + ", " + NAME_3 + ", " + NAME_4 + " and " + NAME_5
CONST LETTER_INKS = INK_WHITE + INK_RED*&100

REM A royal flush is dealt in time with the tune. A key cuts it short, and is not taken.
DEF PROCplay_tune
  ENVELOPE 1, 1, 0,0,0, 0,0,0, 126,-2,-1,-8, 126,90
  ENVELOPE 2, 1, 0,0,0, 0,0,0, 110,-3,-2,-8, 110,70
  beat% = TIME
  FOR step% = 0 TO LEN MELODY - 1
    IF ADVAL-1 = 0 THEN PROCnote(1, 1, MELODY) : PROCnote(2, 2, BASS) : PROCnote(3, 2, CHORDS)
    place% = step% DIV 4
    IF step% MOD 4 = 0 AND place% < 5 THEN PROClay_card(-1)
    place% = place% - 5
    IF step% MOD 4 = 0 AND place% >= 0 AND place% < 5 THEN PROClay_card(TEN_OF_SUIT + place%*4)
    PROCpause(12)
  NEXT
ENDPROC

REM In place% of an arch of five. A negative card shows its back.
DEF PROClay_card(art%)
  strip% = 4 + place%*15
  line% = 140 + 3 * (place% - 2) * (place% - 2)
  CALL DRAW_CARD
ENDPROC

REM One letter a semiquaver, rising by semitones from A, the C below middle C. A dot holds.
CONST MELODY = "\]`e.`e.i.g.e...b^be.bh.i.e.`...]`.eg.dbe..Y..e."
CONST BASS   = "M...H...M...Q...R...S...T...J...O...H...M.H.A..."
CONST CHORDS = "..T...T...T...W...V...V...Y...Z...Y...W.Q.....Q."

DEF PROCnote(channel%, envelope%, score$)
  pitch% = ASC MID$(score$, step% + 1) - ASC"A"
  IF pitch% >= 0 THEN SOUND 16 + channel%, envelope%, 5 + 4*pitch%, 6
ENDPROC

INCLUDE "shared/screen.bas"
INCLUDE "shared/pace.bas"
INCLUDE "shared/envelopes.bas"
