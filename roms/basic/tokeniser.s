; Turning typed text into tokens.
;
; The tokeniser steps the cursor itself, and reads with Y from 0. X counts the
; bytes written. Listings come through here too, and their lines can pass a page.

MID_STATEMENT           = $80   ; bits of tokeniser_state
MAY_BE_LINE_NUMBER      = $40

; Tokenise the line at the cursor into string_buffer, CR and all.
;   In:  A = the state to begin in
;   Out: X = the length with the CR
tokenise:
        ldx #0
set_tokeniser_state:
        sta tokeniser_state
tokenise_next:
        jsr this_char
        cmp #'A'
        goto cs, tokenise_word
        jsr is_digit
        bcs tokenise_number
        jsr copy_char
        cmp #CR
        return eq
        cmp #' '
        beq tokenise_next
        cmp #','
        beq tokenise_next
        cmp #'.'
        beq copy_number
        cmp #':'
        beq at_statement_start
        cmp #'&'
        if eq
          loop
            jsr this_char
            jsr hex_digit
            bcc tokenise_next
            jsr copy_char
          endloop ne
        endif
        cmp #'"'
        if eq
          loop
            jsr copy_char
            cmp #'"'
            beq tokenise_next
            cmp #CR
          until eq
          rts
        endif
        cmp #'*'
        bne in_mid_statement
        bit tokeniser_state
        bmi in_mid_statement
copy_rest:
        loop
          jsr copy_char
          cmp #CR
        until eq
        rts

at_statement_start:
        lda #0
        skip_two_bytes
in_mid_statement:
        lda #MID_STATEMENT
        jmp set_tokeniser_state

; A number: encoded if it may be a line number and is small enough.
tokenise_number:
        bit tokeniser_state
        bvc copy_number
        stx scratch
        jsr read_digits
        ldx scratch
        bcs copy_number
        tya
        jsr skip_text
        lda #TOKEN_LINE_NUMBER
        jsr put_char
        jsr encode_line_number
        ldy #2
        loop
          lda operand,y
          jsr put_char
          dey
        until mi
        bmi tokenise_again

; Copy digits and points.
copy_number:
        loop
          jsr this_char
          cmp #'.'
          if ne
            jsr is_digit
            bcc in_mid_statement
          endif
          jsr copy_char
        endloop ne

; A keyword, or else a name or a symbol from the top of the character set.
tokenise_word:
        jsr is_name_char
        if cc
          jsr copy_char
          bne in_mid_statement
        endif
        jsr match_keyword
        if cc
          jsr copy_name
          bcc in_mid_statement
        endif
        pha
        tya
        jsr skip_text
        pla
        bit tokeniser_state
        if pl
          cmp #TOKEN_PTR
          if cs
            cmp #TOKEN_HIMEM + 1
            if cc
              adc #ASSIGNMENT_FORM
            endif
          endif
        endif
        jsr put_char
        lda keyword_flags
        and #TAKES_REST
        if ne
          cmp #TAKES_REST
          beq copy_rest
          and #TAKES_VALUES
          if ne
            lda #MID_STATEMENT
          endif
          sta tokeniser_state
        endif
        lda keyword_flags
        cmp #TAKES_NAME
        if cs
          jsr copy_name
        else cc
          and #TAKES_LINES
          if ne
            lda #MAY_BE_LINE_NUMBER
            ora tokeniser_state
            sta tokeniser_state
          endif
        endif
tokenise_again:
        jmp tokenise_next

; Copy letters and digits. Out: C clear.
copy_name:
        loop
          jsr this_char
          jsr is_name_char
          return cc
          jsr copy_char
        endloop ne

; Out: A = the character at the cursor, Y = 0.
this_char:
        ldy #0
        lda (cursor),y
        rts

; Copy one character. Out: A = it, Z clear.
copy_char:
        jsr this_char
        inc cursor
        if eq
          inc cursor + 1
        endif
        fall_into put_char

; Write A to the tokenised line. Out: Z clear. Keeps A and Y.
put_char:
        sta string_buffer,x
        inx
        return ne
        cmp #CR
        return eq
error_line_space:
        fail 0, {TOKEN_LINE, " space"}

; Step the cursor over A characters.
skip_text:
        clc
        adc cursor
        sta cursor
        if cs
          inc cursor + 1
        endif
        rts
