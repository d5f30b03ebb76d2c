; Turning typed text into tokens, and tokens back into text.
;
; The tokeniser's text is in a page of its own, so it steps the cursor's low
; byte and reads with Y from 0. X counts the bytes written.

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

; Find the keyword at the cursor, whole or cut short by a full stop.
;   Out: C set if there is one: A = token, Y = length as typed, keyword_flags. Keeps X
match_keyword:
        jsr first_keyword
        loop
          loop
            iny
            lda (pointer),y
            bmi keyword_matches
            cmp (cursor),y
          until ne
          tya
          if ne
            lda (cursor),y
            iny
            cmp #'.'
            beq keyword_matches
          endif
          jsr next_keyword
        until cs
no_keyword:
        clc
        rts
keyword_matches:
        tya
        pha
        jsr next_keyword
        pla
        tay
        lda (cursor),y
        jsr is_name_char
        if cs
          lda keyword_flags
          .assert WHOLE_WORD = 1, error
          lsr
          bcs no_keyword
        endif
        lda scratch
        sec
        rts

; Point `pointer` at the first keyword. Out: Y = $FF. Keeps X.
first_keyword:
        set_word pointer, keywords
        ldy #$FF
        rts

; Step `pointer` over a keyword.
;   Out: scratch = its token, keyword_flags, C set if it was the last, Y = $FF. Keeps X
next_keyword:
        ldy #0
        sty keyword_flags
        loop
          iny
          lda (pointer),y
        until mi
        sta scratch
        iny
        lda (pointer),y
        cmp #KEYWORD_FLAGS_LIMIT
        if cc
          sta keyword_flags
          iny
        endif
        tya
        jsr advance_pointer
        ldy #$FF
        lda scratch
        eor #TOKEN_WIDTH ^ $FF
        cmp #$FF
        rts

; Print A, spelling it out if it is a token. Keeps X and Y.
print_token:
        cmp #TOKEN_AND
        goto cc, print_char
        cmp #TOKEN_PTR + ASSIGNMENT_FORM
        if cs
          cmp #TOKEN_HIMEM + ASSIGNMENT_FORM + 1
          if cc
            sbc #ASSIGNMENT_FORM - 1
          endif
        endif
        sta tokeniser_state
        tya
        pha
        jsr first_keyword
        loop
          copy_word name, pointer
          jsr next_keyword
          lda scratch
          eor tokeniser_state
          exit eq
          bcs :++
        endloop cc
:       iny
        lda (name),y
        bmi :+
        jsr print_char
        jmp :-
:       pla
        tay
        rts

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
        rts

; Read the digits at the cursor as a line number.
;   Out: integer, Y = how many digits, C set if it is over 32767
read_digits:
        jsr return_false
        ldy #0
        loop
          lda (cursor),y
          jsr is_digit
          exit cc
          pha
          copy_word product, integer
          pla
          and #$0F
          jsr return_byte
          stx product + 2
          stx product + 3
          lda #10
          jsr multiply_add_byte
          lda integer + 1
          asl
          lda integer + 2
          adc #$FF
          exit cs
          iny
        endloop ne
        rts

; A line number within a line is three bytes from &40 to &7F, so that it can
; be taken for neither a token nor a CR. The first holds the top two bits of
; each of the others.
LINE_NUMBER_MASK = $54

; Encode `integer` as a line number, last byte first in `operand`. Keeps X.
encode_line_number:
        lda #0
        sta operand + 2
        ldy #1
        loop
          lda integer,y
          pha
          and #$C0
          ora operand + 2
          lsr
          lsr
          sta operand + 2
          pla
          and #$3F
          ora #$40
          pha
          dey
        until mi
        pla
        sta operand + 1
        pla
        sta operand
        lda operand + 2
        eor #LINE_NUMBER_MASK
        sta operand + 2
        rts

; Read an encoded line number, if one is next.
;   Out: C set and `integer` if so; else A = the next character
read_line_number:
        jsr peek_char
        cmp #TOKEN_LINE_NUMBER
        clc
        return ne
        iny
        lda (cursor),y
        eor #LINE_NUMBER_MASK
        ldx #$FE
        loop
          asl
          asl
          pha
          eor #$40
          and #$C0
          iny
          eor (cursor),y
          sta integer + 2,x
          pla
          inx
        until eq
        iny
        sty offset
        sec
        rts
