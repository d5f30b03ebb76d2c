; Operands and addressing modes. An operand may call a function that assembles code of its own,
; so what must outlast it is kept on the 6502's stack.

; How far each mode's opcode is from the zero page one.
TO_IMMEDIATE    = <-4           ; for the index registers; and (zp,X) for the accumulator
TO_ACCUMULATOR  = 4             ; and immediate, for the accumulator's own instructions
TO_ABSOLUTE     = 8
TO_INDIRECT_Y   = 12
TO_INDEXED      = 16
TO_ABSOLUTE_Y   = 20

; An instruction with a choice of modes. In: X = its place in the tables.
assemble_general:
        lda addressing_modes - FIRST_GENERAL,x
        sta addressing
        jsr peek_char
        tax
        lda addressing
        cpx #'A'
        if eq
          and #MAY_ACCUMULATOR
          beq assemble_address
          lda #TO_ACCUMULATOR
          jsr change_mode
          lda #1
          jmp set_code_length
        endif
        cpx #'#'
        if eq
          and #MAY_IMMEDIATE
          beq assemble_address
          inc offset
          jsr read_operand
          lda #TO_IMMEDIATE
          bit addressing
          bpl byte_in_mode
          lda #TO_ACCUMULATOR
          bne byte_in_mode
        endif
        cpx #'('
        bne assemble_address
        asl a
        bcc assemble_address
        inc offset
        jsr read_operand
        jsr accept_comma
        if eq
          lda #'X'
          jsr expect_index
          jsr expect_closing_bracket
          lda #TO_IMMEDIATE
        else ne
          jsr expect_closing_bracket
          lda #','
          jsr expect_index
          lda #'Y'
          jsr expect_index
          lda #TO_INDIRECT_Y
        endif
byte_in_mode:
        jsr change_mode
byte_operand:
        lda integer + 1
        goto ne, error_byte
one_byte_operand:
        lda #2
        skip_two_bytes
two_byte_operand:
        lda #3
        ldx integer
        stx opcode + 1
        ldx integer + 1
        stx opcode + 2
        sta string_length
        rts

; An address, perhaps indexed: in zero page if it can be.
assemble_address:
        jsr read_operand
        lda addressing
        and #MAY_INDEX_X | MAY_INDEX_Y
        if ne
          jsr accept_comma
          if eq
            bit addressing
            if mi
              lda #'Y'
              jsr accept
              if eq
                lda #TO_ABSOLUTE_Y
                bne word_in_mode
              endif
            endif
            lda addressing
            and #MAY_INDEX_Y
            ora #'X'
            jsr expect_index
            lda #TO_INDEXED
            jsr change_mode
            bit addressing
            bvs byte_operand
          endif
        endif
        lda integer + 1
        beq one_byte_operand
        lda #TO_ABSOLUTE
word_in_mode:
        jsr change_mode
        jmp two_byte_operand

; Add A to the opcode.
change_mode:
        clc
        adc opcode
        sta opcode
        rts

; integer = the operand. Keeps opcode and addressing.
read_operand:
        lda opcode
        pha
        lda addressing
        pha
        jsr integer_expression
        pla
        sta addressing
        pla
        sta opcode
        rts

; Read a closing bracket, or fail with Index.
expect_closing_bracket:
        lda #')'
        fall_into expect_index

; Read the character in A, or fail with Index.
expect_index:
        jsr accept
        goto ne, error_index
        rts
