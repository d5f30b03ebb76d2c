; What the interpreter needs to know about reals.
;
; A stored real is five bytes: the exponent plus 128, then the mantissa, high byte first, with
; the sign in place of its leading 1. Five zeros are 0. The working real, `real`, is unpacked and
; has a fifth, guard, byte of mantissa, which is zero between calls.
;
; Unless its header says otherwise a routine destroys A, X, Y and the locations below, and raises
; its own errors. The functions and real_power also destroy `integer`.
;
;   real_load, real_store        real <-> the five bytes at real_pointer
;   real_add, real_subtract,     real = (real_pointer) op real, so the left operand can stay
;   real_multiply, real_divide,  where it was pushed
;   real_power
;   real_compare                 Z and C as CMP of (real_pointer) with real
;   real_test                    A = 0, 1 or $FF by the sign, with N and Z; keeps X and Y
;   real_negate, real_abs
;   real_from_integer            real = integer
;   real_to_integer, real_floor  integer = real, rounded towards zero or down
;   real_sqr ... real_rad        real = f(real): sqr ln log exp sin cos tan asn acs atn deg rad
;   real_pi
;   real_random_fraction         real = RND(0), from the seed as it stands
;   real_random_range            integer = RND(integer), from the seed as it stands
;   number_read                  the unsigned number at (real_pointer),Y
;   number_format                real as text in the string buffer, by the format in A and X

; Kept between calls.
real            = $2E           ; 7 bytes
real_sign       = real          ; in bit 7
real_exponent   = real + 1
real_mantissa   = real + 2      ; 4 bytes, high first
real_guard      = real + 6
real_pointer    = $4B           ; 2 bytes

; Free for others between calls.
real_overflow   = $35           ; the exponent's high byte, until a result is rounded
real_work       = $3B           ; 16 bytes
real_temporaries = $046C        ; four stored reals
