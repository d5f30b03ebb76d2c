; Finding the DEF of a PROC or FN. Once found, its address is kept in the heap.

; Read the name after PROC or FN. Out: target = where the address after its DEF is kept.
find_routine:
        dec offset
        jsr begin_name
        loop
          jsr scan_name
          cmp #'@'              ; which a routine's name may hold, though a variable's may not
        until ne
        cpy #2
        if eq
          fail 30, "Bad call"
        endif
        jsr end_name
        lda #PROC_LIST
        ldx call_token
        cpx #TOKEN_FN
        if eq
          lda #FN_LIST
        endif
        jsr find_name
        return ne
        lda offset
        pha
        push_word cursor
        jsr find_definition
        lda #2
        jsr add_name
        ldy #0
        lda name_end
        clc
        adc cursor
        sta (target),y
        tya
        adc cursor + 1
        iny
        sta (target),y
        pull_word cursor
        pla
        sta offset
        rts

; Search the program for DEF and the name. Out: cursor = the byte before its token.
find_definition:
        jsr first_line
        loop
          if mi
            fail 29, {"No such ", TOKEN_FN, "/", TOKEN_PROC}
          endif
          jsr first_char_of_line
          cmp #TOKEN_DEF
          if eq
            jsr peek_char
            dey
            tya
            clc
            adc cursor
            sta cursor
            if cs
              inc cursor + 1
            endif
            ldy #0
            loop
              iny
              lda (cursor),y
              cpy name_end
              if eq
                jsr is_name_char
                return cc
                exit cs
              endif
              cmp (name),y
            until ne
          endif
          jsr step_line
        endloop
