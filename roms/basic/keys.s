; GET, INKEY and ADVAL.

; GET.
function_get:
        jsr OSRDCH
        jmp return_byte

; Wait `integer` centiseconds for a key, or test one. Out: X and Y from the OS.
inkey:
        lda #BYTE_INKEY
        fall_into osbyte_with_integer

; Call OSBYTE A with the low two bytes of `integer`. Out: X and Y from the OS.
osbyte_with_integer:
        ldx integer
        ldy integer + 1
        jmp OSBYTE

; INKEY.
function_inkey:
        jsr inkey
        tya
        goto ne, return_true
        beq return_from_osbyte

; ADVAL.
function_adval:
        lda #BYTE_ADVAL
        jsr osbyte_with_integer
return_from_osbyte:
        stx integer
        tya
        tax
        lda integer
        jmp return_word

; Call OSBYTE A with X and Y zero.
osbyte_with_zero:
        ldx #0
        ldy #0
        jmp OSBYTE
