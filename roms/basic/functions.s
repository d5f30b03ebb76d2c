; Numeric functions, and the pseudo-variables.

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

; RND, with or without an argument.
function_rnd:
        ldy offset
        lda (cursor),y
        cmp #'('
        if ne
          jsr step_seed
          ldx #random_seed
          jmp return_four_bytes
        endif
        jsr integer_factor
        lda integer + 3
        if mi
          ldx #3
          loop
            lda integer,x
            sta random_seed,x
            dex
          until mi
          lda #$40
          sta random_seed + 4
          rts
        endif
        ora integer + 2
        ora integer + 1
        if eq
          lda integer
          cmp #2
          if cc
            lsr
            if cs
              jsr step_seed
            endif
            jsr real_random_fraction
            jmp return_real
          endif
        endif
        jsr step_seed
        jmp real_random_range

; Shift 32 new bits into the seed. Each is bit 19 EOR bit 32.
step_seed:
        ldx #32
        loop
          lda random_seed + 2
          and #1 << 3
          cmp #1
          lda random_seed + 4
          adc #0
          lsr
          rol random_seed
          rol random_seed + 1
          rol random_seed + 2
          rol random_seed + 3
          rol random_seed + 4
          dex
        until eq
        rts

FIRST_SEED = $575241

; A seed of zero would stay so; any other outlives BREAK.
seed_if_empty:
        lda random_seed + 4
        and #1
        ldx #3
        loop
          ora random_seed,x
          dex
        until mi
        tax
        if eq
          set_word random_seed, FIRST_SEED
          lda #^FIRST_SEED
          sta random_seed + 2
        endif
        rts

; Make the four bytes at zero-page address X the value of the last expression.
return_four_bytes:
        ldy #3
        loop
          lda 3,x
          sta integer,y
          dex
          dey
        until mi
        jmp return_integer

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
set_himem:                      ; to X (low) and Y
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

; GET.
function_get:
        jsr OSRDCH
        jmp return_byte

; Wait `integer` centiseconds for a key, or test one. Out: X and Y from the OS.
inkey:
        lda #BYTE_INKEY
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
