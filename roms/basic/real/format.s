; Writing a number as text, for PRINT and STR$.

STYLE_GENERAL   = 0
STYLE_EXPONENT  = 1
STYLE_FIXED     = 2
MOST_DIGITS     = 10
EXPONENT_OF_TEN = EXPONENT_OF_ONE + 3
MANTISSA_OF_TEN = $A0

; Write real into string_buffer, without padding.
; In: A = the style and X = the digits, as in @%. Out: string_length. Destroys real.
number_format:
        cmp #STYLE_FIXED + 1
        if cs
          lda #STYLE_GENERAL
        endif
        sta number_style
        cpx #MOST_DIGITS + 1
        if cc
          cmp #STYLE_FIXED
          beq :+
          txa
          bne :+
        endif
        ldx #MOST_DIGITS
:       stx digit_count
        txa
        eor #$FF
        sta last_place          ; in the fixed style the digits are decimal places
        lda #0
        sta string_length
        sta decimal_exponent
        sta real_overflow
        jsr real_test
        if ne
          if mi
            lda #'-'
            jsr format_char
          endif
          jsr round_to_digits
        endif
        lda #EXPONENT_OF_TEN
        sec
        sbc real_exponent
        ldx #0
        jsr shift_mantissa      ; which leaves the first digit in the top four bits

        lda decimal_exponent
        ldx number_style
        cpx #STYLE_FIXED
        beq format_digits
        .assert STYLE_EXPONENT = 1, error
        dex
        if ne
          ; The general style needs no exponent from 0.1 up to the last whole number that fits.
          cmp digit_count
          bcc format_significant_digits
          cmp #<-1
          beq format_significant_digits
        endif
        pha
        lda #0
        sta decimal_exponent
        jsr format_significant_digits
        pla
        fall_into format_exponent

; Write E and the exponent A, which the exponent style pads to three characters.
format_exponent:
        pha
        lda #'E'
        jsr format_char
        lda string_length
        sta last_place
        pla
        if mi
          eor #$FF
          tay
          iny
          lda #'-'
          jsr format_char
          tya
        endif
        ldy #<-1
        sec
        loop
          iny
          sbc #10
        while cs
        adc #10
        pha
        tya
        if ne
          jsr format_digit
        endif
        pla
        jsr format_digit
        lda number_style
        if ne
          loop
            dex
            dex
            cpx last_place
            exit eq
            lda #' '
            jsr format_char
          endloop ne
        endif
        rts

; Write digit_count digits with their point. In: A = decimal_exponent.
format_significant_digits:
        sec
        sbc digit_count
        sta last_place
        lda decimal_exponent
        fall_into format_digits

; Write the digits from the units or the first, whichever is higher, down to just above the power
; of ten in last_place. In: A = decimal_exponent.
format_digits:
        tay
        if mi
          ldy #0
        endif
        loop
          lda #0
          cpy decimal_exponent
          if eq
            dec decimal_exponent
            lda real_mantissa
            pha
            and #$0F
            sta real_mantissa
            jsr mantissa_times_ten
            pla
            .repeat 4
              lsr a
            .endrepeat
          endif
          jsr format_digit
          tya
          if eq
            lda #'.'
            jsr format_char
          endif
          dey
          cpy last_place
        until eq
        lda number_style
        if eq
          ; The general style drops trailing zeros, and then a trailing point.
          loop
            lda string_buffer,x
            dex
            cmp #'0'
          while eq
          inx
          cmp #'.'
          if ne
            inx
          endif
          stx string_length
        endif
        rts

; Append the digit A, or the character A. Out: X = its place in the buffer, Z clear. Keeps Y.
format_digit:
        ora #'0'
format_char:
        ldx string_length
        sta string_buffer,x
        inc string_length
        rts

; Scale real to between 1 and 10, counting in decimal_exponent, and add half of the last digit
; to be shown. A number too long for the fixed style changes to the general one.
round_to_digits:
        loop
          lda real_exponent
          cmp #EXPONENT_OF_ONE
          exit cs
          jsr times_ten
        endloop
        loop
          jsr compare_with_ten
          exit cc
          jsr over_ten
        endloop
        lda number_style
        cmp #STYLE_FIXED
        if eq
          lda decimal_exponent
          sbc last_place
          return mi
          cmp #MOST_DIGITS + 1
          if cs
            lda #STYLE_GENERAL
            sta number_style
            lda #MOST_DIGITS
          endif
          sta digit_count
        endif

        ldx #real_guard - real
        loop
          lda real,x
          pha
          dex
        until eq
        lda decimal_exponent
        pha
        lda #5
        jsr real_from_byte
        lda #0
        sec
        sbc digit_count
        sta decimal_exponent
        loop
          lda decimal_exponent
          exit eq
          jsr over_ten
        endloop
        pla
        sta decimal_exponent
        ldx #<(real - real_guard)
        loop
          pla
          sta other_guard + 1,x
          inx
        until eq
        jsr align_mantissas
        jsr add_mantissas

        jsr compare_with_ten
        return cc
        lda #1
        jsr real_from_byte
        inc decimal_exponent
        jmp round_to_digits

; Out: C set if real is 10 or more, ignoring its sign.
compare_with_ten:
        lda real_mantissa
        cmp #MANTISSA_OF_TEN
        lda real_exponent
        sbc #EXPONENT_OF_TEN
        rts
