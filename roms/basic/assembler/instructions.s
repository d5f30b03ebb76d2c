; One instruction or directive, into string_buffer.

JMP_INDIRECT = $6C

; Assemble one instruction or directive. In: A = the mnemonic's first character, at offset Y.
assemble_instruction:
        jsr find_mnemonic
        sty offset
        lda opcodes,x
        sta opcode
        cpx #FIRST_BRANCH
        if cc
          lda #1
          bne set_code_length
        endif
        cpx #FIRST_GENERAL
        bcc assemble_branch
        cpx #MNEMONIC_JMP
        goto cc, assemble_general
        beq assemble_jump
        cpx #MNEMONIC_OPT
        bcc assemble_call
        bne assemble_data
        jsr integer_expression
        lda integer
        sta assembler_options
        jmp no_code

; EQUB, EQUW, EQUD and EQUS.
assemble_data:
        lda (cursor),y
        inc offset
        ldx #1
        cmp #'B'
        if ne
          inx
          cmp #'W'
          if ne
            ldx #4
            cmp #'D'
            if ne
              cmp #'S'
              goto ne, error_syntax
              ; EQUS FNmacro is how macros are called, and their ] must not change the options.
              lda assembler_options
              pha
              jsr string_expression
              pla
              sta assembler_options
              rts
            endif
          endif
        endif
        txa
        pha
        jsr integer_expression
        ldx #3
        loop
          lda integer,x
          sta string_buffer,x
          dex
        until mi
        pla
set_code_length:
        sta string_length
        rts

; JMP and JSR.
assemble_jump:
        lda #'('
        jsr accept
        if eq
          lda #JMP_INDIRECT
          sta opcode
          jsr read_operand
          jsr expect_closing_bracket
          jmp two_byte_operand
        endif
assemble_call:
        jsr read_operand
        jmp two_byte_operand

; A branch. Without OPT_ERRORS, one that cannot reach is given an offset of 0.
assemble_branch:
        jsr read_operand
        clc                     ; takes off one of the instruction's two bytes
        lda integer
        sbc code_address
        tay
        lda integer + 1
        sbc code_address + 1
        cpy #1
        dey
        sbc #0
        cpy #$80
        adc #0
        if ne
          lda assembler_options
          and #OPT_ERRORS
          goto ne, error_out_of_range
          tay
        endif
        sty integer
        jmp one_byte_operand
