; The heap, and the lists of names in it.
;
; There is a list for each first character, one for PROCs and one for FNs. An
; entry is a link to the next (high byte 0 for none), the name without its
; first character, a zero, and the value.

; CLEAR.
clear_variables:
        lda top
        ldx top + 1
        jsr start_heap
        jmp reset_stacks

; Begin an empty heap at the address in A (low) and X.
start_heap:
        sta lomem
        sta vartop
        stx lomem + 1
        stx vartop + 1
        lda #0
        ldx #FIRST_LIST
        loop
          sta variable_lists,x
          inx
        until eq
        rts

; Abandon all loops and calls, and RESTORE.
reset_stacks:
        copy_word stack, himem
        lda #0
        sta for_depth
        sta repeat_depth
        sta gosub_depth
        sta call_token
        fall_into restore_data

; Make the next READ begin at the start of the program.
restore_data:
        lda #0
        sta data_cursor
        lda page
        sta data_cursor + 1
        rts

; Take bytes from the heap: A (low) and X (high) of them.
;   Out: pointer = their address; or C set if there is no room
claim:
        ldy vartop
        sty pointer
        clc
        adc vartop
        tay
        txa
        ldx vartop + 1
        stx pointer + 1
        adc vartop + 1
        if cc
          tax
          cpy stack
          sbc stack + 1
          if cc
            sty vartop
            stx vartop + 1
          endif
        endif
        rts

; Take A bytes from the heap, or fail. Out: pointer = their address.
claim_or_fail:
        ldx #0
        jsr claim
        return cc
        jmp error_no_room

; Zero the heap from `pointer` to its end.
zero_claimed:
        ldy #0
        loop
          compare_words pointer, vartop
          return cs
          tya
          sta (pointer),y
          inc pointer
          again ne
          inc pointer + 1
        endloop ne

; Note that a name begins at the cursor's offset.
;   Out: Y = 1, the index of its first character from `name`
begin_name:
        ldy cursor + 1
        lda offset
        clc
        adc cursor
        if cs
          iny
        endif
        tax
        if eq
          dey
        endif
        dex
        stx name
        sty name + 1
        ldy #1
        rts

; Pass the letters and digits after index Y of the name.
;   Out: Y = the index of the next character, A = that character
scan_name:
        loop
          iny
          lda (name),y
          cmp #'%'              ; the commonest end
          exit eq
          jsr is_name_char
        until cc
        rts

; End the name just before index Y, and move the cursor there. Keeps X.
end_name:
        sty name_end
        dey
        tya
        clc
        adc offset
        sta offset
        rts

; Look the name up in the list for its first character.
find_variable_name:
        ldy #1
        lda (name),y
        asl
        fall_into find_name

; Look the name up in the list at offset A of variable_lists.
;   Out: Z clear and target = its value; or Z set and target = the list's last link
find_name:
        sta target
        lda #>variable_lists
        sta target + 1
        loop
          ldy #1
          lda (target),y
          return eq
          tax
          dey
          lda (target),y
          sta target
          stx target + 1
          iny
          loop
            iny
            lda (target),y
            cmp (name),y
          until ne
          tax
          again ne
          cpy name_end
        until eq
        fall_into target_past_name

; Step `target` over an entry's name, whose zero is at index Y. Out: Z clear. Keeps X.
target_past_name:
        iny
        tya
        fall_into advance_target

; Add A to `target`. Out: Z clear. Keeps X and Y.
advance_target:
        clc
        adc target
        sta target
        if cs
          inc target + 1
        endif
        lda target + 1
        rts

; Add the name that find_name has just missed.
;   In:  A = the size of its value
;   Out: target = the value, which is zero; Z clear
add_name:
        sec
        adc name_end
        jsr claim_or_fail
        lda pointer + 1
        ldy #1
        sta (target),y
        lda pointer
        dey
        sta (target),y
        copy_word target, pointer
        lda (target),y                  ; the link's low byte is spared: code may lie just there
        pha
        jsr zero_claimed
        pla
        sta (target),y
        ldy #2
        loop
          cpy name_end
          beq target_past_name
          lda (name),y
          sta (target),y
          iny
        endloop ne
