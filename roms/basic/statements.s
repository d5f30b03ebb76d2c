; The loop that runs statements.
;
; A statement's routine is called with the cursor just past its token, and
; returns with the cursor at the end of a statement: its own, or wherever it
; has gone to. One that leaves the cursor at the start of a statement ends
; with continue_here instead.

; Drop the statement's return address, and run on from the cursor.
.macro continue_here
        pla
        pla
        jmp run_statement
.endmacro

; RUN.
statement_run:
        jsr clear_variables
        jsr statement_error_off
        lda page
        jsr cursor_to_page
        ldx #$FF
        txs
        bne run_statement

; Run statements from the end of one. Never returns.
finish_statement:
        jsr end_of_statement
        fall_into run_statement

; Run statements from the start of one. Never returns.
run_statement:
        ldy offset
        dey
run_after:                      ; from just after offset Y
        loop
          iny
          lda (cursor),y
          cmp #':'
          again eq
          cmp #' '
        until ne
        cmp #CR
        if eq
          sty offset
          jsr next_line
          jmp run_statement
        endif
        tax
        tya
        jsr mark_statement_at
        txa
        cmp #FIRST_STATEMENT
        bcc wordless_statement
        inc offset
        jsr execute_statement
        jmp finish_statement

; LET.
statement_let:
        pla
        pla
        jsr variable
        bcc assignment
        jmp error_syntax

; A statement with no keyword. In: A = its first character, Y = offset.
wordless_statement:
        jsr variable_from
        bcs symbol_statement
assignment:                     ; with Z from `variable`
        php
        jsr expect_equals
        plp
        if eq
          jsr add_variable
        endif
        jsr expression_keeping_target
        jsr end_of_statement
        jsr store_value
        jmp run_statement

; A statement that begins with =, [, * or ELSE.
symbol_statement:
        jsr next_char
        cmp #'='
        goto eq, statement_result
        cmp #'['
        goto eq, assemble
        cmp #TOKEN_ELSE
        if ne
          cmp #'*'
          goto ne, error_syntax
          jsr check_escape      ; before the command, and not after it
          jsr mark_statement
          ldx cursor
          tay
          jsr OSCLI
        endif
        jmp ignore_rest

; REM, DATA and DEF.
statement_remark:
        pla
        pla
ignore_rest:
        jsr skip_to_line_end
        jmp run_statement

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
          sta tracing
          rts
        endif
        jsr return_true
        lda #TOKEN_ON
        jsr accept
        if ne
          jsr read_destination
        endif
        copy_word trace_limit, integer
        lda #$FF
        sta tracing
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
