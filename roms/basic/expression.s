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
        lda type
        cmp #TYPE_INTEGER
        if eq
          push_word integer + 2
          push_word integer
        else
          jsr push_left_operand
        endif
        lda type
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

; Push a real or a string, of type A, to wait for operator X. Keeps X.
push_left_operand:
        tay
        if eq
          cpx #ADD
          if ne
            cpx #DIVIDE
            goto cs, error_type_mismatch
          endif
        endif
        txa
        pha
        jsr push_value
        pla
        tax
        rts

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
