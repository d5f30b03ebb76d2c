; Roots, logarithms and powers.

MANTISSA_OF_ROOT_TWO = $B5
MANTISSA_OF_EXP_LIMIT = $B3     ; 89.5

; real = SQR(real), by Newton's method from a guess with half the exponent.
real_sqr:
        jsr real_test
        return eq
        goto mi, error_negative_root
        formula STORE + ARGUMENT
        lsr real_exponent
        lda #(EXPONENT_OF_ONE - 1) / 2
        adc real_exponent
        sta real_exponent
        lda #4
        sta fraction_level
        loop
          formula STORE + SQUARE, INTO + ARGUMENT, PLUS + SQUARE
          dec real_exponent
          dec fraction_level
        until eq
        rts

; real = LOG(real)
real_log:
        jsr real_ln
        formula TIMES + LOG_OF_E
        rts

; real = LN(real). With real = m * 2^n and m near 1, that is n * LN(2) + 2 * artanh((m-1)/(m+1)).
real_ln:
        jsr real_test
        cmp #1
        goto ne, error_log_range
        ldx #EXPONENT_OF_ONE
        lda real_mantissa
        cmp #MANTISSA_OF_ROOT_TWO
        if cs
          dex
        endif
        lda real_exponent
        stx real_exponent
        sec
        sbc real_exponent
        sta integer
        lda #0
        sbc #0
        .repeat 3, byte
          sta integer + 1 + byte
        .endrepeat
        jsr ratio_about_one
        formula STORE + ARGUMENT, TIMES + ARGUMENT
        jsr real_negate
        lda #9
        ldx #4 * 4
        jsr continued_fraction
        formula INTO + ARGUMENT, STORE + ARGUMENT, PLUS + ARGUMENT, STORE + ARGUMENT
        jsr real_from_integer
        formula TIMES + LN_OF_TWO, PLUS + ARGUMENT
        rts

; real = (real_pointer) ^ real. A power below 64 has its whole part done by multiplying, so it
; may be of a negative number.
real_power:
        jsr load_other
        jsr exchange_reals
        formula STORE + ARGUMENT
        jsr exchange_reals
        formula STORE + PART
        lda real_exponent
        cmp #EXPONENT_OF_ONE + 6
        if cc
          jsr split_power
        else
          lda #0
          sta integer
        endif
        lda real_mantissa
        pha
        formula LOAD + ARGUMENT
        jsr whole_power
        pla
        return eq
        formula STORE + SAVED, LOAD + ARGUMENT
        jsr real_ln
        formula TIMES + PART
        jsr real_exp
        formula TIMES + SAVED
        rts

; real = EXP(real): a whole power of e, times 1 + f/(h/tanh(h) - h) for the fraction f = 2h.
real_exp:
        lda real_mantissa
        cmp #MANTISSA_OF_EXP_LIMIT
        lda real_exponent
        sbc #EXPONENT_OF_ONE + 6
        if cs
          lda real_sign
          goto pl, error_exp_range
          jmp real_zero
        endif
        formula STORE + PART
        jsr split_power
        jsr halve_real
        formula STORE + ARGUMENT, TIMES + ARGUMENT
        jsr lambert_fraction
        formula MINUS + ARGUMENT, INTO + PART, PLUS + ONE, STORE + PART, LOAD + EULER
        jsr whole_power
        formula TIMES + PART
        rts

; In: real = PART. Out: integer = the nearest whole number; real = PART = what is left.
split_power:
        lda real_sign
        pha
        jsr real_abs
        formula PLUS + HALF
        pla
        sta real_sign
        jsr real_to_integer
        jsr real_from_integer
        formula FROM + PART, STORE + PART
        rts

; real = real ^ the signed byte in integer. Destroys integer and SQUARE.
whole_power:
        lda integer
        if eq
          formula LOAD + ONE
          rts
        endif
        if mi
          formula INTO + ONE
          lda #0
          sec
          sbc integer
          sta integer
        endif
        formula STORE + SQUARE
        loop
          dec integer
          return eq
          formula TIMES + SQUARE
        endloop
