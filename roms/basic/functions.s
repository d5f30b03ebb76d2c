; The numeric functions that are more than an entry in the dispatch table.

; INT.
function_int:
        jsr numeric_factor
        return pl
        jsr real_floor
        jmp return_integer

; SGN.
function_sgn:
        jsr real_factor
        jsr real_test
        goto mi, return_true
        jmp return_byte

; PI.
function_pi:
        jsr real_pi
        jmp return_real
