; The functions are written as formulas: lists of steps of one byte, each an operation and the
; stored real that it applies to `real`.
;
;       formula STORE + ARGUMENT, TIMES + ARGUMENT, FROM + ONE          ; real = 1 - real * real

.macro formula first, second, third, fourth, fifth, sixth, seventh, eighth
        jsr run_formula
        formula_steps first, second, third, fourth, fifth, sixth, seventh, eighth
.endmacro

.macro formula_steps first, second, third, fourth, fifth, sixth, seventh, eighth
        .if .blank(second)
          .byte first + LAST_STEP
        .else
          .byte first
          formula_steps second, third, fourth, fifth, sixth, seventh, eighth
        .endif
.endmacro

LOAD            = $00
STORE           = $10
PLUS            = $20
FROM            = $30           ; operand - real
TIMES           = $40
INTO            = $50           ; operand / real
MINUS           = $60           ; real - operand
OVER            = $70           ; real / operand
LAST_STEP       = $80
OPERATION_BITS  = $70
OPERAND_BITS    = $0F

; The operands are these four temporaries, and then the constants.
ARGUMENT        = 0
SQUARE          = 1
PART            = 2
SAVED           = 3
TEMPORARIES     = 4

        .include "real/constants.s"

; For an RTS to enter, in the order of LOAD to OVER.
operations:
        .word real_load - 1, real_store - 1, real_add - 1, real_subtract - 1
        .word real_multiply - 1, real_divide - 1, subtract_operand - 1, divide_by_operand - 1

; Do the steps that follow the JSR, and return after them.
run_formula:
        pla
        sta formula_step
        pla
        sta formula_step + 1
        loop
          inc formula_step
          if eq
            inc formula_step + 1
          endif
          ldy #0
          lda (formula_step),y
          pha
          jsr do_step
          pla
        until mi
        lda formula_step + 1
        pha
        lda formula_step
        pha
        rts

; Do the step A.
do_step:
        tay
        and #OPERATION_BITS
        lsr a
        lsr a
        lsr a
        tax
        lda operations + 1,x
        pha
        lda operations,x
        pha
        tya
        and #OPERAND_BITS
        sta real_pointer
        asl a
        asl a
        adc real_pointer
        ldx #>real_temporaries
        cmp #5 * TEMPORARIES
        if cc
          adc #<real_temporaries
        else cc
          ldx #>(constants - 5 * TEMPORARIES - 1)
          adc #<(constants - 5 * TEMPORARIES - 1)
          if cs
            inx
          endif
        endif
        sta real_pointer
        stx real_pointer + 1
        rts

; real = real - (real_pointer)
subtract_operand:
        jsr real_subtract
        jmp real_negate

; real = real / (real_pointer)
divide_by_operand:
        jsr load_other
        jsr exchange_reals
        jmp divide_other

; With z in real, Lambert's continued fraction 1 + z/(3 + z/(5 + ...)) is h/TAN(h) when z = -h*h,
; and h/tanh(h) when z = h*h. Out: real, good for h up to 1/2; z in SQUARE.
lambert_fraction:
        lda #11
        ldx #0
        fall_into continued_fraction

; Gauss's, 1 + z/(3 + 4z/(5 + 9z/(7 + ...))), is h/ATN(h) when z = h*h, and h/artanh(h) when
; z = -h*h. In: z in real, A = the last odd term, X = the last square (0 for Lambert's).
continued_fraction:
        sta fraction_level
        stx fraction_square
        formula STORE + SQUARE
        lda fraction_level
        jsr real_from_byte
        loop
          formula INTO + SQUARE
          dec fraction_level
          dec fraction_level
          lda fraction_square
          cmp #2
          if cs
            pha
            sbc fraction_level
            sta fraction_square
            pla
            jsr multiply_by_byte
          endif
          lda fraction_level
          jsr other_from_byte
          jsr add_other
          lda fraction_level
          lsr a
        until eq
        rts

; real = real * A, from 1 to 255.
multiply_by_byte:
        jsr other_from_byte
        jsr exchange_reals
        ldy #8
        jsr multiply_by_bits
        jmp normalise_and_round

; real = real / 2
halve_real:
        lda #1
        jsr lower_exponent
        jmp normalise_and_round

; real = (real - 1) / (real + 1)
ratio_about_one:
        formula STORE + ARGUMENT, PLUS + ONE, STORE + SQUARE
        formula LOAD + ARGUMENT, MINUS + ONE, OVER + SQUARE
        rts
