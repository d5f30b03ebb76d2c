; Finding a keyword: by its text for the tokeniser, and by its token for LIST and REPORT.

; The first keyword with each initial. A letter that has none gets one that cannot match.
keywords_by_initial:
        .repeat 26, letter
          .ifdef INITIAL_LABEL {'A' + letter}
            .addr INITIAL_LABEL {'A' + letter}
          .else
            .addr keywords
          .endif
        .endrepeat

; The text of each token from &80. One that has none gets an empty text.
keywords_by_token:
        .repeat 128, index
          .ifdef TOKEN_LABEL {TOKEN_AND + index}
            .addr TOKEN_LABEL {TOKEN_AND + index}
          .else
            .addr keywords + .strlen("AND")
          .endif
        .endrepeat

; Find the keyword at the cursor, whole or cut short by a full stop.
;   In:  A = the character at the cursor, which is 'A' or above
;   Out: C set if there is one: A = token, Y = length as typed, keyword_flags. Keeps X
match_keyword:
        cmp #'Z' + 1
        bcs no_keyword
        asl
        tay
        lda keywords_by_initial - 2 * 'A',y
        sta pointer
        lda keywords_by_initial - 2 * 'A' + 1,y
        sta pointer + 1
        loop
          ldy #<-1
          loop
            iny
            lda (pointer),y
            bmi keyword_matches
            cmp (cursor),y
          until ne
          tya
          exit eq               ; past the keywords with this initial
          lda (cursor),y
          iny
          cmp #'.'
          beq keyword_matches
          jsr next_keyword
        endloop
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

; Step `pointer` over a keyword. Out: scratch = its token, keyword_flags. Keeps X.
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
        jmp advance_pointer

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
        sta pointer
        tya
        pha
        lda pointer
        asl
        tay
        lda keywords_by_token,y
        sta pointer
        lda keywords_by_token + 1,y
        sta pointer + 1
        ldy #0
        loop
          lda (pointer),y
          exit mi
          jsr print_char
          iny
        endloop ne
        pla
        tay
        rts
