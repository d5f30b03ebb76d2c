REM The screen: MODE 1, less three rows whose memory holds art and the variables.
REM Text goes by column and row, 40 by 29. The drawing code goes by strip (four pixels
REM across) and line (one pixel down).

CONST HIDDEN_ROWS = 32 - ROWS
CONST BLACK = 0
CONST RED = 1
CONST GREEN = 2
CONST WHITE = 3

REM The drawing code finds its orders in these.
CONST art% = A%
CONST strip% = X%
CONST line% = Y%
CONST strips% = W%
CONST inks% = W%
CONST lines% = H%
REM A card's and a plate's parameters borrow them, which saves six variables.
CONST hidden% = A%
CONST kind% = A%
CONST left% = X%
CONST row% = Y%
CONST columns% = W%
CONST rows% = H%

REM Kinds of plate. Each, MOD 4, is also the colour behind its text: red only ever
REM refuses, green has won, and white must answer.
CONST PLAIN = ART_PLATE - ART_PLATE
CONST REFUSAL = ART_REFUSAL - ART_PLATE
CONST WINNER = ART_WINNER - ART_PLATE
CONST TURN = ART_TURN - ART_PLATE
CONST PANEL = ART_PANEL - ART_PLATE

REM The band across the middle of the table.
CONST BAND_ROW = 13

DEF PROCclear_table
  PROCbox(ART_FELT, 0, 0, 80, (ROWS*8))
ENDPROC

DEF PROCbox(art%, strip%, line%, strips%, lines%)
  CALL DRAW_BOX
ENDPROC

DEF PROCpicture(art%, strip%, line%, inks%)
  CALL DRAW_PICTURE
ENDPROC

REM Draw an empty plate, and leave PRINT ready to write on it. The place and size are the
REM text's, in columns and rows.
DEF PROCplate(kind%, left%, row%, columns%, rows%)
  plate_width% = columns%
  COLOUR 128 + kind%
  REM White on the dark two, and black on the light two.
  COLOUR WHITE + kind% DIV 2 MOD 2
  VDU 28, left%, 31, 39, row% + HIDDEN_ROWS, 30
  PROCbox(ART_PLATE + kind%, left%*2 - 1, row%*8 - 4, columns%*2 + 2, rows%*8 + 7)
ENDPROC

DEF PROCwide_panel
  PROCplate(PANEL, 1, BAND_ROW, 38, 3)
ENDPROC
