; Reals to and from memory, integers and the random seed.

; real = (real_pointer). Out: Z if it is zero. Keeps real_work.
real_load:
        ldx #0
        skip_two_bytes
; other = (real_pointer). Out: Z if it is zero.
load_other:
        ldx #OTHER
        ldy #4
        .repeat 3, byte
          lda (real_pointer),y
          sta real_mantissa + 3 - byte,x
          dey
        .endrepeat
        lda (real_pointer),y
        sta real_sign,x
        dey
        sty real_guard,x
        sty real_overflow
        lda (real_pointer),y
        sta real_exponent,x
        if eq
          lda real_sign,x
          ora real_mantissa + 1,x
          ora real_mantissa + 2,x
          ora real_mantissa + 3,x
        endif
        if ne
          lda real_sign,x
          ora #$80
        endif
        sta real_mantissa,x
        rts

; (real_pointer) = real. Keeps X, real and real_work.
real_store:
        ldy #0
        lda real_exponent
        sta (real_pointer),y
        iny
        lda real_sign
        eor real_mantissa
        and #$80
        eor real_mantissa
        .repeat 3, byte
          sta (real_pointer),y
          iny
          lda real_mantissa + 1 + byte
        .endrepeat
        sta (real_pointer),y
        rts

; real = integer. Keeps integer and real_work.
real_from_integer:
        lda integer + 3
        ora integer + 2
        beq real_from_word
        .repeat 4, byte
          lda integer + byte
          sta real_mantissa + 3 - byte
        .endrepeat
        ldx #EXPONENT_OF_INTEGER
        stx real_exponent
        ldx #0
        stx real_sign
        stx real_guard
        stx real_overflow
        tay
        if mi
          jsr negate_mantissa
        endif
        jmp normalise

; real = integer, quickly, when it has only 16 bits. In: A = 0.
real_from_word:
        ldx integer + 1
        if eq
          lda integer
          bne real_from_byte
          jmp real_zero
        endif
        sta real_sign
        sta real_mantissa + 2
        sta real_mantissa + 3
        sta real_guard
        sta real_overflow
        lda integer
        sta real_mantissa + 1
        ldy #EXPONENT_OF_ONE + 15
        txa
        loop
          exit mi
          dey
          asl real_mantissa + 1
          rol a
        endloop ne
        sta real_mantissa
        sty real_exponent
        rts

; real = A, from 1 to 255. Keeps real_work.
real_from_byte:
        ldx #0
        skip_two_bytes
; other = A, from 1 to 255.
other_from_byte:
        ldx #OTHER
        ldy #EXPONENT_OF_ONE + 8
        loop
          dey
          asl a
        until cs
        ror a
        sta real_mantissa,x
        sty real_exponent,x
        lda #0
        sta real_sign,x
        .repeat 4, byte
          sta real_mantissa + 1 + byte,x
        .endrepeat
        sta real_overflow
        rts

; integer = real, rounded down. Destroys real, keeps real_work.
real_floor:
        lda real_sign
        bpl real_to_integer
        ; Rounding -m down is complementing m - 1 after it has been cut short.
        ldx #4
        loop
          dex
          lda real_mantissa,x
          dec real_mantissa,x
          tay
        while eq
        clc
        skip_one_byte
; integer = real, rounded towards zero. Destroys real, keeps real_work.
real_to_integer:
        sec
        php
        lda #EXPONENT_OF_INTEGER
        cmp real_exponent
        if eq
          clc
        endif
        goto cc, error_too_big
        sbc real_exponent
        ldx #0
        jsr shift_mantissa
        plp
        ldy #3
        loop
          lda real_mantissa,y
          bit real_sign
          if mi
            eor #$FF
            adc #0
          endif
          sta integer,x
          inx
          dey
        until mi
        rts

; real = the seed's low 32 bits as a fraction, its lowest byte the most significant.
real_random_fraction:
        jsr real_zero
        ldx #3
        loop
          lda random_seed,x
          sta real_mantissa,x
          dex
        until mi
        lda #EXPONENT_OF_ONE - 1
        sta real_exponent
        jmp normalise

; integer = a number from 1 to integer, chosen by the seed.
real_random_range:
        jsr real_from_integer
        jsr exchange_reals
        jsr real_random_fraction
        jsr multiply_mantissas
        jsr real_to_integer
        ldx #<-1
        loop
          inx
          inc integer,x
        while eq
        rts
