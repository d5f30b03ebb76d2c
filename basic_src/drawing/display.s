; Takes the screen and the keys for the game, and gives them back.

OSWRCH = $FFEE
OSBYTE = $FFF4
BRKV   = $0202
HIMEM  = $06                    ; BASIC's

SET_CURSOR_KEYS  = 4
SET_REPEAT_DELAY = 11
RESET_REPEAT     = 12
SET_ESCAPE_KEY   = 229

MODE_7_SCREEN = $7C00
BASIC_SCRAP   = $0500           ; three pages that hold nothing between statements, outside loops
COMMAND_BYTES = 4
PADDING_BYTES = 6               ; VDU 23 takes ten in all, and a spare zero does nothing

; Back to MODE 7 and ordinary keys, with errors left to BASIC again.
; Destroys A, X, Y.
close_display:
        .assert * = CLOSE_DISPLAY, error
        lda basic_brkv
        sta BRKV
        lda basic_brkv+1
        sta BRKV+1
        lda #22
        jsr OSWRCH
        lda #7
        jsr OSWRCH
        lda #>MODE_7_SCREEN
        sta HIMEM+1
        ldx #<MODE_7_SCREEN
        stx HIMEM
        lda #RESET_REPEAT
        fall_into set_keys

; In: X 1 to make Escape and the cursor keys ordinary keys, or 0; A an OSBYTE to call with X 0.
; Destroys A, X, Y.
set_keys:
        stx count
        ldx #0
        jsr OSBYTE
        lda #SET_CURSOR_KEYS
        jsr switch_key
        lda #SET_ESCAPE_KEY
switch_key:
        ldx count
        ldy #0
        jmp OSBYTE

; Set up the short MODE 1 and the keys, and see that any error puts them back. This catches
; "No room" and STOP too, which ON ERROR cannot.
; Call it outside any loop or procedure. Destroys A, X, Y, and BASIC's variables.
open_display:
        .assert * = OPEN_DISPLAY, error
        ldx #0
        loop                    ; MODE 1 would wipe the art that lies in the hidden rows
          .repeat 3, page
            lda HIDDEN_MEMORY + page * $100,x
            sta BASIC_SCRAP + page * $100,x
          .endrepeat
          inx
        until eq
        loop
          ldy #COMMAND_BYTES + PADDING_BYTES
          loop
            lda #0
            cpy #PADDING_BYTES + 1
            if cs
              lda screen_commands,x
              inx
            endif
            jsr OSWRCH
            dey
          until eq
          cpx #screen_commands_end - screen_commands
        until eq
        loop
          .repeat 3, page
            lda BASIC_SCRAP + page * $100,y
            sta HIDDEN_MEMORY + page * $100,y
          .endrepeat
          iny
        until eq

        lda BRKV+1
        cmp #>on_error
        if ne                   ; a changed game may have ended without closing
          sta basic_brkv+1
          lda BRKV
          sta basic_brkv
          lda #<on_error
          sta BRKV
          lda #>on_error
          sta BRKV+1
        endif
        ldx #1
        lda #SET_REPEAT_DELAY   ; none, so that a key held down does not bet twice
        bne set_keys

on_error:
        jsr close_display
        jmp (BRKV)

screen_commands:
        .byte 22, 1, 0, 0                       ; MODE 1
        .byte 19, 2, 2, 0                       ; green for yellow
        .byte 23, 1, 0, 0                       ; no cursor
        .byte 23, 0, 6, ROWS                    ; tell the CRTC how many rows there are,
        .byte 23, 0, 7, 33                      ; where to centre them,
        .byte 23, 0, 12, >(SCREEN / 8)          ; and where they start
        .byte 23, 0, 13, <(SCREEN / 8)
screen_commands_end:
