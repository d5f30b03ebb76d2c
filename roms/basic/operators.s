; Applying an operator, numbered as in expression.s, to operands of any type.

real_operators:
        .word real_divide - 1, real_power - 1, real_add - 1, real_subtract - 1, real_multiply - 1
integer_operators:
        .word integer_add - 1, integer_subtract - 1, integer_multiply - 1
        .word integer_and - 1, integer_div - 1, integer_eor - 1, integer_mod - 1, integer_or - 1

; Apply operator X to `operand` and the value of the last expression.
apply_to_integer:
        bit type
        bmi apply_as_reals
        cpx #ADD
        if cs
          bvc mixed_types
          txa
          asl
          tay
          lda integer_operators + 1 - 2 * ADD,y
          pha
          lda integer_operators - 2 * ADD,y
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
          txa
          asl
          tay
          lda real_operators + 1 - 2 * DIVIDE,y
          pha
          lda real_operators - 2 * DIVIDE,y
          pha
          rts
        endif
        stx scratch
        jsr real_compare
        php
        ldx scratch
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
