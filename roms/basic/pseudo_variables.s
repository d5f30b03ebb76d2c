; TOP, ERL, LOMEM, HIMEM, PAGE, COUNT and TIME: reading them, and assigning to them.

; TOP, which is tokenised as TO and P.
function_top:
        jsr next_char
        cmp #'P'
        goto ne, error_no_such_variable
        ldy #top
        skip_two_bytes

; ERL, LOMEM and HIMEM.
function_erl:
        ldy #error_line
        skip_two_bytes
function_lomem:
        ldy #lomem
        skip_two_bytes
function_himem:
        ldy #himem
        lda 0,y
        ldx 1,y
        jmp return_word

; PAGE.
function_page:
        lda #0
        ldx page
        jmp return_word

; COUNT.
function_count:
        lda count
        jmp return_byte

; PAGE=.
statement_page:
        lda integer + 1
        sta page
        rts

; LOMEM=.
statement_lomem:
        lda integer
        ldx integer + 1
        jmp start_heap

; HIMEM=.
statement_himem:
        ldx integer
        ldy integer + 1
        fall_into set_himem

; Make X (low) and Y (high) HIMEM, with an empty stack below it.
set_himem:
        stx himem
        stx stack
        sty himem + 1
        sty stack + 1
        rts

; TIME=. The clock's fifth byte falls on the sign of `real`, which is not in use.
statement_time:
        lda #0
        sta integer + 4
        lda #WORD_WRITE_CLOCK
        skip_two_bytes

; TIME.
function_time:
        lda #WORD_READ_CLOCK
        ldx #integer
        ldy #0
        jsr OSWORD
        jmp return_integer
