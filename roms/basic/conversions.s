; Between numbers and strings: STR$, VAL and EVAL.

; STR$.
function_str:
        lda #'~'
        jsr accept
        php
        jsr numeric_factor
        plp
        beq format_hex
        lda print_format + 3
        bne format_decimal
        jsr to_real
        fall_into format_plainly

; Turn `real` into a string, without regard to @%.
format_plainly:
        lda #0
        tax
        beq format_real

; Turn the value of the last expression into a string, as @% says.
format_decimal:
        jsr to_real
        lda print_format + 2
        ldx print_format + 1
format_real:
        jsr number_format
        ldx string_length
        jmp return_string

; Turn the value of the last expression into hexadecimal digits.
format_hex:
        jsr to_integer
        ldx #0
        loop                    ; stack the digits, lowest first
          lda integer
          and #$0F
          pha
          inx
          ldy #4
          loop
            lsr integer + 3
            ror integer + 2
            ror integer + 1
            ror integer
            dey
          until eq
          jsr test_integer
        until eq
        jsr return_string
        loop
          pla
          cmp #10
          if cs
            adc #'A' - '9' - 2
          endif
          adc #'0'
          sta string_buffer,y
          iny
          dex
        until eq
        rts

; Put a CR after the string. Out: X (low) and Y (high) = its address. Keeps A.
terminate_string:
        pha
        ldx string_length
        lda #CR
        sta string_buffer,x
        pla
        ldx #<string_buffer
        ldy #>string_buffer
        rts

; VAL.
function_val:
        jsr terminate_string
        stx real_pointer
        sty real_pointer + 1
        ldy #$FF
        loop
          iny
          lda string_buffer,y
          cmp #' '
        until ne
        pha
        cmp #'-'
        beq :+
        cmp #'+'
        if eq
:         loop
            iny
            lda string_buffer,y
            cmp #' '
          until ne
        endif
        jsr number_read
        jsr return_number
        pla
        cmp #'-'
        goto eq, negate
        rts

; EVAL. The tokenised text waits on the stack while it is read.
function_eval:
        lda offset
        pha
        push_word cursor
        jsr terminate_string
        tya
        jsr cursor_to_page
        lda #MID_STATEMENT
        jsr tokenise
        dex
        stx string_length
        lda #CR
        jsr push_byte
        jsr push_string
        jsr pop_byte
        pha
        ldy stack
        lda stack + 1
        jsr set_cursor
        jsr expression
        pla
        jsr shrink_stack
        jsr pop_byte
        pull_word cursor
        pla
        sta offset
        rts
