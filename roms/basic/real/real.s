; Five-byte reals. interface.inc lists the ways in.

; A second unpacked real, laid out like `real`: an operator's left operand.
other           = real_work
other_sign      = other
other_exponent  = other + 1
other_mantissa  = other + 2
other_guard     = other + 6
OTHER           = other - real  ; as an index, turns real_ into other_

; While calculating.
factor          = real_work + 7         ; 4 bytes: the multiplier or divisor
formula_step    = real_work + 11        ; 2 bytes
fraction_level  = real_work + 13        ; the continued fraction's odd term
fraction_square = real_work + 14        ; and its square numerator

; While reading or writing text.
decimal_exponent = real_work + 7
digit_count     = real_work + 8
number_style    = real_work + 9
last_place      = real_work + 11
point_seen      = real_work + 12
text_offset     = real_work + 13

EXPONENT_OF_ONE = $81
EXPONENT_OF_INTEGER = $A0       ; the exponent that makes the mantissa a 32-bit integer

        .include "real/mantissa.s"
        .include "real/convert.s"
        .include "real/arithmetic.s"
        .include "real/decimal.s"
        .include "real/read.s"
        .include "real/format.s"
        .include "real/formula.s"
        .include "real/powers.s"
        .include "real/trigonometry.s"
