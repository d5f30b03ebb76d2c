; LIST and LISTO, and the messages that are not errors.

; No loop is running during LIST, so the depths of FOR and REPEAT count its indents.
for_indent      = for_depth
repeat_indent   = repeat_depth

; LIST, or LISTO.
command_list:
        ldy offset
        lda (cursor),y
        cmp #'O'
        if eq
          inc offset
          jsr integer_expression
          jsr end_of_statement
          lda integer
          sta list_options
          rts
        endif
        jsr return_false
        jsr read_first_number
        php
        jsr accept_comma
        if eq
          plp
          clc
          php
        endif
        plp
        if cc
          lda #<32767
          ldx #>32767
          jsr return_word
        endif
        jsr read_line_number
        jsr find_range
        loop
          jsr is_within_range
          return cc
          jsr list_line
          bit escape_flag
          goto mi, error_escape
          jsr step_line
        endloop

; Print program_line.
list_line:
        jsr get_line_number
        jsr return_word
        jsr print_line_number
        lda list_options
        lsr
        pha
        if cs
          jsr print_space
        endif
        pla
        ldx for_indent
        jsr indent
        ldx repeat_indent
        jsr indent
        jsr cursor_to_line
        lda #LINE_HEADER
        sta offset
        loop
          ldy offset
          lda (cursor),y
          cmp #TOKEN_LINE_NUMBER
          if eq
            jsr read_line_number
            jsr print_whole_number
            again
          endif
          cmp #'"'
          if eq
            loop
              jsr print_char
              iny
              lda (cursor),y
              cmp #CR
              exit eq
              cmp #'"'
            until eq
          endif
          cmp #CR
          goto eq, print_newline
          iny
          sty offset
          jsr count_indents
          jsr print_token
        endloop

; If the low bit of A is set, print two spaces for each of X levels.
;   Out: A shifted right
indent:
        lsr
        pha
        if cs
          txa
          if pl
            asl
            tax
            jsr print_spaces
          endif
        endif
        pla
        rts

; Note the token in A if it opens or closes a loop. Keeps A.
count_indents:
        cmp #TOKEN_FOR
        if eq
          inc for_indent
        endif
        cmp #TOKEN_REPEAT
        if eq
          inc repeat_indent
        endif
        ldx #for_indent
        cmp #TOKEN_NEXT
        if ne
          ldx #repeat_indent
          cmp #TOKEN_UNTIL
          return ne
        endif
        ldy 0,x
        if ne
          dec 0,x
        endif
        rts

; Print the low two bytes of `integer` in five columns.
print_line_number:
        lda #5
        skip_two_bytes

; Likewise, unpadded.
print_whole_number:
        lda #0
        pha
        lda integer
        ldx integer + 1
        jsr return_word
        jsr to_real
        jsr format_plainly
        pla
        jmp print_padded

; Print the message at offset X from `messages`.
print_message:
        loop
          lda messages,x
          return eq
          jsr OSASCI
          inx
        endloop ne

messages:
bad_program_message:
        .byte CR, "Bad program", CR, 0
failed_at_message:
        .byte "Failed at ", 0
