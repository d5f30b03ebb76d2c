; Factors: constants, variables, brackets, signs and functions.

LOW_ON_STACK = 96               ; room for one more bracket's operators, and an interrupt

; Read a factor, and make it the value of the last expression.
read_factor:
        jsr peek_char
        cmp #'?'
        bcc symbol_factor
        cmp #FIRST_FUNCTION
        if cs
          cmp #FIRST_COMMAND
          bcs error_no_such_variable
          inc offset
          jmp execute_function
        endif
variable_factor:
        jsr variable_from
        if cc
          goto ne, load_value
          lda assembler_options ; a first pass takes labels yet to come for P%
          and #OPT_ERRORS
          if eq
            lda code_address
            ldx code_address + 1
            jmp return_word
          endif
        endif
error_no_such_variable:
        fail 26, "No such variable"

; Check that what follows a sign can take one.
after_sign:
        jsr peek_char
        cmp #'-'
        beq error_no_such_variable
        cmp #'+'
        beq error_no_such_variable
        cmp #'"'
        beq error_no_such_variable
        rts

; A factor that begins with the digit or symbol in A, at offset Y.
symbol_factor:
        cmp #'0'
        if cs
          cmp #'9' + 1
          bcc decimal_constant
        endif
        cmp #'.'
        beq any_decimal_constant
        inc offset
        cmp #'('
        if eq
          tsx
          cpx #LOW_ON_STACK
          goto cc, deep_bracket
          jsr expression
          jmp expect_close
        endif
        cmp #'&'
        beq hex_constant
        cmp #'"'
        goto eq, string_constant
        cmp #'-'
        if eq
          jsr after_sign
          jsr numeric_factor
          jmp negate
        endif
        cmp #'+'
        if eq
          jsr after_sign
          jmp read_factor
        endif
        dec offset
        jmp variable_factor

; With Y at the digit in A. Most constants are one digit, and need not trouble number_read.
decimal_constant:
        and #$0F
        tax
        iny
        lda (cursor),y
        cmp #'E'
        if ne
          sec
          sbc #'.'
          cmp #'9' + 1 - '.'
          if cs
            sty offset
            txa
            jmp return_byte
          endif
        endif
        dey
        fall_into any_decimal_constant

; With Y at a digit or a point, read the number.
any_decimal_constant:
        copy_word real_pointer, cursor
        jsr number_read
        sty offset
        fall_into return_number

; Make what number_read has just read the value of the last expression.
return_number:
        goto cs, return_real
        jmp return_integer

; With Y at an &, read the digits.
hex_constant:
        jsr return_false
        iny
        loop
          lda (cursor),y
          jsr hex_digit
          exit cc
          and #$0F
          ldx #4
          loop
            asl integer
            rol integer + 1
            rol integer + 2
            rol integer + 3
            dex
          until eq
          ora integer
          sta integer
          iny
        endloop ne
        cpy offset
        sty offset
        return ne
        fail 28, "Bad HEX"

; With Y at an opening quote, read the string. Two quotes within it stand for one.
string_constant:
        ldx #0
        loop
          iny
          lda (cursor),y
          cmp #CR
          exit eq
          cmp #'"'
          if eq
            iny
            cmp (cursor),y
            bne return_text
          endif
          sta string_buffer,x
          inx
        endloop ne
        fail 9, {"Missing ", '"'}

; Move to offset Y, and give the first X characters of string_buffer.
return_text:
        sty offset
        fall_into return_string

; Make the first X characters of string_buffer the value of the last expression.
return_string:
        stx string_length
        lda #TYPE_STRING
        sta type
        rts

; Read the inside of a bracket with an empty hardware stack, so that only memory limits nesting.
deep_bracket:
        stow_hardware_stack
        jsr expression
        fetch_hardware_stack
        jmp expect_close
