; Integer arithmetic. Operators work out `operand` op `integer` into `integer`.

; An operator that goes byte by byte from the low end.
.macro bytewise instruction
        ldx #<-4
        loop
          lda operand + 4,x
          instruction integer + 4,x
          sta integer + 4,x
          inx
        until eq
        rts
.endmacro

; +, AND, OR, EOR and -. Sums wrap round, as in BASIC II.
integer_add:
        clc
        bytewise adc

integer_and:
        bytewise and

integer_or:
        bytewise ora

integer_eor:
        bytewise eor

integer_subtract:
        sec
        bytewise sbc

; Out: Z and C as CMP of `operand` with `integer`, but signed. Keeps X.
compare_integers:
        lda integer + 3
        eor #$80
        sta scratch
        lda operand + 3
        eor #$80
        cmp scratch
        bne :+
        lda operand + 2
        cmp integer + 2
        bne :+
        lda operand + 1
        cmp integer + 1
        bne :+
        lda operand
        cmp integer
:       rts

; Out: Z set if `integer` is zero.
test_integer:
        lda integer
        ora integer + 1
        ora integer + 2
        ora integer + 3
        rts

; NOT.
function_not:
        clc
        bcc subtract_from_zero

; ABS.
function_abs:
        jsr numeric_factor
        goto mi, real_abs
        fall_into absolute_integer

; Make `integer` positive. Keeps Y.
absolute_integer:
        bit integer + 3
        bmi negate_integer
        rts

; Negate the value of the last expression.
negate:
        bit type
        goto mi, real_negate
        fall_into negate_integer

; Negate `integer`. Keeps Y.
negate_integer:
        sec
subtract_from_zero:
        ldx #<-4
        loop
          lda #0
          sbc integer + 4,x
          sta integer + 4,x
          inx
        until eq
        rts

; Add one to `integer`.
increment_integer:
        jsr function_not
        jmp negate_integer

; Exchange `operand` and `integer`.
swap_operands:
        ldx #3
        loop
          lda operand,x
          ldy integer,x
          sta integer,x
          sty operand,x
          dex
        until mi
        rts

; Out: Z set if the integer at zero-page address X fits in 16 bits with its sign.
is_short:
        lda 1,x
        asl
        lda 2,x
        adc #0
        if eq
          adc 3,x
        endif
        rts

; *. Large numbers are multiplied as reals, so that the product cannot overflow.
integer_multiply:
        ldx #operand
        jsr is_short
        if eq
          ldx #integer
          jsr is_short
        endif
        if ne
          ldx #MULTIPLY
          jmp apply_as_reals
        endif
        bit operand + 1
        if mi
          jsr negate_integer
          jsr swap_operands
          jsr negate_integer
          jsr swap_operands
        endif
        fall_into multiply_unsigned

; Multiply `integer` by the low two bytes of `operand`. Keeps Y.
multiply_unsigned:
        ldx #3
        loop
          lda integer,x
          sta product,x
          lda #0
          sta integer,x
          dex
        until mi
        bmi multiply_add

; Add `product` times A to `integer`, with X = 0. Keeps Y.
multiply_add_byte:
        sta operand
        stx operand + 1
        fall_into multiply_add

; Add `product` times the low two bytes of `operand` to `integer`. Keeps Y.
multiply_add:
        loop
          lsr operand + 1
          ror operand
          if cs
            clc
            ldx #<-4
            loop
              lda product + 4,x
              adc integer + 4,x
              sta integer + 4,x
              inx
            until eq
          endif
          asl product
          rol product + 1
          rol product + 2
          rol product + 3
          lda operand
          ora operand + 1
        until eq
        rts

; MOD: the remainder has the sign of the left operand.
integer_mod:
        lda operand + 3
        pha
        jsr divide
        ldy #product + 3
        bne signed_result

; DIV: rounded towards zero.
integer_div:
        lda operand + 3
        eor integer + 3
        pha
        jsr divide
        ldy #operand + 3
signed_result:
        ldx #3
        loop
          lda 0,y
          sta integer,x
          dey
          dex
        until mi
        pla
        goto mi, negate_integer
        rts

; Divide the magnitudes. Out: operand = the quotient, product = the remainder.
divide:
        jsr test_integer
        goto eq, error_division_by_zero
        bit operand + 3
        if mi
          jsr swap_operands
          jsr negate_integer
          jsr swap_operands
        endif
        jsr absolute_integer
        lda #0
        ldx #3
        loop
          sta product,x
          dex
        until mi
        ldy #32
        loop                    ; leading zeros need no trial
          dey                   ; bit 31 is never tried: as in BASIC II, &80000000 divides as 0
          return eq
          asl operand
          rol operand + 1
          rol operand + 2
          rol operand + 3
        until mi
        loop
          asl operand
          rol operand + 1
          rol operand + 2
          rol operand + 3
          rol product
          rol product + 1
          rol product + 2
          rol product + 3
          compare_words product, integer
          lda product + 2
          sbc integer + 2
          lda product + 3
          sbc integer + 3
          if cs
            inc operand
            ldx #<-4
            loop
              lda product + 4,x
              sbc integer + 4,x
              sta product + 4,x
              inx
            until eq
          endif
          dey
        until eq
        rts
