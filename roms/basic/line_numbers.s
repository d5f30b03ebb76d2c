; Line numbers within the text of a line.

; Read the digits at the cursor as a line number.
;   Out: integer, Y = how many digits, C set if it is over 32767
read_digits:
        jsr return_false
        ldy #0
        loop
          lda (cursor),y
          jsr is_digit
          exit cc
          pha
          copy_word product, integer
          pla
          and #$0F
          jsr return_byte
          stx product + 2
          stx product + 3
          lda #10
          jsr multiply_add_byte
          lda integer + 1
          asl
          lda integer + 2
          adc #$FF
          exit cs
          iny
        endloop ne
        rts

; A line number within a line is three bytes from &40 to &7F, so that it can
; be taken for neither a token nor a CR. The first holds the top two bits of
; each of the others.
LINE_NUMBER_MASK = $54

; Encode `integer` as a line number, last byte first in `operand`. Keeps X.
encode_line_number:
        lda #0
        sta operand + 2
        ldy #1
        loop
          lda integer,y
          pha
          and #$C0
          ora operand + 2
          lsr
          lsr
          sta operand + 2
          pla
          and #$3F
          ora #$40
          pha
          dey
        until mi
        pla
        sta operand + 1
        pla
        sta operand
        lda operand + 2
        eor #LINE_NUMBER_MASK
        sta operand + 2
        rts

; Read an encoded line number, if one is next.
;   Out: C set and `integer` if so; else A = the next character
read_line_number:
        jsr peek_char
        cmp #TOKEN_LINE_NUMBER
        clc
        return ne
        iny
        lda (cursor),y
        eor #LINE_NUMBER_MASK
        ldx #<-2
        loop
          asl
          asl
          pha
          eor #$40
          and #$C0
          iny
          eor (cursor),y
          sta integer + 2,x
          pla
          inx
        until eq
        iny
        sty offset
        sec
        rts
