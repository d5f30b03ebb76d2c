; A playing card. Cards are 0 to 51: rank times four, plus suit.

JACK = 9
ACE  = 12

; Where things go, in pixels from the card's corner.
INDEX_X      = 2
INDEX_Y      = 3
SMALL_SUIT_Y = 14
COURT_X      = 10
COURT_Y      = 5
ACE_X        = 13
ACE_Y        = 23

; Draw a card.
; In: A card, or 128 and over for its back; X column, Y line.
; Destroys A, X, Y, width, height.
card:
        sta suit
        lda #CARD_COLUMNS
        sta width
        lda #CARD_HEIGHT
        sta height
        lda #ART_BACK
        bit suit
        goto mi, box
        lda #ART_FACE
        jsr box

        lda suit
        lsr a
        lsr a
        sta rank
        lda suit
        and #3
        sta suit
        tax
        lda suit_inks,x
        sta inks
        .assert ART_RANK = 0, error
        lda rank
        ldx #INDEX_X
        ldy #INDEX_Y
        jsr both_ways
        lda #ART_SMALL_SUIT
        jsr add_suit
        ldx #INDEX_X
        ldy #SMALL_SUIT_Y
        jsr both_ways

        lda rank
        cmp #JACK
        bcc pips
        cmp #ACE
        bcc court
        lda #ART_ACE
        jsr add_suit
        ldx #ACE_X
        ldy #ACE_Y
        jmp upright

; Draw a jack, queen or king: robed in red for the red suits, and in green for the black.
; In: A rank, carry clear, inks the suit's colour. Destroys A, X, Y.
court:
        adc #ART_COURT - JACK
        ldx #INK_RED
        ldy #INK_GREEN
        lsr inks
        if cc
          ldx #INK_GREEN
          ldy #INK_RED
        endif
        stx inks+1
        sty inks+2
        ldx #INK_BLACK
        stx inks
        ldx #COURT_X
        ldy #COURT_Y
        jmp both_ways

; Draw the pips of a two to a ten. A layout is a count, then a byte for each pip in
; the upper half: its y times four, plus its column; and 128 if it has an
; upside-down twin in the lower half.
; In: A rank, carry clear, suit, inks. Destroys A, X, Y, rank.
pips:
        adc #ART_LAYOUT
        sta rank
        jsr find_art
        sta pips_left
        loop
          lda rank
          jsr find_art
          ldy pips_left
          lda (art),y
          php
          pha
          and #3
          tay
          ldx pip_columns,y
          pla
          lsr a
          lsr a
          and #31
          tay
          lda #ART_PIP
          jsr add_suit
          plp
          if mi
            jsr both_ways
          else
            jsr upright
          endif
          dec pips_left
        until eq
        rts

; In: A the first of four pictures. Out: A the one for this suit.
add_suit:
        clc
        adc suit
        rts

pip_columns:
        .byte 10, 19, 28
suit_inks:
        .byte INK_BLACK, INK_RED, INK_RED, INK_BLACK
