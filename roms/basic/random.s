; RND, and its 33-bit seed.

SEEDED_TOP_BYTE = $40           ; what RND(-n) leaves in the seed's fifth byte
FIRST_SEED      = $575241

; RND, with or without an argument.
function_rnd:
        ldy offset
        lda (cursor),y
        cmp #'('
        bne random_integer
        jsr integer_factor
        fall_into random_by_integer

; RND(integer). `type` must say that it is one.
random_by_integer:
        lda integer + 3
        if mi
          ldx #3
          loop
            lda integer,x
            sta random_seed,x
            dex
          until mi
          lda #SEEDED_TOP_BYTE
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

random_integer:
        jsr step_seed
        ldx #random_seed
        jmp return_four_bytes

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

; Start the seed if it is zero, which it would stay; any other outlives BREAK.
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
