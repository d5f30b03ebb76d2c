; The 40-bit mantissas of `real` and `other`: shifts, sums and rounding.

; Copy real's mantissa to other's. Out: A = the guard byte. Keeps X and Y.
copy_mantissa:
        .repeat 5, byte
          lda real_mantissa + byte
          sta other_mantissa + byte
        .endrepeat
        rts

; Swap real and other. Keeps Y.
exchange_reals:
        ldx #other_guard - other
        loop
          lda real,x
          pha
          lda other,x
          sta real,x
          pla
          sta other,x
          dex
        until mi
        rts

; Shift a mantissa right.
; In: X = 0 or OTHER, A = places. Keeps X.
shift_mantissa:
        cmp #40
        if cs
          lda #40
        endif
        loop
          cmp #8
          exit cc
          sbc #8
          pha
          .repeat 4, byte
            lda real_mantissa + 3 - byte,x
            sta real_guard - byte,x
          .endrepeat
          lda #0
          sta real_mantissa,x
          pla
        endloop cs
        tay
        if ne
          loop
            lsr real_mantissa,x
            ror real_mantissa + 1,x
            ror real_mantissa + 2,x
            ror real_mantissa + 3,x
            ror real_guard,x
            dey
          until eq
        endif
        rts

; Shift real's mantissa left one place. Keeps A, X and Y.
double_mantissa:
        asl real_guard
        rol real_mantissa + 3
        rol real_mantissa + 2
        rol real_mantissa + 1
        rol real_mantissa
        rts

; Add other's mantissa and C to real's, raising the exponent if the sum overflows.
; Keeps X and Y.
add_mantissas:
        .repeat 5, byte
          lda other_guard - byte
          adc real_guard - byte
          sta real_guard - byte
        .endrepeat
        fall_into absorb_carry

; If C is set, shift it into the top of the mantissa. Keeps X and Y.
absorb_carry:
        if cs
          ror real_mantissa
          ror real_mantissa + 1
          ror real_mantissa + 2
          ror real_mantissa + 3
          ror real_guard
          inc real_exponent
          if eq
            inc real_overflow
          endif
        endif
        rts

; Add A to the mantissa at byte X (4 is the guard). Out: C = overflow. Keeps Y.
add_to_mantissa:
        clc
        loop
          adc real_mantissa,x
          sta real_mantissa,x
          exit cc
          lda #0
          dex
        until mi
        rts

; Take the two's complement of the mantissa, and change the sign. Keeps Y.
negate_mantissa:
        ldx #4
        sec
        loop
          lda #0
          sbc real_mantissa,x
          sta real_mantissa,x
          dex
        until mi
        jmp flip_sign

; Take A, from 0 to 255, off the exponent. Keeps X and Y.
lower_exponent:
        eor #$FF
        sec
        adc real_exponent
        sta real_exponent
        if cc
          dec real_overflow
        endif
        rts

; Shift the mantissa left until its top bit is set, or make a proper zero.
normalise:
        ldy #0
        loop
          lda real_mantissa
          exit ne
          cpy #32
          beq real_zero
          .repeat 4, byte
            ldx real_mantissa + 1 + byte
            stx real_mantissa + byte
          .endrepeat
          sta real_guard
          tya
          adc #8
          tay
        endloop ne
        if pl
          loop
            iny
            asl real_guard
            rol real_mantissa + 3
            rol real_mantissa + 2
            rol real_mantissa + 1
            rol a
          until mi
          sta real_mantissa
        endif
        tya
        bpl lower_exponent

; Finish a result: normalise it, round it to 32 bits and check its range.
; An exact half sets the lowest bit, as it does on a BBC Micro.
normalise_and_round:
        lda real_mantissa
        if pl
          jsr normalise
        endif
        lda real_guard
        if mi
          asl a
          if eq
            lsr real_mantissa + 3
            sec
            rol real_mantissa + 3
          else cc
            lda #1
            ldx #3
            jsr add_to_mantissa
            jsr absorb_carry
          endif
        endif
        lda #0
        sta real_guard
        lda real_overflow
        return eq
        goto pl, error_too_big
        fall_into real_zero

; real = 0. Out: A = 0. Keeps Y.
real_zero:
        lda #0
        ldx #real_overflow - real
        loop
          sta real,x
          dex
        until mi
        rts
