; The keywords. The tokeniser takes the first that fits, so the order decides
; what an abbreviation means. Those with the same initial must be together.
;
; An entry is the text, the token and then the flags, if there are any.

WHOLE_WORD      = $01           ; not a keyword if a letter or digit follows
TAKES_VALUES    = $02           ; what follows is the middle of a statement
TAKES_STATEMENT = $04           ; what follows is the start of one
TAKES_LINES     = $08           ; line numbers follow
TAKES_NAME      = $10           ; a name follows, and is left as typed
TAKES_REST      = TAKES_VALUES | TAKES_STATEMENT ; the rest of the line is left as typed
KEYWORD_FLAGS_LIMIT = $20

TOKEN_LINE_NUMBER = $8D
ASSIGNMENT_FORM = $40           ; added to the tokens PTR to HIMEM at the start of a statement

; The labels that keyword_search.s makes its indexes from.
.define INITIAL_LABEL(initial) .ident(.sprintf("keywords_from_%c", initial))
.define TOKEN_LABEL(token) .ident(.sprintf("keyword_%X", token))

; Also defines TOKEN_name. The name is the text, unless that has punctuation.
.macro keyword text, token, flags, name
        .ifndef INITIAL_LABEL {.strat(text, 0)}
          INITIAL_LABEL {.strat(text, 0)} = *
        .endif
        TOKEN_LABEL {token} = *
        .byte text, token
        .ifnblank flags
          .byte flags
        .endif
        .ifblank name
          .ident(.concat("TOKEN_", text)) = token
        .else
          .ident(.concat("TOKEN_", .string(name))) = token
        .endif
.endmacro

