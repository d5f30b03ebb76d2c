; A box of any size from one small style. A style is two bytes (how many edge
; lines it has, and the height of its pattern less one), then four bytes a line:
; the left side, two that repeat across, and the right side. The edge lines come
; first, and serve for the bottom too; then the pattern, which repeats down.

STYLE_HEADER = 2
COLUMN_BYTES = 8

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
        adc #STYLE_HEADER + 3
        tay
        lda (art),y             ; the right side
        pha
        dey
        lda (art),y
        sta second_repeat
        dey
        lda (art),y
        sta first_repeat
        dey
        lda width
        lsr a
        tax
        lda (art),y             ; the left side
        ldy #0
        loop                    ; two columns a pass
          sta (line),y
          ldy #COLUMN_BYTES
          dex
          exit eq
          lda first_repeat
          sta (line),y
          lda line
          clc
          adc #2 * COLUMN_BYTES
          sta line
          if cs
            inc line+1
          endif
          lda second_repeat
          ldy #0
        endloop eq
        pla
        sta (line),y
        rts
