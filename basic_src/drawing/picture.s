; A picture is its width (plus 128 if it has two bits a pixel), its height, then
; its pixels packed from the top left. Pixel 0 is clear; 1 to 3 choose an ink.

CARD_RIGHT  = 46                ; the 48th pixel is the card's shadow
CARD_BOTTOM = CARD_HEIGHT - 1

; Draw a picture.
; In: A picture, X column, Y line, inks. Destroys A, X, Y.
picture:
        jsr set_origin
        ldx #0
        ldy #0
        fall_into upright

; Draw a picture the right way up.
; In: A picture, X and Y pixels from the origin, inks. Destroys A, X, Y.
upright:
        stx start_x
        sty start_y
        jsr find_art
        ldx #1
        bne draw_pixels

; Draw a picture on a card, and again with the card turned round.
; In: as upright. Destroys A, X, Y.
both_ways:
        jsr upright
        lda #CARD_RIGHT
        sec
        sbc start_x
        sta start_x
        lda #CARD_BOTTOM
        sbc start_y
        sta start_y
        ldx #<-1
        fall_into draw_pixels

; In: art, start_x, start_y, inks, X direction. Destroys A, X, Y.
draw_pixels:
        stx direction
        lda start_y
        sta pixel_y
        ldy #0
        sty bits
        lda (art),y
        sta two_bits
        iny
        sty art_offset
        lda (art),y
        sta lines_left
        loop
          lda pixel_y
          jsr find_line
          lda start_x
          sta pixel_x
          lda two_bits
          and #127
          sta count
          jsr picture_line
          lda pixel_y
          clc
          adc direction
          sta pixel_y
          dec lines_left
        until eq
        rts

; Draw the picture's next `count` pixels along `line`, from pixel_x.
; Destroys A, X, Y.
picture_line:
        loop
          asl bits
          if eq                 ; only the marker was left
            inc art_offset
            ldy art_offset
            lda (art),y
            sec
            rol a
            sta bits
          endif
          lda #0
          rol a
          bit two_bits
          if mi
            asl bits
            rol a
          endif
          tax
          if ne
            lda inks-1,x
            sta ink
            lda pixel_x
            and #3
            tax
            eor pixel_x
            asl a
            tay
            lda (line),y
            eor ink
            and pixel_masks,x
            eor (line),y
            sta (line),y
          endif
          lda pixel_x
          clc
          adc direction
          sta pixel_x
          dec count
        until eq
        rts

pixel_masks:
        .byte $88, $44, $22, $11
