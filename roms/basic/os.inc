; The documented OS calls that BASIC uses.

OSFIND          = $FFCE
OSBPUT          = $FFD4
OSBGET          = $FFD7
OSARGS          = $FFDA
OSFILE          = $FFDD
OSRDCH          = $FFE0
OSASCI          = $FFE3
OSNEWL          = $FFE7
OSWRCH          = $FFEE
OSWORD          = $FFF1
OSBYTE          = $FFF4
OSCLI           = $FFF7

BYTE_ACKNOWLEDGE_ESCAPE = 126
BYTE_END_OF_FILE        = 127
BYTE_ADVAL              = 128
BYTE_INKEY              = 129
BYTE_HIGH_ADDRESS       = 130
BYTE_LOWEST_FREE        = 131
BYTE_HIGHEST_FREE       = 132
BYTE_MODE_START         = 133
BYTE_CURSOR_POSITION    = 134
BYTE_VDU_QUEUE          = 218

WORD_READ_LINE          = 0
WORD_READ_CLOCK         = 1
WORD_WRITE_CLOCK        = 2
WORD_SOUND              = 7
WORD_ENVELOPE           = 8
WORD_READ_PIXEL         = 9

FILE_SAVE               = $00
FILE_LOAD               = $FF
FIND_CLOSE              = $00
FIND_INPUT              = $40
FIND_OUTPUT             = $80
FIND_UPDATE             = $C0
ARGS_READ_POINTER       = 0
ARGS_WRITE_POINTER      = 1
ARGS_READ_LENGTH        = 2

VDU_CLS                 = 12
VDU_CLG                 = 16
VDU_COLOUR              = 17
VDU_GCOL                = 18
VDU_MODE                = 22
VDU_PLOT                = 25
VDU_TAB                 = 31
PLOT_MOVE               = 4
PLOT_DRAW               = 5

CR                      = 13
