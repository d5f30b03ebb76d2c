; String operators and functions.

; Put the stacked string in front of the one in string_buffer.
join_strings:
        jsr pop_string_operand
        sta scratch
        clc
        adc string_length
        bcs error_string_too_long
        pha
        tax
        ldy string_length
        if ne
          loop
            lda string_buffer - 1,y
            sta string_buffer - 1,x
            dex
            dey
          until eq
        endif
        lda scratch
        jsr read_text
        pla
        sta string_length
        rts

error_string_too_long:
        fail 19, "String too long"

; Out: Z and C as CMP of the stacked string with the one in string_buffer. Keeps X.
compare_strings:
        jsr pop_string_operand
        sta scratch
        ldy #0
        loop
          cpy scratch
          exit eq
          cpy string_length
          exit eq
          lda (pointer),y
          cmp string_buffer,y
          return ne
          iny
        endloop ne
        lda scratch
        cmp string_length
        rts

; Unless a closing bracket is next, read a comma and a number. Keeps the string.
optional_number:
        jsr peek_char
        cmp #')'
        bne next_number
        rts

; Read a string and then a comma and a number, which is left in `integer`.
string_and_number:
        jsr string_expression
        fall_into next_number

; Read a comma and a number into `integer`. Keeps the string.
next_number:
        jsr expect_comma
        jsr push_string
        jsr integer_expression
        jmp pop_string

; Out: A = the low byte of `integer`, a position from 1, as an index from 0.
position_to_index:
        ldx integer
        if ne
          dex
        endif
        txa
        rts

; LEFT$(.
function_left:
        jsr string_and_number
        lda #0
        beq substring

; RIGHT$(.
function_right:
        jsr string_and_number
        lda string_length
        sec
        sbc integer
        bcs substring
        lda #0
        beq substring

; MID$(.
function_mid:
        jsr string_and_number
        jsr position_to_index
        pha
        lda #255
        sta integer
        jsr optional_number
        pla
        fall_into substring

; Keep at most `integer` characters from index A on, and read the closing bracket.
substring:
        tay
        ldx #0
        loop
          cpy string_length
          exit cs
          cpx integer
          exit eq
          lda string_buffer,y
          sta string_buffer,x
          iny
          inx
        endloop ne
        stx string_length
        jmp expect_close

; INSTR(.
function_instr:
        jsr string_expression
        jsr expect_comma
        jsr push_string
        jsr string_expression
        lda #0
        sta integer
        jsr optional_number
        jsr expect_close
        jsr pop_string_operand
        sta scratch
        jsr position_to_index
        loop                    ; A = how far to move on, X = the index that gives
          jsr advance_pointer
          txa
          inx
          clc
          adc string_length
          exit cs
          cmp scratch
          if ne
            exit cs
          endif
          ldy string_length
          loop
            tya
            if eq
              txa
              jmp return_byte
            endif
            dey
            lda (pointer),y
            cmp string_buffer,y
          until ne
          lda #1
        endloop ne
        jmp return_false

; STRING$(.
function_string:
        jsr integer_expression
        lda integer
        pha
        jsr expect_comma
        jsr string_expression
        jsr expect_close
        ldx #0
        pla
        sta scratch
        if ne
          loop
            ldy #0
            loop
              cpy string_length
              exit eq
              lda string_buffer,y
              sta string_buffer,x
              iny
              inx
              goto eq, error_string_too_long
            endloop ne
            dec scratch
          until eq
        endif
        stx string_length
        rts

; LEN.
function_len:
        lda string_length
        jmp return_byte

; ASC.
function_asc:
        lda string_length
        goto eq, return_true
        lda string_buffer
        jmp return_byte

; INKEY$.
function_inkey_string:
        jsr inkey
        txa
        ldx #0
        cpy #0
        beq return_char
        jmp return_string

; GET$.
function_get_string:
        jsr OSRDCH
        skip_two_bytes

; CHR$.
function_chr:
        lda integer
return_char:
        sta string_buffer
        ldx #1
        jmp return_string
