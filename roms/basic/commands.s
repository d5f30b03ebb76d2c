; Commands that edit the program: OLD, AUTO, DELETE and RENUMBER.

; OLD.
command_old:
        lda #0
        jsr mark_first_line
        jmp program_changed

; Read "first, step", in which each is 10 unless given.
read_numbering:
        lda #10
        sta number_step
        jsr return_byte
        jsr read_first_number
        jsr accept_comma
        if eq
          jsr need_line_number
          lda integer + 1
          bne silly
          lda integer
          beq silly
          sta number_step
        endif
        jmp end_of_statement
silly:  fail 0, "Silly"

; Set first_number from the line number that is next, or else from `integer`.
;   Out: C set if there was one
read_first_number:
        jsr read_line_number
        copy_word first_number, integer
        rts

; Read a line number into `integer`, or fail.
need_line_number:
        jsr read_line_number
        return cs
not_a_range:
        jmp error_syntax

; Set `integer` to first_number.
recall_first_number:
        lda first_number
        ldx first_number + 1
        jmp return_word

; Add number_step to `integer`. Out: N set if that passed 32767, and wrapped.
step_number:
        lda number_step
        clc
        adc integer
        sta integer
        lda integer + 1
        adc #0
        php
        and #$7F
        sta integer + 1
        plp
        rts

; AUTO.
command_auto:
        jsr read_numbering
        loop
          jsr recall_first_number
          jsr print_line_number
          lda #' '
          jsr read_program_line
          jsr recall_first_number
          jsr enter_line
          jsr clear_variables
          jsr step_number
          exit mi
          copy_word first_number, integer
        endloop
        rts

; DELETE.
command_delete:
        jsr read_first_number
        bcc not_a_range
        jsr accept_comma
        bne not_a_range
        jsr need_line_number
        jsr find_range
        beq :+                  ; the first line goes even if the range runs backwards
        loop
          jsr is_within_range
          exit cc
:         jsr remove_line
        endloop
        jmp program_changed

; With the last number of a range just read into `integer`, find its first line.
find_range:
        copy_word last_number, integer
        jsr end_of_statement
        jsr find_top
        jsr recall_first_number
        jmp find_line

; Out: C set if program_line is numbered last_number or below.
is_within_range:
        ldy #2
        lda last_number
        cmp (program_line),y
        dey
        lda last_number + 1
        sbc (program_line),y
        rts

; RENUMBER. References are changed first, while the lines still have their old
; numbers; a line's new number follows from its place, so no table is needed.
command_renumber:
        jsr read_numbering
        jsr find_top
        jsr first_line
        loop
          exit mi
          jsr cursor_to_line
          jsr renumber_references
          copy_word program_line, cursor
          jsr step_line
        endloop
        jsr recall_first_number
        jsr first_line
        loop
          return mi
          lda integer
          ldx integer + 1
          jsr set_line_number
          jsr step_number
          jsr step_line
        endloop

; Renumber the references in the line at the cursor.
renumber_references:
        lda #LINE_HEADER
        sta offset
        loop
          jsr read_line_number
          if cs
            jsr renumber_reference
          else
            inc offset
            cmp #CR
            return eq
          endif
        endloop

; Change the reference that has just been read.
renumber_reference:
        jsr find_line
        if eq
          lda program_line
          ldx program_line + 1
          jsr new_number_of
          jsr encode_line_number
          ldy offset
          ldx #<-3
          loop
            dey
            lda operand + 3,x
            sta (cursor),y
            inx
          until eq
          rts
        endif
        ldx #failed_at_message - messages
        jsr print_message
        lda cursor
        ldx cursor + 1
        jsr new_number_of
        jsr print_whole_number
        jmp print_newline

; Set `integer` to the new number of the line at the address in A (low) and X.
new_number_of:
        sta pointer
        stx pointer + 1
        jsr recall_first_number
        jsr first_line
        loop
          compare_words program_line, pointer
          return cs
          jsr step_number
          jsr step_line
        endloop
