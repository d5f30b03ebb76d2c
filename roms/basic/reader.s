; Reading the text at the cursor. All of these keep X.

past_space:
        inc offset
        fall_into peek_char

; Skip spaces. Out: A = the next character, still unread; Y = offset.
peek_char:
        ldy offset
        lda (cursor),y
        cmp #' '
        beq past_space
        rts

; Skip spaces and read a character. Out: A = it, Y = its offset.
next_char:
        loop
          ldy offset
          inc offset
          lda (cursor),y
          cmp #' '
        until ne
        rts

; Read a comma, if one is next. Out: as accept.
accept_comma:
        lda #','
        fall_into accept

; Read the character in A, if it is next. Out: Z set if it was; A = what was next.
accept:
        sta scratch
        jsr peek_char
        cmp scratch
        if eq
          inc offset
          cmp scratch
        endif
        rts

; Read a comma, or fail.
expect_comma:
        jsr next_char
        cmp #','
        return eq
        fail 5, "Missing ,"

; Read a closing bracket, or fail.
expect_close:
        jsr next_char
        cmp #')'
        return eq
        fail 27, "Missing )"

; Read an equals sign, or fail.
expect_equals:
        jsr next_char
        cmp #'='
        return eq
        fail 4, "Mistake"

; Out: Z set if the statement ends here; A = the next character, still unread.
at_end_of_statement:
        jsr peek_char
        cmp #':'
        if ne
          cmp #CR
          if ne
            cmp #TOKEN_ELSE
          endif
        endif
        rts

; Fail unless the statement ends here, or if Escape has been pressed.
;   Out: A = the character that ends it
end_of_statement:
        jsr at_end_of_statement
        bne error_syntax
        fall_into check_escape

; Fail if Escape has been pressed. Keeps A.
check_escape:
        ldy escape_flag
        bmi error_escape
        rts
error_syntax:
        fail 16, "Syntax error"
error_escape:
        fail 17, "Escape"

; Move to the CR at the end of the line. Out: Y = offset.
skip_to_line_end:
        lda #CR
        fall_into skip_to

; Move to the next character A, or else to the end of the line.
;   Out: A = the character there, Y = offset
skip_to:
        sta scratch
        ldy offset
        dey
        loop
          iny
          lda (cursor),y
          cmp scratch
          exit eq
          cmp #CR
        until eq
        sty offset
        rts

; Make the place reached the start of the statement. Out: Y = offset = 0, A = its high byte.
mark_statement:
        lda offset
        fall_into mark_statement_at

; Likewise, for the place at offset A.
mark_statement_at:
        clc
        adc cursor
        sta cursor
        sta statement
        lda cursor + 1
        adc #0
        sta cursor + 1
        sta statement + 1
        ldy #0
        sty offset
        rts

; Out: C set if A may be part of a name. Keeps A and Y.
is_name_char:
        cmp #'_'
        if cs
          cmp #'z' + 1
          bcs not_in_class
          sec
          rts
        endif
        cmp #'Z' + 1
        bcs not_in_class
        cmp #'A'
        return cs
        fall_into is_digit

; Out: C set if A is a digit. Keeps A and Y.
is_digit:
        cmp #'9' + 1
        bcs not_in_class
        cmp #'0'
        rts
not_in_class:
        clc
        rts

; Out: C set if A is a hexadecimal digit, with its value in A's low four bits. Keeps Y.
hex_digit:
        cmp #'A'
        bcc is_digit
        cmp #'F' + 1
        bcs not_in_class
        sbc #'A' - 10 - 1       ; C is clear
        rts
