; Getting a value of the type wanted, and giving one back.

; Read = and an integer expression, which ends the statement.
assigned_integer:
        jsr expect_equals
        jsr integer_expression
        jmp end_of_statement

; Read an expression as an integer.
integer_expression:
        jsr expression
        beq error_type_mismatch
        bmi to_integer
        rts

; Read a factor as an integer.
integer_factor:
        jsr read_factor
        fall_into to_integer

; Make the value of the last expression an integer. Keeps X.
to_integer:
        lda type
        beq error_type_mismatch
        return pl
        txa
        pha
        jsr real_to_integer
        pla
        tax
        jmp return_integer

; Read a factor as a real.
real_factor:
        jsr read_factor
        fall_into to_real

; Make the value of the last expression a real. Keeps X.
to_real:
        lda type
        beq error_type_mismatch
        return mi
        txa
        pha
        jsr real_from_integer
        pla
        tax
        fall_into return_real

; Make `real` the value of the last expression.
return_real:
        lda #TYPE_REAL
        sta type
        rts

; Read a factor that must be a number. Out: N set if it is a real.
numeric_factor:
        jsr read_factor
        lda type
        beq error_type_mismatch
        rts

; Read an expression that must be a string.
string_expression:
        jsr expression
        jmp need_string

; Read a factor that must be a string.
string_factor:
        jsr read_factor
        fall_into need_string

; Fail unless the value of the last expression is a string.
need_string:
        lda type
        return eq
error_type_mismatch:
        fail 6, "Type mismatch"

; TRUE and FALSE. These and the next keep Y.
return_true:
        lda #$FF
        skip_two_bytes
return_false:
        lda #0
        sta integer
        sta integer + 1
        jmp return_high_bytes

; Make A the value of the last expression. Out: X = 0.
return_byte:
        ldx #0
        fall_into return_word

; Make A (low) and X (high) the value of the last expression. Keeps X.
return_word:
        sta integer
        stx integer + 1
        lda #0
return_high_bytes:
        sta integer + 2
        sta integer + 3
        fall_into return_integer

; Make `integer` the value of the last expression. Keeps X.
return_integer:
        lda #TYPE_INTEGER
        sta type
        rts
