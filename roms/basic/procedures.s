; PROC, FN, LOCAL, and returning from them.
;
; A call moves the hardware stack to the BASIC stack, so that only memory limits
; recursion. From the top, the BASIC stack then holds:
;
;   each saved variable    its kind, address and size, and then its bytes
;   FRAME_MARK
;   the hardware stack     its pointer, and then its bytes
;
; and the hardware stack holds nothing but the place to return to.

SAVED_HEADER    = 4
RETURN_DEPTH    = $FC           ; the hardware stack's pointer, once it holds
return_place    = hardware_stack + RETURN_DEPTH + 1 ; a cursor and its offset

; FN.
function_fn:
        push_word statement
        lda #TOKEN_FN
        jsr call_routine
        pull_word statement
        rts

; PROC.
statement_proc:
        lda #TOKEN_PROC
        fall_into call_routine

; Call the routine whose token, in A, has just been read.
call_routine:
        tay
        lda call_token
        pha
        sty call_token
        stow_hardware_stack
        jsr find_routine
        lda offset
        pha
        push_word cursor
        ldy #1
        lda (target),y
        tax
        dey
        lda (target),y
        tay
        txa
        jsr set_cursor
        jsr mark_statement
        jsr accept_open
        bne run_body
        ldx #0
        loop                    ; save each parameter, and stack its address
          txa
          pha
          jsr assignable
          bcs error_parameters
          jsr save_variable
          pla
          tax
          inx
          push_target
          jsr accept_comma
        while eq
        jsr next_char
        cmp #')'
        bne error_parameters
        jsr swap_places
        jsr accept_open
        bne error_arguments
        loop                    ; work out every argument before assigning any
          txa
          pha
          jsr expression
          jsr push_value
          lda type
          jsr push_byte
          pla
          tax
          dex
          exit eq
          jsr accept_comma
          bne error_arguments
        endloop eq
        jsr next_char
        cmp #')'
        bne error_arguments
        jsr swap_places
        loop
          pull_target
          jsr pop_byte
          cmp #TYPE_STRING + 1
          ror                   ; N is set for a number here, and for a string there
          eor target_kind
          bpl error_parameters
          tya
          jsr pop_value
          jsr store_value
          tsx
          cpx #RETURN_DEPTH
        until eq
run_body:
        bit escape_flag
        goto pl, run_statement
        jmp error_escape

; Blame the line that made the call, wherever the cursor is.
error_parameters:
        jsr swap_places
error_arguments:
        copy_word statement, cursor
        fail 31, "Arguments"

; As `accept`, for an opening bracket.
accept_open:
        lda #'('
        jmp accept

; Exchange the cursor with the place to return to. Keeps X.
swap_places:
        .assert offset = cursor + 2, error
        .repeat 3, byte
          lda cursor + byte
          ldy return_place + byte
          sta return_place + byte
          sty cursor + byte
        .endrepeat
        rts

; LOCAL.
statement_local:
        lda call_token
        if eq
          fail 12, {"Not ", TOKEN_LOCAL}
        endif
        loop
          jsr assignable
          exit cs
          jsr save_variable
          lda target_kind
          if pl
            jsr return_false
            jsr store_value
          else
            lsr
            if cs               ; a string variable is emptied, but $address is left alone
              lda #0
              jsr set_length
            endif
          endif
          jsr accept_comma
        while eq
        rts

; Push the target and its value, to be put back when the call returns.
save_variable:
        jsr locate_value
        tax
        jsr grow_stack
        txa
        if ne
          tay
          loop
            dey
            lda (pointer),y
            sta (stack),y
            tya
          until eq
        endif
        lda #SAVED_HEADER
        jsr grow_stack
        ldy #0
        lda target_kind
        sta (stack),y
        iny
        lda target
        sta (stack),y
        iny
        lda target + 1
        sta (stack),y
        iny
        txa
        sta (stack),y
        rts

; =, which ends an FN.
statement_result:
        lda call_token
        cmp #TOKEN_FN
        if ne
          fail 7, {"No ", TOKEN_FN}
        endif
        jsr expression
        jsr end_of_statement
        jmp return_from_call

; ENDPROC.
statement_endproc:
        lda call_token
        cmp #TOKEN_PROC
        if ne
          fail 13, {"No ", TOKEN_PROC}
        endif
        fall_into return_from_call

; Put back the saved variables and the hardware stack. Keeps the value of the last expression.
return_from_call:
        loop
          ldy #0
          lda (stack),y
          cmp #FRAME_MARK
          exit eq
          sta target_kind
          iny
          lda (stack),y
          sta target
          iny
          lda (stack),y
          sta target + 1
          iny
          lda (stack),y
          tax
          jsr set_length
          lda #SAVED_HEADER
          jsr shrink_stack
          txa
          again eq
          tay
          loop
            dey
            lda (stack),y
            sta (pointer),y
            tya
          until eq
          txa
          jsr shrink_stack
        endloop
        jsr swap_places
        fetch_hardware_stack
        pla
        sta call_token
        copy_word statement, cursor
        rts
