; The program in memory: walking, finding, adding and removing lines.

; Point program_line at the first line.
;   Out: Y = 1, A = high byte of its number, N set if there is no line. Keeps X
first_line:
        lda page
        sta program_line + 1
        lda #0
        beq at_line

; Step program_line to the next line. Out: as first_line.
step_line:
        ldy #LINE_LENGTH
        lda (program_line),y
        fall_into step_line_by

; Step program_line on by A bytes. Out: as first_line.
step_line_by:
        clc
        adc program_line
        if cs
          inc program_line + 1
        endif
at_line:
        sta program_line
        ldy #1
        lda (program_line),y
        rts

; Out: the number of program_line, low byte in A and high in X.
get_line_number:
        ldy #1
        lda (program_line),y
        tax
        iny
        lda (program_line),y
        rts

; Put the cursor at the CR that begins program_line. Keeps X.
cursor_to_line:
        ldy program_line
        lda program_line + 1
        jmp set_cursor

; Put the cursor at the text of program_line, and read its first character.
first_char_of_line:
        jsr cursor_to_line
        lda #LINE_HEADER
        sta offset
        jmp next_char

; Point program_line at the first line numbered `integer` or above.
;   Out: Z set if it is that very line
find_line:
        lda integer + 1
        and #$7F
        sta integer + 1
        jsr first_line
        loop
          cmp integer + 1
          if cs
            exit ne
            iny
            lda (program_line),y
            cmp integer
            exit cs
          endif
          ldy #LINE_LENGTH      ; step_line, in line because every GOTO waits for it
          lda (program_line),y
          clc
          adc program_line
          sta program_line
          if cs
            inc program_line + 1
          endif
          ldy #1
          lda (program_line),y
        endloop
        rts

; Begin the program with a CR and then A.
mark_first_line:
        pha
        jsr first_line
        pla
        sta (program_line),y
        dey
        lda #CR
        sta (program_line),y
        rts

; Set TOP, or say that the program is damaged and return to the prompt.
find_top:
        jsr first_line
        loop
          tax
          dey
          lda (program_line),y
          cmp #CR
          bne bad_program
          txa
          exit mi
          ldy #LINE_LENGTH
          lda (program_line),y
          beq bad_program
          jsr step_line
        endloop
        lda program_line
        adc #2 - 1              ; C is set
        sta top
        lda program_line + 1
        adc #0
        sta top + 1
        rts

; Not an error, so that it cannot be trapped. TOP is left at the damage, where some loaders need it.
bad_program:
        copy_word top, program_line
        ldx #bad_program_message - messages
        jsr print_message
        jmp prompt

; Remove program_line.
remove_line:
        copy_word pointer, program_line
        ldy #LINE_LENGTH
        lda (pointer),y
        tay
        ldx #0
        loop
          lda (pointer),y
          sta (pointer,x)
          lda #1
          jsr advance_pointer
          tya                   ; until the byte to move is at TOP
          clc
          adc pointer
          eor top
          again ne
          adc pointer + 1
          cmp top + 1
        until eq
        copy_word top, pointer
        rts

; File the text at the cursor as line `integer`, in place of any such line.
; With no text, only remove that line.
enter_line:
        jsr find_line
        if eq
          jsr remove_line
        endif
        jsr mark_statement
        jsr skip_to_line_end
        tya
        return eq
        clc
        adc #LINE_HEADER
        goto cs, error_line_space
        tay                     ; the line's length
        adc top
        tax
        lda top + 1
        adc #0
        cpx himem
        sbc himem + 1
        if cs
          jsr clear_variables
          jmp error_line_space
        endif
        copy_word pointer, top
        ldx #0
        loop                    ; open a gap, from the top down
          lda pointer
          if eq
            dec pointer + 1
          endif
          dec pointer
          lda (pointer,x)
          sta (pointer),y
          compare_words program_line, pointer
        until cs
        tya
        ldy #LINE_LENGTH
        sta (pointer),y
        lda integer
        ldx integer + 1
        jsr set_line_number
        lda #LINE_HEADER
        jsr advance_pointer
        ldy offset
        loop
          lda (cursor),y
          sta (pointer),y
          dey
          cpy #$FF
        until eq
        jmp find_top

; Number program_line with low byte A and high byte X.
set_line_number:
        ldy #2
        sta (program_line),y
        dey
        txa
        sta (program_line),y
        rts
