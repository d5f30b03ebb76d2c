; CALL and USR.

; CALL, with its address read. Each parameter's address and kind go in
; string_buffer, after a count.
statement_call:
        push_word integer
        lda #0
        sta string_buffer
        loop
          pha
          jsr accept_comma
          exit ne
          jsr variable
          bcs :+
          if eq
:           jmp error_no_such_variable
          endif
          pla
          tay
          ldx #<-3
          loop
            iny
            lda target + 3,x
            sta string_buffer,y
            inx
          until eq
          inc string_buffer
          tya
        endloop
        pla
        jsr end_of_statement
        pull_word integer

        ; Machine code may spoil the cursor, and starts another program by changing `statement`.
        push_word statement
        push_word cursor
        lda offset
        pha
        jsr function_usr
        pla
        sta offset
        pull_word cursor
        pull_word integer
        ldy statement
        lda statement + 1
        cpy integer
        bne :+
        cmp integer + 1
        return eq
:       jmp set_cursor

; USR: run the code at `integer` with A%, X%, Y% and C%, and give back A, X, Y and P.
function_usr:
        jsr enter_code
        php
        sta integer
        stx integer + 1
        sty integer + 2
        pla
        sta integer + 3
        cld
        jmp return_integer

; Load the registers from the resident integers, and jump to `integer`.
enter_code:
        ldy RESIDENT 'Y'
        ldx RESIDENT 'X'
        lda RESIDENT 'C'
        lsr
        lda RESIDENT 'A'
        jmp (integer)
