; FOR and NEXT, REPEAT and UNTIL.

; A frame of for_stack. The step and limit are of the variable's type.
.struct For
        address .word
        kind    .byte
        step    .byte 5
        limit   .byte 5
        body    .word
.endstruct

; The innermost frame, when X = for_depth.
this_for = for_stack - .sizeof(For)

; FOR.
statement_for:
        jsr assignable
        bcs :+
        bit target_kind
        if mi
:         fail 34, {TOKEN_FOR, " variable"}
        endif
        jsr assign
        lda for_depth
        cmp #FOR_LIMIT * .sizeof(For)
        if cs
          fail 35, {"Too many ", TOKEN_FOR, "s"}
        endif
        adc #.sizeof(For)
        sta for_depth
        tax
        lda target
        sta this_for + For::address,x
        lda target + 1
        sta this_for + For::address + 1,x
        lda target_kind
        if eq
          lda #KIND_INTEGER     ; a byte counts as the low end of an integer
          sta target_kind
        endif
        sta this_for + For::kind,x
        jsr next_char
        cmp #TOKEN_TO
        if ne
          fail 36, {"No ", TOKEN_TO}
        endif
        lda #For::limit
        jsr target_in_frame
        jsr assign_expression
        lda #For::step
        jsr target_in_frame
        lda #TOKEN_STEP
        jsr accept
        if eq
          jsr assign_expression
        else
          lda #1
          jsr return_byte
          jsr store_value
        endif
        jsr end_of_statement
        cmp #CR
        if eq
          jsr next_line
        endif
        ldx for_depth
        jsr mark_statement
        sta this_for + For::body + 1,x
        lda cursor
        sta this_for + For::body,x
        continue_here

; Point `target` at field A of the innermost frame.
target_in_frame:
        jsr point_in_frame
        copy_word target, real_pointer
        rts

; NEXT.
statement_next:
        jsr peek_char
        ldx for_depth
        cmp #':'
        beq next_innermost
        cmp #CR
        beq next_innermost
        cpx #0
        beq error_no_for
        jsr variable_from
        if cc
          beq :+
          bit target_kind
          if mi
:           jmp error_syntax
          endif
        endif
        ldx for_depth
        bcs next_innermost
        loop                    ; abandon any loops inside the one named
          lda target
          cmp this_for + For::address,x
          if eq
            lda target + 1
            cmp this_for + For::address + 1,x
            beq step_loop
          endif
          jsr drop_for
        until eq
        fail 33, {"Can't Match ", TOKEN_FOR}
error_no_for:
        fail 32, {"No ", TOKEN_FOR}

; NEXT with no variable. In: X = for_depth.
next_innermost:
        txa
        beq error_no_for
        lda this_for + For::address,x
        sta target
        lda this_for + For::address + 1,x
        sta target + 1
step_loop:
        lda this_for + For::kind,x
        lsr
        .assert (KIND_REAL & 1) > (KIND_INTEGER & 1), error
        bcs step_real
        ldy #0
        .repeat 4, byte
          .if byte
            iny
          .endif
          lda (target),y
          adc this_for + For::step + byte,x
          sta (target),y
          sta integer + byte
        .endrepeat
        ; Go round while limit - variable has the step's sign. Borrowing one when
        ; counting down makes equality pass that test too.
        lda #$7F
        cmp this_for + For::step + 3,x
        .repeat 4, byte
          lda this_for + For::limit + byte,x
          sbc integer + byte
        .endrepeat
        if vs
          eor #$80
        endif
        eor this_for + For::step + 3,x
        bmi leave_loop
go_round:
        lda this_for + For::body,x
        sta cursor
        lda this_for + For::body + 1,x
        sta cursor + 1
        pla
        pla
        ldy #$FF
        bit escape_flag
        goto pl, run_after
        lda #0
        jsr mark_statement_at
        jmp error_escape

; Step and test a loop whose variable is real.
step_real:
        lda #For::step
        jsr point_in_frame
        jsr real_load
        jsr point_at_target
        jsr real_add
        jsr point_at_target
        jsr real_store
        lda #For::limit
        jsr point_in_frame
        jsr real_compare
        php
        ldx for_depth
        plp
        beq go_round
        ror
        eor this_for + For::step + 1,x
        bmi go_round
leave_loop:
        jsr drop_for
        jsr accept_comma
        goto eq, statement_next
        rts

; As target_in_frame, for real_pointer.
point_in_frame:
        clc
        adc for_depth
        sbc #.sizeof(For) - 1   ; C is clear
        sta real_pointer
        lda #>for_stack
        sta real_pointer + 1
        rts

; Forget the innermost FOR. In and out: X = for_depth, with Z.
drop_for:
        txa
        sec
        sbc #.sizeof(For)
        sta for_depth
        tax
        rts

; REPEAT.
statement_repeat:
        ldx repeat_depth
        cpx #REPEAT_LIMIT
        if cs
          fail 44, {"Too many ", TOKEN_REPEAT, "s"}
        endif
        bit escape_flag
        goto mi, error_escape
        inc repeat_depth
        jsr mark_statement
        sta repeat_stack + REPEAT_LIMIT,x
        lda cursor
        sta repeat_stack,x
        continue_here

; UNTIL, with its condition read.
statement_until:
        jsr end_of_statement
        ldx repeat_depth
        if eq
          fail 43, {"No ", TOKEN_REPEAT}
        endif
        jsr test_integer
        if ne
          dec repeat_depth
          rts
        endif
        ldy repeat_stack - 1,x
        lda repeat_stack + REPEAT_LIMIT - 1,x
        jsr set_cursor
        continue_here
