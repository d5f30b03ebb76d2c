; IF, GOTO, GOSUB, RETURN and ON.

; IF, with its condition read.
statement_if:
        lda integer
        if eq
          jsr test_integer
        endif
        if eq
          lda #TOKEN_ELSE
          jsr skip_to
          cmp #CR
          beq run_branch
          bne take_branch
        endif
        jsr peek_char
        cmp #TOKEN_THEN
        bne run_branch
        fall_into take_branch

; With the cursor at THEN or ELSE, do what follows: statements, or a line number.
take_branch:
        inc offset
        jsr read_line_number
        if cs
          jsr need_line
          jmp cursor_to_line
        endif
run_branch:
        continue_here

; Read a line number or an expression into `integer`.
read_destination:
        jsr read_line_number
        return cs
        jmp integer_expression

; Read a destination, and point program_line at it.
find_destination:
        jsr read_destination
        fall_into need_line

; Point program_line at line `integer`, or fail.
need_line:
        jsr find_line
        return eq
        fail 41, "No such line"

; GOTO.
statement_goto:
        jsr find_destination
        jsr end_of_statement
        jmp cursor_to_line

; GOSUB.
statement_gosub:
        jsr find_destination
        jsr end_of_statement
        fall_into call_line

; Remember the place reached, and go to program_line.
call_line:
        ldx gosub_depth
        cpx #GOSUB_LIMIT
        if cs
          fail 37, {"Too many ", TOKEN_GOSUB, "s"}
        endif
        inc gosub_depth
        jsr mark_statement
        sta gosub_stack + GOSUB_LIMIT,x
        lda cursor
        sta gosub_stack,x
        jmp cursor_to_line

; RETURN.
statement_return:
        ldx gosub_depth
        if eq
          fail 38, {"No ", TOKEN_GOSUB}
        endif
        dec gosub_depth
        ldy gosub_stack - 1,x
        lda gosub_stack + GOSUB_LIMIT - 1,x
        jmp set_cursor

; ON GOTO, ON GOSUB and ON ERROR.
statement_on:
        jsr peek_char
        cmp #TOKEN_ERROR
        goto eq, statement_on_error
        jsr integer_expression
        jsr next_char
        cmp #TOKEN_GOTO
        if ne
          cmp #TOKEN_GOSUB
          if ne
            fail 39, {TOKEN_ON, " syntax"}
          endif
        endif
        pha
        lda integer + 1
        ora integer + 2
        ora integer + 3
        bne out_of_choices
        ldx integer
        loop                    ; 0 runs off the end, like any choice too large
          dex
          exit eq
          loop
            jsr at_end_of_statement
            beq out_of_choices
            inc offset
            cmp #','
          until eq
        endloop eq
        jsr find_destination
        pla
        cmp #TOKEN_GOTO
        goto eq, cursor_to_line
        lda #':'
        jsr skip_to
        jmp call_line

; ON has too few choices: do what follows ELSE, or fail.
out_of_choices:
        pla
        lda #TOKEN_ELSE
        jsr skip_to
        cmp #CR
        goto ne, take_branch
        fail 40, {TOKEN_ON, " range"}
