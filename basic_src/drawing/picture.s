; A picture is its width less one, its height, then its pixels from the top left. A pixel
; is as many 1 bits as the number of its ink, so none if it is clear; then a 0,
; unless that is the last ink. Of a symmetrical picture only the left half and
; the middle are kept. Two flags go with the width.

THREE_INKS  = $80
SYMMETRICAL = $40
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
        lda #$80                ; the marker alone
        sta bits
        lda (art),y
        sta shape
        iny
        sty art_offset
        asl a
        tya
        if cs
          lda #3
        endif
        sta last_ink
        lda (art),y
        sta lines_left
        loop
          lda pixel_y
          jsr find_line
          lda start_x
          sta pixel_x
          lda shape
          and #<~(THREE_INKS | SYMMETRICAL)
          sta count
          jsr picture_line
          lda pixel_y
          clc
          adc direction
          sta pixel_y
          dec lines_left
        until eq
        rts

; Draw the picture's next `count` + 1 pixels along `line`, from pixel_x.
; Destroys A, X, Y.
picture_line:
        loop
          ldx #0
          loop
            asl bits
            if eq               ; only the marker was left
              inc art_offset
              ldy art_offset
              lda (art),y
              rol a
              sta bits
            endif
            exit cc
            inx
            cpx last_ink
          until eq
          txa
          if ne
            lda inks-1,x
            sta ink
            lda pixel_x
            jsr plot
            bit shape
            if vs               ; again, as far beyond the middle
              lda count
              asl a
              bit direction
              if mi
                eor #$FF
                sec
              endif
              adc pixel_x
              jsr plot
            endif
          endif
          lda pixel_x
          clc
          adc direction
          sta pixel_x
          dec count
        until mi
        rts

; In: A pixels along `line`, ink. Destroys A, X, Y.
plot:
        tay
        and #3
        tax
        tya
        and #<~3
        asl a
        tay
        lda (line),y
        eor ink
        and pixel_masks,x
        eor (line),y
        sta (line),y
        rts

pixel_masks:
        .byte $88, $44, $22, $11