keywords:
        keyword "AND",      $80
        keyword "ABS",      $94
        keyword "ACS",      $95
        keyword "ADVAL",    $96
        keyword "ASC",      $97
        keyword "ASN",      $98
        keyword "ATN",      $99
        keyword "AUTO",     $C6, TAKES_LINES
        keyword "BGET",     $9A, WHOLE_WORD
        keyword "BPUT",     $D5, WHOLE_WORD | TAKES_VALUES
        keyword "COLOUR",   $FB, TAKES_VALUES
        keyword "CALL",     $D6, TAKES_VALUES
        keyword "CHAIN",    $D7, TAKES_VALUES
        keyword "CHR$",     $BD, , CHR_S
        keyword "CLEAR",    $D8, WHOLE_WORD
        keyword "CLOSE",    $D9, WHOLE_WORD | TAKES_VALUES
        keyword "CLG",      $DA, WHOLE_WORD
        keyword "CLS",      $DB, WHOLE_WORD
        keyword "COS",      $9B
        keyword "COUNT",    $9C, WHOLE_WORD
        keyword "DATA",     $DC, TAKES_REST
        keyword "DEG",      $9D
        keyword "DEF",      $DD
        keyword "DELETE",   $C7, TAKES_LINES
        keyword "DIV",      $81
        keyword "DIM",      $DE, TAKES_VALUES
        keyword "DRAW",     $DF, TAKES_VALUES
        keyword "ENDPROC",  $E1, WHOLE_WORD
        keyword "END",      $E0, WHOLE_WORD
        keyword "ENVELOPE", $E2, TAKES_VALUES
        keyword "ELSE",     $8B, TAKES_STATEMENT | TAKES_LINES
        keyword "EVAL",     $A0
        keyword "ERL",      $9E, WHOLE_WORD
        keyword "ERROR",    $85, TAKES_STATEMENT
        keyword "EOF",      $C5, WHOLE_WORD
        keyword "EOR",      $82
        keyword "ERR",      $9F, WHOLE_WORD
        keyword "EXP",      $A1
        keyword "EXT",      $A2, WHOLE_WORD
        keyword "FOR",      $E3, TAKES_VALUES
        keyword "FALSE",    $A3, WHOLE_WORD
        keyword "FN",       $A4, TAKES_NAME
        keyword "GOTO",     $E5, TAKES_VALUES | TAKES_LINES
        keyword "GET$",     $BE, , GET_S
        keyword "GET",      $A5
        keyword "GOSUB",    $E4, TAKES_VALUES | TAKES_LINES
        keyword "GCOL",     $E6, TAKES_VALUES
        keyword "HIMEM",    $93, WHOLE_WORD | TAKES_VALUES
        keyword "INPUT",    $E8, TAKES_VALUES
        keyword "IF",       $E7, TAKES_VALUES
        keyword "INKEY$",   $BF, , INKEY_S
        keyword "INKEY",    $A6
        keyword "INT",      $A8
        keyword "INSTR(",   $A7, , INSTR
        keyword "LIST",     $C9, TAKES_LINES
        keyword "LINE",     $86
        keyword "LOAD",     $C8, TAKES_VALUES
        keyword "LOMEM",    $92, WHOLE_WORD | TAKES_VALUES
        keyword "LOCAL",    $EA, TAKES_VALUES
        keyword "LEFT$(",   $C0, , LEFT_S
        keyword "LEN",      $A9
        keyword "LET",      $E9, TAKES_STATEMENT
        keyword "LOG",      $AB
        keyword "LN",       $AA
        keyword "MID$(",    $C1, , MID_S
        keyword "MODE",     $EB, TAKES_VALUES
        keyword "MOD",      $83
        keyword "MOVE",     $EC, TAKES_VALUES
        keyword "NEXT",     $ED, TAKES_VALUES
        keyword "NEW",      $CA, WHOLE_WORD
        keyword "NOT",      $AC
        keyword "OLD",      $CB, WHOLE_WORD
        keyword "ON",       $EE, TAKES_VALUES
        keyword "OFF",      $87
        keyword "OR",       $84
        keyword "OPENIN",   $8E
        keyword "OPENOUT",  $AE
        keyword "OPENUP",   $AD
        keyword "OSCLI",    $FF, TAKES_VALUES
        keyword "PRINT",    $F1, TAKES_VALUES
        keyword "PAGE",     $90, WHOLE_WORD | TAKES_VALUES
        keyword "PTR",      $8F, WHOLE_WORD | TAKES_VALUES
        keyword "PI",       $AF, WHOLE_WORD
        keyword "PLOT",     $F0, TAKES_VALUES
        keyword "POINT(",   $B0, , POINT
        keyword "PROC",     $F2, TAKES_VALUES | TAKES_NAME
        keyword "POS",      $B1, WHOLE_WORD
        keyword "RETURN",   $F8, WHOLE_WORD
        keyword "REPEAT",   $F5
        keyword "REPORT",   $F6, WHOLE_WORD
        keyword "READ",     $F3, TAKES_VALUES
        keyword "REM",      $F4, TAKES_REST
        keyword "RUN",      $F9, WHOLE_WORD
        keyword "RAD",      $B2
        keyword "RESTORE",  $F7, TAKES_VALUES | TAKES_LINES
        keyword "RIGHT$(",  $C2, , RIGHT_S
        keyword "RND",      $B3, WHOLE_WORD
        keyword "RENUMBER", $CC, TAKES_LINES
        keyword "STEP",     $88
        keyword "SAVE",     $CD, TAKES_VALUES
        keyword "SGN",      $B4
        keyword "SIN",      $B5
        keyword "SQR",      $B6
        keyword "SPC",      $89
        keyword "STR$",     $C3, , STR_S
        keyword "STRING$(", $C4, , STRING_S
        keyword "SOUND",    $D4, TAKES_VALUES
        keyword "STOP",     $FA, WHOLE_WORD
        keyword "TAN",      $B7
        keyword "THEN",     $8C, TAKES_STATEMENT | TAKES_LINES
        keyword "TO",       $B8
        keyword "TAB(",     $8A, , TAB
        keyword "TRACE",    $FC, TAKES_VALUES | TAKES_LINES
        keyword "TIME",     $91, WHOLE_WORD | TAKES_VALUES
        keyword "TRUE",     $B9, WHOLE_WORD
        keyword "UNTIL",    $FD, TAKES_VALUES
        keyword "USR",      $BA
        keyword "VDU",      $EF, TAKES_VALUES
        keyword "VAL",      $BB
        keyword "VPOS",     $BC, WHOLE_WORD
        keyword "WIDTH",    $FE, TAKES_VALUES
        .byte 0                 ; no initial, so a search stops here
