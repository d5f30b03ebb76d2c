; Angles. A quarter turn is held in two parts, the first so short that its multiples are exact.

; real = PI
real_pi:
        formula LOAD + QUARTER_TURN, PLUS + QUARTER_TURN
        rts

; real = DEG(real)
real_deg:
        formula TIMES + DEGREES_IN_RADIAN
        rts

; real = RAD(real)
real_rad:
        formula TIMES + RADIANS_IN_DEGREE
        rts

; real = TAN(real)
real_tan:
        formula STORE + SAVED
        jsr real_cos
        jsr exchange_reals
        formula LOAD + SAVED
        jsr exchange_reals
        formula STORE + SAVED
        jsr exchange_reals
        jsr real_sin
        formula OVER + SAVED
        rts

; real = COS(real)
real_cos:
        lda #1
        skip_two_bytes
; real = SIN(real)
real_sin:
        lda #0
        pha
        lda real_exponent
        cmp #EXPONENT_OF_ONE + 23
        goto cs, error_accuracy_lost
        formula STORE + ARGUMENT, OVER + QUARTER_TURN, PLUS + HALF
        jsr real_floor
        jsr less_quarter_turns
        ; What is left is 2h, within an eighth of a turn of zero. Its SIN and COS both follow
        ; from d = h/TAN(h) and z = -h*h.
        formula STORE + ARGUMENT, TIMES + ARGUMENT
        jsr halve_real
        jsr halve_real
        jsr real_negate
        jsr lambert_fraction
        pla
        clc
        adc integer
        lsr a
        pha
        if cc
          ; 2h / (d - z/d)
          formula STORE + PART, INTO + SQUARE, FROM + PART, INTO + ARGUMENT
        else
          ; 1 + 2z / (d*d - z)
          formula STORE + ARGUMENT, TIMES + ARGUMENT, MINUS + SQUARE
          jsr halve_real
          formula INTO + SQUARE, PLUS + ONE
        endif
        pla
        lsr a
        goto cs, real_negate
        rts

; real = ARGUMENT - integer * PI/2
less_quarter_turns:
        jsr real_from_integer
        formula STORE + SQUARE, TIMES + QUARTER_TURN_HEAD, FROM + ARGUMENT, STORE + ARGUMENT
        formula LOAD + SQUARE, TIMES + QUARTER_TURN_TAIL, FROM + ARGUMENT
        rts

; real = ACS(real)
real_acs:
        jsr real_asn
        formula FROM + QUARTER_TURN_HEAD, PLUS + QUARTER_TURN_TAIL
        rts

; real = ASN(real) = 2 * ATN(real / (1 + SQR(1 - real * real)))
real_asn:
        formula STORE + PART, TIMES + PART, FROM + ONE
        jsr real_sqr
        formula PLUS + ONE, INTO + PART
        jsr real_atn
        formula STORE + PART, PLUS + PART
        rts

; real = ATN(real). Each ratio_about_one takes an eighth of a turn off the answer.
real_atn:
        lda real_sign
        if mi
          jsr real_abs
          jsr real_atn
          jmp real_negate
        endif
        lda real_exponent
        if mi                   ; 1/2 or more
          jsr ratio_about_one
          jsr real_atn
          formula PLUS + EIGHTH_TURN
          rts
        endif
        formula STORE + ARGUMENT, TIMES + ARGUMENT
        lda #15
        ldx #7 * 7
        jsr continued_fraction
        formula INTO + ARGUMENT
        rts
