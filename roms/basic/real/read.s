; Reading a number from text.

DIGITS_FULL     = $18           ; once the mantissa's top byte is this, later digits are ignored

; Read digits, a point and an exponent, any of which may be missing.
; In: text at (real_pointer),Y. Out: Y after it; C set and real, or C clear and integer.
number_read:
        lda #0
        .repeat 5, byte
          sta real_mantissa + byte
        .endrepeat
        sta decimal_exponent
        sta point_seen
        dey
        loop
          jsr next_digit
          if cs
            cmp #'.' ^ '0'
            exit ne
            lda point_seen
            exit ne
            dec point_seen
            again ne
          endif
          jsr append_digit
        endloop
        lda (real_pointer),y
        cmp #'E'
        if eq
          jsr read_exponent
        endif
        lda point_seen
        ora decimal_exponent
        ora real_mantissa
        if eq
          lda real_mantissa + 1
          if pl
            sta integer + 3
            .repeat 3, byte
              lda real_guard - byte
              sta integer + byte
            .endrepeat
            clc
            rts
          endif
        endif

        sty text_offset
        lda #EXPONENT_OF_INTEGER + 8
        sta real_exponent
        lda #0
        sta real_sign
        sta real_overflow
        jsr normalise
        loop
          lda decimal_exponent
          exit eq
          if mi
            jsr over_ten
          else
            jsr times_ten
          endif
        endloop
        jsr normalise_and_round
        ldy text_offset
        sec
        rts

; Step Y on. Out: A = the character there EOR '0', and C clear if that is a digit. Keeps X.
next_digit:
        iny
        lda (real_pointer),y
        eor #'0'
        cmp #10
        rts

; Put the digit A on the end of the integer in the mantissa, if there is room. Keeps Y.
append_digit:
        ldx real_mantissa
        cpx #DIGITS_FULL
        if cs
          lda point_seen
          if eq
            inc decimal_exponent
          endif
          rts
        endif
        bit point_seen
        if mi
          dec decimal_exponent
        endif
        pha
        txa
        ora real_mantissa + 1
        ora real_mantissa + 2
        ora real_mantissa + 3
        if eq
          ; Most numbers in a program fit one byte, and need not take long.
          lda real_guard
          cmp #25
          if cc
            pla
            jsr add_ten_guards
            sta real_guard
            rts
          endif
        endif
        jsr mantissa_times_ten
        pla
        ldx #4
        jmp add_to_mantissa

; A = A + 10 * real_guard, which must be less than 256.
add_ten_guards:
        asl real_guard
        adc real_guard
        asl real_guard
        asl real_guard
        adc real_guard
        rts

; Add a sign and up to two digits to decimal_exponent. In: Y at the E. Out: Y after them.
read_exponent:
        lda real_guard
        pha
        ldx #0
        jsr next_digit
        cmp #'-' ^ '0'
        php
        if ne
          cmp #'+' ^ '0'
          if ne
            dey
          endif
        endif
        jsr next_digit
        if cc
          tax
          sta real_guard
          jsr next_digit
          if cc
            jsr add_ten_guards
            tax
            iny
          endif
        endif
        txa
        plp
        if eq
          eor #$FF
        else cs
          clc
        endif
        adc decimal_exponent
        sta decimal_exponent
        pla
        sta real_guard
        rts
