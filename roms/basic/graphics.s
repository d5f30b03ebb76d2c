; Statements and functions of the screen and of sound.

; Read X integers with commas between, into argument_words and argument_bytes.
read_arguments:
        stx argument_count
        loop
          lda argument_count
          pha
          txa
          pha
          jsr integer_expression
          pla
          tax
          pla
          sta argument_count
          push_word integer
          dex
          exit eq
          jsr expect_comma
        endloop eq
        lda argument_count
        tay
        asl
        tax
        loop
          cpy #MOST_WORDS + 1
          pla
          sta argument_bytes - 1,y
          if cc
            sta argument_words - 2,x
          endif
          pla
          if cc
            sta argument_words - 1,x
          endif
          dex
          dex
          dey
        until eq
        rts

; Likewise, and they end the statement.
last_arguments:
        jsr read_arguments
        jmp end_of_statement

; MOVE, DRAW, and PLOT with its first argument read.
statement_plot:
        jsr expect_comma
        lda integer
        skip_two_bytes
statement_move:
        lda #PLOT_MOVE
        skip_two_bytes
statement_draw:
        lda #PLOT_DRAW
        pha
        ldx #2
        jsr last_arguments
        lda #VDU_PLOT
        jsr OSWRCH
        pla
        ldx #0
        ldy #4
        fall_into send_command

; Send A, and then Y bytes from argument_words + X.
send_command:
        jsr OSWRCH
        loop
          lda argument_words,x
          jsr OSWRCH
          inx
          dey
        until eq
        rts

; GCOL and COLOUR.
statement_gcol:
        ldx #2
        skip_two_bytes
statement_colour:
        ldx #1
        jsr last_arguments
        ldx #argument_bytes - argument_words
        ldy argument_count
        tya
        .assert VDU_COLOUR = 16 + 1 && VDU_GCOL = 16 + 2, error
        ora #16
        bne send_command

; CLS and CLG.
statement_cls:
        jsr reset_count
        lda #VDU_CLS
        skip_two_bytes
statement_clg:
        lda #VDU_CLG
        jmp OSWRCH

; MODE. The screen may not move over the heap, nor HIMEM from under a stack in use.
statement_mode:
        jsr end_of_statement
        lda #BYTE_HIGH_ADDRESS
        jsr OSBYTE
        inx
        if eq                   ; on a second processor the screen is elsewhere
          compare_words stack, himem
          bcc error_bad_mode
          lda #BYTE_MODE_START
          jsr osbyte_with_integer
          cpx vartop
          tya
          sbc vartop + 1
          bcc error_bad_mode
          cpx top
          tya
          sbc top + 1
          bcc error_bad_mode
          jsr set_himem
        endif
        jsr reset_count
        lda #VDU_MODE
        jsr OSWRCH
        fall_into send_integer

; Send the low byte of `integer` to the screen.
send_integer:
        lda integer
        jmp OSWRCH

error_bad_mode:
        fail 25, {"Bad ", TOKEN_MODE}

; VDU.
statement_vdu:
        loop
          jsr at_end_of_statement
          return eq
          jsr integer_expression
          jsr send_integer
          jsr accept_comma
          again eq
          cmp #';'
          again ne
          inc offset
          lda integer + 1
          jsr OSWRCH
        endloop

; SOUND.
statement_sound:
        ldx #4
        jsr last_arguments
        lda #WORD_SOUND
        fall_into osword_with_words

; Call OSWORD A with argument_words; or, at the second entry, with the block at offset X.
osword_with_words:
        ldx #<argument_words
osword_with_arguments:
        ldy #>argument_words
        jmp OSWORD

; ENVELOPE.
statement_envelope:
        ldx #14
        jsr last_arguments
        lda #WORD_ENVELOPE
        ldx #<argument_bytes
        bne osword_with_arguments

; POINT(.
function_point:
        ldx #2
        jsr read_arguments
        jsr expect_close
        lda #WORD_READ_PIXEL
        jsr osword_with_words
        lda argument_words + 4
        goto mi, return_true
        jmp return_byte

; POS.
function_pos:
        lda #BYTE_CURSOR_POSITION
        jsr OSBYTE
        txa
        jmp return_byte

; VPOS.
function_vpos:
        jsr function_pos
        tya
        jmp return_byte
