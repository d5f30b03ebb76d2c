REM The screen: MODE 1, less three rows whose memory holds the variables.
REM Text goes by column and row, 40 by 29. The drawing code goes by strip (four pixels
REM across) and line (one pixel down).

CONST HIDDEN_ROWS = 3
CONST ROWS = 32 - HIDDEN_ROWS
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
CONST style% = A%
CONST left% = X%
CONST row% = Y%
CONST columns% = W%
CONST rows% = H%

REM Kinds of plate. Each, MOD 4, is also the colour behind its text.
CONST PLAIN = ART_PLATE - ART_PLATE
CONST BRIGHT = ART_BRIGHT_PLATE - ART_PLATE
CONST LABEL = ART_LABEL - ART_PLATE
CONST PANEL = ART_PANEL - ART_PLATE

REM The band across the middle of the table.
CONST BAND_ROW = 13

REM Call this after MODE 1, once HIMEM and LOMEM are clear of the art.
DEF PROCset_up_screen
  CONST CRTC_START_HIGH = SCREEN DIV 8 DIV 256
  CONST CRTC_START_LOW = SCREEN DIV 8 MOD 256
  REM Green for yellow, no cursor; then tell the CRTC how many rows there are,
  REM where to centre them, and where they start.
  VDU 19,GREEN,2;0; 23,1,0;0;0;0;
  VDU 23;6,ROWS;0;0;0, 23;7,33;0;0;0, 23;12,CRTC_START_HIGH;0;0;0, 23;13,CRTC_START_LOW;0;0;0
  PROCclear_table
ENDPROC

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
DEF PROCplate(style%, left%, row%, columns%, rows%)
  plate_width% = columns%
  COLOUR 128 + style%
  COLOUR -WHITE * (style% <> LABEL)
  VDU 28, left%, 31, 39, row% + HIDDEN_ROWS, 30
  PROCbox(ART_PLATE + style%, left%*2 - 1, row%*8 - 4, columns%*2 + 2, rows%*8 + 7)
ENDPROC

DEF PROCwide_panel
  PROCplate(PANEL, 1, BAND_ROW, 38, 3)
ENDPROC
