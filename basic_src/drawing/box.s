; A box of any size from one small style. A style is two bytes (how many edge
; lines it has, and the height of its pattern less one), then four bytes a line:
; the left side, two that repeat across, and the right side. The edge lines come
; first, and serve for the bottom too; then the pattern, which repeats down.

STYLE_HEADER = 2

; Draw a box.
; In: A style, X column, Y line, width (even), height. Destroys A, X, Y.
box:
        jsr set_origin
        jsr find_art
        sta edge_lines
        iny
        lda (art),y
        sta pattern_mask
        lda #0
        sta lines_done
        lda height
        sta lines_left
        loop
          dec lines_left
          lda lines_done
          jsr find_line
          jsr box_line
          inc lines_done
          lda lines_left
        until eq
        rts

; Draw the line of a box that lines_done and lines_left describe.
; Destroys A, X, Y.
box_line:
        lda lines_left
        cmp edge_lines
        if cs
          lda lines_done
          cmp edge_lines
          if cs
            sbc edge_lines
            and pattern_mask
            clc
            adc edge_lines
          endif
        endif
        asl a
        asl a
        adc #STYLE_HEADER
        tay
        lda width
        lsr a
        sta count
        ldx #0
        jsr box_byte
        iny
        loop
          dec count
          exit eq
          jsr box_byte
          iny
          jsr box_byte
          dey
        endloop ne
        iny
        iny
        fall_into box_byte

; Copy a byte of the style to the screen, and move one column right.
; In: Y offset in the style, X 0. Destroys A.
box_byte:
        lda (art),y
        sta (line,x)
        lda line
        clc
        adc #8
        sta line
        if cs
          inc line+1
        endif
        rts
