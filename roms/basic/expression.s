; Expressions, by precedence climbing.
;
; A value is left in the accumulator for its type, and the type in `type`. A
; waiting left operand goes on the hardware stack if it is an integer, and on
; the BASIC stack if not.

; A comparison's number is the set of outcomes for which it is true.
IF_LESS         = 1
IF_EQUAL        = 2
IF_GREATER      = 4

.enum
        NO_OPERATOR
        DIVIDE = 7              ; of reals only
        POWER
        ADD                     ; of integers or reals
        SUBTRACT
        MULTIPLY
        FIRST_WORD_OPERATOR     ; of integers only: AND DIV EOR MOD OR, as their tokens run
.endenum

COMPARING = 3
precedences:
        .byte 0
        .res 6, COMPARING
        ;     /  ^  +  -  *  AND DIV EOR MOD OR
        .byte 5, 6, 4, 4, 5, 2,  5,  1,  5,  1

symbol_operators:               ; from * to >
        .byte MULTIPLY, ADD, NO_OPERATOR, SUBTRACT, NO_OPERATOR, DIVIDE
        .res '<' - '0', NO_OPERATOR
        .byte IF_LESS, IF_EQUAL, IF_GREATER

.define REAL_OPERATIONS real_divide-1, real_power-1, real_add-1, real_subtract-1, real_multiply-1
.define INTEGER_OPERATIONS integer_add-1, integer_subtract-1, integer_multiply-1, integer_and-1, integer_div-1, integer_eor-1, integer_mod-1, integer_or-1
operators_low:  .lobytes REAL_OPERATIONS, INTEGER_OPERATIONS
operators_high: .hibytes REAL_OPERATIONS, INTEGER_OPERATIONS

; As `expression`, and the target is kept.
expression_keeping_target:
        push_target
        jsr expression
        pull_target
        rts

; Read an expression. Out: A = type, with N and Z.
expression:
        lda #0
        fall_into subexpression

; Read an expression as far as an operator of precedence A or lower.
;   Out: as `expression`, and X = that operator, unread
subexpression:
        pha
        jsr read_factor
        jsr peek_char
        ldx #NO_OPERATOR
        cmp #'>' + 1
        if cc
          sbc #'*' - 1
          if cs
            tax
            lda symbol_operators,x
            tax
          endif
        else
          cmp #'^'
          if eq
            ldx #POWER
          endif
          eor #TOKEN_AND
          cmp #TOKEN_OR - TOKEN_AND + 1
          if cc
            adc #FIRST_WORD_OPERATOR
            tax
          endif
        endif
consider_operator:
        pla
        cmp precedences,x
        if cs
          lda type
          rts
        endif
        pha
        inc offset
        cpx #DIVIDE
        if cc
          jsr finish_comparison
        else
          cpx #FIRST_WORD_OPERATOR
          if cs
            jsr to_integer
          endif
        endif
        bit type
        bmi :+
        bvc :+
        push_word integer + 2
        push_word integer
        bvs :++
:       txa
        pha
        jsr push_value
        pla
        tax
:       lda type
        pha
        txa
        pha
        lda precedences,x
        jsr subexpression
        stx next_operator
        pla
        tax
        cpx #FIRST_WORD_OPERATOR
        if cs
          jsr to_integer
        endif
        pla
        cmp #TYPE_INTEGER
        if eq
          pull_word operand
          pull_word operand + 2
          jsr apply_to_integer
        else
          jsr apply_to_stacked
        endif
        ldx next_operator
        jmp consider_operator

; Read the second character of <=, <> or >=. In and out: X = the comparison.
finish_comparison:
        ldy offset
        lda (cursor),y
        cpx #IF_EQUAL
        if ne
          if cc
            cmp #'>'
            if eq
              inx
              inx
              lda #'='
            endif
          endif
          cmp #'='
          if eq
            inx
            inx
            inc offset
          endif
        endif
        rts

; Apply operator X to `operand` and the value of the last expression.
apply_to_integer:
        bit type
        bmi apply_as_reals
        cpx #ADD
        if cs
          bvc mixed_types
          lda operators_high + 5 - ADD,x
          pha
          lda operators_low + 5 - ADD,x
          pha
          rts
        endif
        cpx #DIVIDE
        bcs apply_as_reals
        bvc mixed_types
        jsr compare_integers
        jmp return_comparison

; Likewise, as reals.
apply_as_reals:
        txa
        pha
        lda type
        beq mixed_types
        pha
        jsr push_value
        jsr swap_operands
        jsr real_from_integer
        jsr point_at_temporary
        jsr real_store
        pla
        jsr pop_value
        jsr to_real
        jsr point_at_temporary
        pla
        tax
        bne apply_real_operator

mixed_types:
        jmp error_type_mismatch

; Apply operator X to a stacked value of type A and the value of the last expression.
apply_to_stacked:
        tay
        if eq
          lda type
          bne mixed_types
          cpx #ADD
          goto eq, join_strings
          cpx #DIVIDE
          bcs mixed_types
          jsr compare_strings
          jmp return_comparison
        endif
        jsr to_real
        jsr pop_real_operand
        fall_into apply_real_operator

; Apply operator X to the real at real_pointer and `real`.
apply_real_operator:
        cpx #DIVIDE
        if cs
          lda operators_high - DIVIDE,x
          pha
          lda operators_low - DIVIDE,x
          pha
          rts
        endif
        txa
        pha
        jsr real_compare
        php
        pla
        tay
        pla
        tax
        tya
        pha
        plp
        fall_into return_comparison

; Give TRUE or FALSE. In: X = the comparison, Z and C as CMP of left with right.
return_comparison:
        if ne
          txa
          if cs
            lsr
            lsr
          endif
        else
          txa
          lsr
        endif
        ldx next_operator       ; comparisons do not chain, so that IF A=B =C ends an FN
        cpx #DIVIDE
        if cc
          ldx #NO_OPERATOR
          stx next_operator
        endif
        lsr
        goto cs, return_true
        jmp return_false

; Point real_pointer at a spare real.
point_at_temporary:
        set_word real_pointer, converted_operand
        rts
