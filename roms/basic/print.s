; PRINT, and all output that COUNT and WIDTH apply to.

APOSTROPHE = 39

; PRINT.
statement_print:
        lda #'#'
        jsr accept
        goto eq, print_to_file
start_column:
        lda print_format
start_field:
        sta field_width
        lsr print_hex
        loop
          jsr at_end_of_statement
          beq print_newline
          inc offset
          cmp #';'
          if eq
            jsr at_end_of_statement
            return eq
            lda #0
            beq start_field
          endif
          cmp #','
          beq next_column
          cmp #'~'
          if eq
            ror print_hex       ; C is set
            again mi
          endif
          jsr print_layout
          again cs
          dec offset
          .assert print_hex = field_width + 1, error
          push_word field_width
          jsr expression
          tax
          pull_word field_width
          txa
          if ne
            bit print_hex
            if mi
              jsr format_hex
            else
              jsr format_decimal
            endif
            lda field_width
          endif
          jsr print_padded
        endloop

; A comma in PRINT: pad to the next multiple of the field width.
next_column:
        lda print_format
        beq start_field
        lda count
        sec
        loop
          beq start_column
          sbc print_format
        while cs
        eor #$FF
        tax
        inx
        jsr print_spaces
        jmp start_column

; Start a new line. Keeps X and Y.
print_newline:
        jsr OSNEWL
        fall_into reset_count

; Make COUNT zero. Keeps X and Y.
reset_count:
        lda #0
        sta count
        rts

; If the character just read, in A, is ', TAB( or SPC, obey it. Out: C set if it was.
print_layout:
        cmp #APOSTROPHE
        if eq
          jsr print_newline
          sec
          rts
        endif
        cmp #TOKEN_SPC
        if eq
          jsr integer_factor
          ldx integer
          jmp print_spaces
        endif
        cmp #TOKEN_TAB
        clc
        return ne
        jsr integer_expression
        lda #')'
        jsr accept
        if ne
          jsr expect_comma
          lda integer
          pha
          jsr integer_expression
          jsr expect_close
          lda #VDU_TAB
          jsr OSWRCH
          pla
          jsr OSWRCH
          jsr send_integer
          sec
          rts
        endif
        lda integer
        cmp count
        if cc
          jsr print_newline
        endif
        lda integer
        sec
        sbc count
        tax
        fall_into print_spaces

; Print X spaces. Out: C set. Keeps Y.
print_spaces:
        txa
        if ne
          loop
            jsr print_space
            dex
          until eq
        endif
        sec
        rts

; Print the string, right-aligned in A columns.
print_padded:
        sec
        sbc string_length
        if cs
          tax
          jsr print_spaces
        endif
        fall_into print_string

; Print the string. Keeps Y.
print_string:
        ldx #0
        loop
          cpx string_length
          return eq
          lda string_buffer,x
          jsr print_char
          inx
        endloop ne

; Print a space. Keeps X and Y.
print_space:
        lda #' '
        fall_into print_char

; Print the character in A, minding COUNT and WIDTH. Keeps X and Y.
print_char:
        cmp #CR
        if eq
          jsr OSWRCH
          jmp reset_count
        endif
        pha
        lda width
        cmp count
        if cc
          jsr print_newline
        endif
        pla
        inc count
        jmp OSWRCH

; WIDTH.
statement_width:
        jsr end_of_statement
        ldx integer
        dex
        stx width
        rts
