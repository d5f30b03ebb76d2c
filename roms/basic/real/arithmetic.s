; Signs, comparison and the four operations. Each operation works to 40 bits, dropping what
; falls off the end, and then rounds: which bits are dropped decides the last digit printed.

; Out: A = 0, 1 or $FF as real is zero, positive or negative, with N and Z. Keeps X and Y.
real_test:
        lda real_mantissa
        if ne
          lda #$FF
          bit real_sign
          if pl
            lda #1
          endif
          ora #1
        endif
        rts

; real = ABS(real). Keeps X and Y.
real_abs:
        lsr real_sign
        rts

; real = -real. Keeps X and Y.
real_negate:
        lda real_mantissa
        if ne
flip_sign:
          lda real_sign
          eor #$80
          sta real_sign
        endif
        rts

; Out: Z and C as CMP of (real_pointer) with real. Keeps real.
real_compare:
        ldy #1
        lda (real_pointer),y
        eor real_sign
        if pl
          dey
          lda (real_pointer),y
          cmp real_exponent
          bne :+
          iny
          lda (real_pointer),y
          eor real_mantissa
          and #$7F              ; the stored sign stands where real has its leading 1
          eor real_mantissa
          cmp real_mantissa
          .repeat 3, byte
            bne :+
            iny
            lda (real_pointer),y
            cmp real_mantissa + 1 + byte
          .endrepeat
          return eq
:         ror a
          eor real_sign         ; of two negative numbers, the larger is the less
        else
          lda real_sign
        endif
        ora #1
        asl a
        rts

; Shift the mantissa of whichever of real and other is smaller, to give both the same exponent.
; Out: C clear.
align_mantissas:
        ldx #OTHER
        sec
        lda real_exponent
        sbc other_exponent
        if ne
          if cc
            ldx other_exponent
            stx real_exponent
            ldx #0
            eor #$FF
            adc #1
          endif
          jsr shift_mantissa
        endif
        clc
        rts

; real = (real_pointer) - real
real_subtract:
        jsr real_negate
; real = (real_pointer) + real
real_add:
        jsr load_other
; real = other + real. Zero has the lowest exponent, so it needs no special care.
add_other:
        jsr align_mantissas
        lda real_sign
        eor other_sign
        if pl
          jsr add_mantissas
        else
          ldx #4
          sec
          loop
            lda real_mantissa,x
            sbc other_mantissa,x
            sta real_mantissa,x
            dex
          until mi
          if cc
            jsr negate_mantissa
          endif
        endif
        jmp normalise_and_round

; real = (real_pointer) * real
real_multiply:
        jsr load_other
        jsr multiply_mantissas
        jmp normalise_and_round

; real = other * real, neither normalised nor rounded. The second entry uses only real's top
; Y bits.
multiply_mantissas:
        ldy #32
multiply_by_bits:
        clc
        lda real_exponent
        jsr begin_product
        lda #EXPONENT_OF_ONE - 1
        jsr lower_exponent
        loop
          lsr other_mantissa
          ror other_mantissa + 1
          ror other_mantissa + 2
          ror other_mantissa + 3
          ror other_guard
          asl factor + 3
          rol factor + 2
          rol factor + 1
          rol factor
          if cs
            clc
            jsr add_mantissas
          endif
          dey
        until eq
        rts

; Move real's mantissa to `factor`, leaving zero, and give real the sign of a product and the
; exponent A + C + other's. Keeps Y.
begin_product:
        adc other_exponent
        sta real_exponent
        rol real_overflow
        lda real_sign
        eor other_sign
        sta real_sign
        ldx #3
        loop
          lda real_mantissa,x
          sta factor,x
          lda #0
          sta real_mantissa,x
          dex
        until mi
        rts

; real = (real_pointer) / real
real_divide:
        jsr load_other
; real = other / real, from 39 bits of quotient.
divide_other:
        lda real_mantissa
        goto eq, error_division_by_zero
        lda real_exponent
        eor #$FF
        sec
        jsr begin_product
        lda #256 - EXPONENT_OF_ONE - 1
        jsr lower_exponent
        ldx #<-5                ; counts the quotient's bytes, and Y the bits of each
        ldy #7
        clc
        loop
          ; other's mantissa is the remainder, and C its 33rd bit.
          if cc
            .repeat 4, byte
              lda other_mantissa + byte
              cmp factor + byte
              bne :+
            .endrepeat
:
          endif
          if cs
            .repeat 4, byte
              lda other_mantissa + 3 - byte
              sbc factor + 3 - byte
              sta other_mantissa + 3 - byte
            .endrepeat
            sec
          endif
          rol real_mantissa + 5,x
          asl other_mantissa + 3
          rol other_mantissa + 2
          rol other_mantissa + 1
          rol other_mantissa
          dey
          again ne
          ldy #8
          inx
        until eq
        jmp normalise_and_round
