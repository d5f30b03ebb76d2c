; Scaling by ten, for reading and writing numbers. It keeps all 40 bits, and rounds each
; partial sum in the way that gives a BBC Micro's digits.

; real = real * 10 = real * 8 * (1 + 1/4), and decimal_exponent goes down by one.
times_ten:
        dec decimal_exponent
        lda #256 - 3
        jsr lower_exponent
        inc real_overflow
        lda #2
        fall_into add_shifted_bits

; Add to the mantissa itself shifted right by A places, from 1 to 7.
add_shifted_bits:
        tay
        jsr copy_mantissa
        loop
          lsr other_mantissa
          ror other_mantissa + 1
          ror other_mantissa + 2
          ror other_mantissa + 3
          ror a
          dey
        until eq
        sta other_guard
        jmp add_mantissas

; real = real / 10, and decimal_exponent goes up by one.
; A tenth is (1 + 2^-1)(1 + 2^-4)(1 + 2^-8)(1 + 2^-16)(1 + 2^-32) / 16, to 64 bits.
over_ten:
        inc decimal_exponent
        lda #4
        jsr lower_exponent
        lda #1
        jsr add_shifted_bits
        lda #4
        jsr add_shifted_bits
        ldy #3
        jsr add_shifted_bytes
        ldy #2
        jsr add_shifted_bytes
        ldy #0
        fall_into add_shifted_bytes

; Add to the mantissa itself shifted right by whole bytes, so that byte Y meets the guard.
add_shifted_bytes:
        ldx #4
        lda real_mantissa + 1,y
        asl a
        loop
          lda real_mantissa,y
          adc real_mantissa,x
          sta real_mantissa,x
          dex
          dey
        until mi
        return cc
        lda #1
        jsr add_to_mantissa
        jmp absorb_carry

; Multiply the mantissa, as a 40-bit integer, by ten. It must not overflow.
mantissa_times_ten:
        jsr copy_mantissa
        jsr double_mantissa
        jsr double_mantissa
        jsr add_mantissas
        jmp double_mantissa
