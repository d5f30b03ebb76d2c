; The loop that runs statements.
;
; A statement's routine is called with the cursor just past its token, and
; returns with the cursor at the end of a statement: its own, or wherever it
; has gone to. One that leaves the cursor at the start of a statement goes to
; continue_here instead.

; RUN.
statement_run:
        jsr find_top
        jsr clear_variables
        jsr statement_error_off
        lda page
        jsr cursor_to_page
        ldx #$FF
        txs
        bne run_statement

error_escape:
        fail 17, "Escape"

; Drop a statement's return address, and run on from the cursor.
continue_here:
        pla
        pla
        jmp run_statement

at_end_of_line:
        sty offset
        jsr next_line
        jmp run_statement

; Run statements from the cursor on. Never returns.
finish_statement:
        ldy offset
        lda (cursor),y
        cmp #':'
        beq :+
        jsr end_of_statement
run_statement:
        ldy offset
        dey
:       bit escape_flag
        bmi error_escape
        loop
          iny
          lda (cursor),y
          cmp #':'
          again eq
          cmp #' '
        until ne
        cmp #CR
        beq at_end_of_line
        tax
        tya
        jsr mark_statement_at
        txa
        cmp #FIRST_STATEMENT
        if cs
          inc offset
          jsr execute_token
          jmp finish_statement
        endif
        jsr wordless_statement
        jmp finish_statement

; A statement with no keyword. In: A = its first character, Y = offset.
wordless_statement:
        cmp #'='
        goto eq, statement_result
        cmp #TOKEN_ELSE
        beq ignore_rest
        cmp #'['
        if eq
          inc offset
          pla
          pla
          jmp assemble
        endif
        cmp #'*'
        if eq
          iny
          tya
          jsr mark_statement_at
          ldx cursor
          ldy cursor + 1
          jsr OSCLI
ignore_rest:
          jmp skip_to_line_end
        endif
        fall_into statement_let

; LET.
statement_let:
        jsr variable
        goto cs, error_syntax
        php
        jsr expect_equals
        plp
        if eq
          jsr add_variable
        endif
        jsr expression_keeping_target
        jsr end_of_statement
        jmp store_value

; With the cursor at a CR, move to the text of the next line. At the end of the
; program, or of a typed line, return to the prompt.
next_line:
        lda cursor + 1
        cmp #>line_buffer
        beq back_to_prompt
        jsr mark_statement
        iny
        lda (cursor),y
        bmi back_to_prompt
        ldx #LINE_HEADER
        stx offset
        ldx tracing
        return eq
        tax
        iny
        lda (cursor),y
        jsr return_word
        compare_words integer, trace_limit
        return cs
        lda #'['
        jsr print_char
        jsr print_whole_number
        lda #']'
        jsr print_char
        jmp print_space

; END.
statement_end:
        jsr find_top
back_to_prompt:
        jmp prompt

; TRACE ON, TRACE OFF, or TRACE and the line to trace below.
statement_trace:
        lda #TOKEN_OFF
        jsr accept
        if eq
          lda #0
          beq :+
        endif
        jsr return_true
        lda #TOKEN_ON
        jsr accept
        if ne
          jsr read_destination
        endif
        copy_word trace_limit, integer
        lda #$FF
:       sta tracing
        rts

; OSCLI.
statement_oscli:
        jsr last_string
        jmp OSCLI

; Read a string that ends the statement. Out: as terminate_string.
last_string:
        jsr string_expression
        jsr end_of_statement
        jmp terminate_string
