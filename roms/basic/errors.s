; Catching and reporting errors. Most are raised where they are found; those
; that the reals and the assembler raise are here.

; Where BRK leads: note the line, abandon all loops and calls, and run the handler.
catch_error:
        ldx #$FF
        txs
        stx assembler_options
        inx
        stx tracing
        lda #BYTE_VDU_QUEUE     ; forget a half-sent VDU command
        jsr osbyte_with_zero
        lda #BYTE_ACKNOWLEDGE_ESCAPE
        jsr OSBYTE
        jsr find_error_line
        ldy #0
        lda (error_pointer),y
        if eq                   ; error 0 cannot be trapped
          jsr statement_error_off
        endif
        jsr reset_stacks
        ldy error_handler
        lda error_handler + 1
        jsr set_cursor
        jmp run_statement

; Set ERL to the line that `statement` is in, or 0. It goes by the CRs, because
; programs guard against LIST by spoiling their lines' lengths.
find_error_line:
        jsr first_line
        ldy #0
        sty error_line
        sty error_line + 1
        loop
          compare_words statement, program_line
          return cc
          jsr get_line_number
          cpx #END_OF_PROGRAM
          return eq
          sta error_line
          stx error_line + 1
          lda #CR
          ldy #LINE_HEADER - 1
          loop
            iny
            return eq
            cmp (program_line),y
          until eq
          tya
          jsr step_line_by
        endloop

; ON ERROR, with the cursor at ERROR.
statement_on_error:
        inc offset
        lda #TOKEN_OFF
        jsr accept
        if ne
          jsr check_escape
          jsr mark_statement
          copy_word error_handler, cursor
          jmp skip_to_line_end
        endif
        fall_into statement_error_off

; ON ERROR OFF.
statement_error_off:
        set_word error_handler, default_handler
        rts

; The BASIC that runs when no ON ERROR is in force.
default_handler:
        .byte TOKEN_REPORT, ':', TOKEN_IF, TOKEN_ERL, "=0", TOKEN_PRINT, ':', TOKEN_END
        .byte TOKEN_ELSE, TOKEN_PRINT, '"', " at line ", '"', ';', TOKEN_ERL, ':', TOKEN_END, CR

; REPORT.
statement_report:
        jsr print_newline
        ldy #1
        loop
          lda (error_pointer),y
          exit eq
          jsr print_token
          iny
        while ne
        rts

; ERR.
function_err:
        ldy #0
        lda (error_pointer),y
        jmp return_byte

; A run of errors, each ended by the BRK that starts the next.
.macro listed_error label, number, text
label:  brk
        .byte number, text
.endmacro

        listed_error statement_stop,         0, TOKEN_STOP
        listed_error error_out_of_range,     1, "Out of range"
        listed_error error_byte,             2, "Byte"
        listed_error error_index,            3, "Index"
        listed_error error_division_by_zero, 18, "Division by zero"
        listed_error error_too_big,          20, "Too big"
        listed_error error_negative_root,    21, "-ve root"
        listed_error error_log_range,        22, "Log range"
        listed_error error_accuracy_lost,    23, "Accuracy lost"
        listed_error error_exp_range,        24, "Exp range"
        .byte 0
