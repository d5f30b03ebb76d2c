; Searching the keywords: by text for the tokeniser, and by token for LIST and REPORT.

; Find the keyword at the cursor, whole or cut short by a full stop.
;   Out: C set if there is one: A = token, Y = length as typed, keyword_flags. Keeps X
match_keyword:
        jsr first_keyword
        loop
          loop
            iny
            lda (pointer),y
            bmi keyword_matches
            cmp (cursor),y
          until ne
          tya
          if ne
            lda (cursor),y
            iny
            cmp #'.'
            beq keyword_matches
          endif
          jsr next_keyword
        until cs
no_keyword:
        clc
        rts
keyword_matches:
        tya
        pha
        jsr next_keyword
        pla
        tay
        lda (cursor),y
        jsr is_name_char
        if cs
          lda keyword_flags
          .assert WHOLE_WORD = 1, error
          lsr
          bcs no_keyword
        endif
        lda scratch
        sec
        rts

; Point `pointer` at the first keyword. Out: Y = $FF. Keeps X.
first_keyword:
        set_word pointer, keywords
        ldy #$FF
        rts

; Step `pointer` over a keyword.
;   Out: scratch = its token, keyword_flags, C set if it was the last, Y = $FF. Keeps X
next_keyword:
        ldy #0
        sty keyword_flags
        loop
          iny
          lda (pointer),y
        until mi
        sta scratch
        iny
        lda (pointer),y
        cmp #KEYWORD_FLAGS_LIMIT
        if cc
          sta keyword_flags
          iny
        endif
        tya
        jsr advance_pointer
        ldy #$FF
        lda scratch
        eor #TOKEN_WIDTH ^ $FF  ; $FF for the last keyword alone
        cmp #$FF
        rts

; Print A, spelling it out if it is a token. Keeps X and Y.
print_token:
        cmp #TOKEN_AND
        goto cc, print_char
        cmp #TOKEN_PTR + ASSIGNMENT_FORM
        if cs
          cmp #TOKEN_HIMEM + ASSIGNMENT_FORM + 1
          if cc
            sbc #ASSIGNMENT_FORM - 1
          endif
        endif
        sta wanted_token
        tya
        pha
        jsr first_keyword
        loop
          copy_word name, pointer
          jsr next_keyword
          lda scratch
          eor wanted_token
          exit eq
          bcs token_printed
        endloop cc
        loop
          iny
          lda (name),y
          exit mi
          jsr print_char
        endloop
token_printed:
        pla
        tay
        rts
