; INPUT, READ and RESTORE. Each turns the cursor to its data, and back to
; `statement` afterwards.

; Bits of INPUT's state, which it keeps on the hardware stack.
WHOLE_LINES     = $80           ; INPUT LINE
ASK             = $40           ; show a ? before the next line is read

; INPUT.
statement_input:
        lda #'#'
        jsr accept
        goto eq, input_from_file
        ldx #ASK
        lda #TOKEN_LINE
        jsr accept
        if eq
          ldx #ASK | WHOLE_LINES
        endif
        txa
        pha
        lda #0
        pha                     ; the offset of an answer typed ahead, or 0
        loop
          jsr at_end_of_statement
          exit eq
          cmp #','
          beq :+
          cmp #';'
          if eq
:           inc offset
            jsr ask_next_time
            again
          endif
          jsr print_prompt
          if cs
            pla
            pla
            and #WHOLE_LINES
            pha
            lda #0
            pha
            again eq
          endif
          jsr assignable
          exit cs
          pla
          tax
          pla
          pha
          jsr input_variable
          pha
          jsr ask_next_time
        endloop
        pla
        pla
        rts

; Set ASK in the state of the INPUT that called.
ask_next_time:
        tsx
        lda hardware_stack + 4,x
        ora #ASK
        sta hardware_stack + 4,x
        rts

; If a string, ', TAB( or SPC is next, print it. Out: C set if so.
print_prompt:
        jsr next_char
        cmp #'"'
        if eq
          jsr string_constant
          jsr print_string
          sec
          rts
        endif
        jsr print_layout
        if cc
          dec offset
        endif
        rts

; Give the target its answer.
;   In:  A = INPUT's state, X = the offset of an answer typed ahead, or 0
;   Out: A = likewise for the next
input_variable:
        sta input_state
        lda offset
        pha
        lda #>string_buffer
        jsr cursor_to_page
        stx offset
        txa
        if eq
          bit input_state
          if vs
            lda #'?'
            jsr print_char
          endif
          lda #>string_buffer
          jsr read_line
        endif
        bit input_state
        if mi
          jsr skip_to_line_end
          sty string_length
          lda #TYPE_STRING
          sta type
        else eq
          jsr read_item
        endif
        jsr skip_item
        iny
        cmp #CR
        if eq
          ldy #0
        endif
        pla
        jsr return_to_statement
        tya
        pha
        bit target_kind
        if pl
          jsr function_val
        endif
        jsr store_value
        pla
        rts

; Read an item of data as a string: quoted, or as far as a comma.
read_item:
        jsr peek_char
        cmp #'"'
        goto eq, string_constant
        ldx #0
        loop
          lda (cursor),y
          cmp #','
          exit eq
          cmp #CR
          exit eq
          sta string_buffer,x
          inx
          iny
        endloop ne
        jmp return_text

; Move to the comma or CR that ends the item. Out: as skip_to.
skip_item:
        lda #','
        jmp skip_to

; Turn the cursor back to offset A of the statement. Keeps Y.
return_to_statement:
        sta offset
        copy_word cursor, statement
        rts

; READ.
statement_read:
        loop
          jsr assignable
          if cc
            lda offset
            pha
            jsr find_data
            bit target_kind
            if mi
              jsr read_item
              jsr store_value
            else
              jsr assign_expression
            endif
            jsr skip_item
            tya
            clc
            adc cursor
            sta data_cursor
            lda cursor + 1
            adc #0
            sta data_cursor + 1
            pla
            jsr return_to_statement
          endif
          jsr accept_comma
        while eq
        rts

; Put the cursor at the next item of DATA.
find_data:
        ldy data_cursor
        sty program_line
        lda data_cursor + 1
        sta program_line + 1
        jsr set_cursor
        jsr accept_comma
        return eq
        ldy #1
        lda (program_line),y
        loop
          if mi
            fail 42, {"Out of ", TOKEN_DATA}
          endif
          jsr first_char_of_line
          cmp #TOKEN_DATA
          return eq
          jsr step_line
        endloop

; RESTORE.
statement_restore:
        jsr at_end_of_statement
        goto eq, restore_data
        jsr find_destination
        copy_word data_cursor, program_line
        rts
