; Games' machine code calls BASIC II at these addresses, for random numbers.
; Each leaves its answer at `integer`, and its type in A.

.macro at address
        .res address - *, $FF
.endmacro

room = $AEEA - *

        at $AEEA                ; the number in A (low) and Y (high)
        pha
        tya
        tax
        pla
        jmp return_word

        at $AF12                ; RND(integer)
        jsr return_integer
        jsr random_by_integer
        lda type
        rts

        at $AF51                ; RND
        jmp random_integer
