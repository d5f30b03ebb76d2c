; Storing and listing the code in string_buffer.

; Copy the code to P% or O%, and move them on.
store_code:
        ldx #<code_address
        jsr advance_address
        lda assembler_options
        and #OPT_OFFSET
        if ne
          ldx #<offset_address
          jsr advance_address
        endif
        ldy #0
        loop
          cpy string_length
          exit eq
          lda string_buffer,y
          sta (pointer),y
          iny
        endloop ne
        rts

; Add string_length to the low 16 bits of the resident integer at X. Out: pointer = what they were.
advance_address:
        lda resident_integers,x
        sta pointer
        clc
        adc string_length
        sta resident_integers,x
        lda resident_integers + 1,x
        sta pointer + 1
        adc #0
        sta resident_integers + 1,x
        rts

; List the address, the code at three bytes a line, and the statement, which ends before offset.
list_code:
        lda code_address + 1
        jsr list_byte
        lda code_address
        jsr list_byte
        jsr print_space
        ldy #0
        loop
          ldx #3
          loop
            cpy string_length
            if cc
              lda string_buffer,y
              iny
              jsr list_byte
            else
              jsr list_two_spaces
            endif
            jsr print_space
            dex
          until eq
          cpy string_length
          exit cs
          jsr print_newline
          jsr list_two_spaces
          jsr list_two_spaces
          jsr print_space
        endloop
        ldy #0
        loop
          lda (cursor),y
          iny
          cpy offset
          exit eq
          jsr print_token
        endloop
        jmp print_newline

; Print two spaces. Keeps X and Y.
list_two_spaces:
        jsr print_space
        jmp print_space

; Print A as two hexadecimal digits. Keeps X and Y.
list_byte:
        pha
        .repeat 4
          lsr a
        .endrepeat
        jsr list_digit
        pla
        and #$0F
        fall_into list_digit

; Print A, from 0 to 15, as a hexadecimal digit. Keeps X and Y.
list_digit:
        cmp #10
        if cs
          adc #'A' - '0' - 10 - 1
        endif
        adc #'0'
        jmp print_char
