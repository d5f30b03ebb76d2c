; Factors: constants, variables, brackets, signs and functions.

; Read a factor, and make it the value of the last expression.
read_factor:
        jsr peek_char
        cmp #FIRST_FUNCTION
        if cs
          cmp #FIRST_COMMAND
          bcs error_no_such_variable
          inc offset
          jmp execute_token
        endif
        cmp #'?'
        bcs variable_factor
        cmp #'.'
        if cs
          cmp #'9' + 1
          bcs error_no_such_variable
          cmp #'/'
          bne decimal_constant
        endif
        inc offset
        cmp #'('
        if eq
          jsr expression
          jmp expect_close
        endif
        cmp #'-'
        if eq
          jsr numeric_factor
          jmp negate
        endif
        cmp #'&'
        beq hex_constant
        cmp #'"'
        beq string_constant
        cmp #'+'
        beq read_factor
        dec offset
variable_factor:
        jsr variable_from
        if cc
          goto ne, load_value
          lda assembler_options ; a first pass takes labels yet to come for P%
          and #%10
          if eq
            lda program_counter
            ldx program_counter + 1
            jmp return_word
          endif
        endif
error_no_such_variable:
        fail 26, "No such variable"

decimal_constant:
        copy_word real_pointer, cursor
        jsr number_read
        sty offset
return_number:                  ; as number_read left it
        goto cs, return_real
        jmp return_integer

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
