; What the drawing code, the art and the BASIC agree on. The build reads this
; file too and gives the names to BASIC, so keep to NAME = number.

SCREEN          = $3780         ; MODE 1 less its first three rows
ROWS            = 29
HIDDEN_MEMORY   = $3000         ; those three rows
DRAWING         = $0900         ; this code
DRAW_BOX        = $0900
DRAW_PICTURE    = $0903
DRAW_CARD       = $0906
CLOSE_DISPLAY   = $0B11
OPEN_DISPLAY    = $0B44
ART_DIRECTORY   = $0C15         ; the address of each piece of art

CARD_COLUMNS    = 12            ; a column is one byte: four pixels
CARD_HEIGHT     = 71

; A byte of four pixels in each colour.
INK_BLACK       = $00
INK_RED         = $0F
INK_GREEN       = $F0
INK_WHITE       = $FF

; Places in the directory. The build checks that the art comes in this order.
ART_RANK        = 0
ART_SMALL_SUIT  = 13
ART_PIP         = 17
ART_ACE         = 21
ART_LAYOUT      = 25
ART_COURT       = 34
ART_FACE        = 37
ART_BACK        = 38
