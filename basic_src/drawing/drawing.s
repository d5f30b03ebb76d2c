; Draws boxes, pictures and cards straight into MODE 1's memory. It knows what a
; card looks like, and nothing of the game. To draw, BASIC calls it with
;   A%  what to draw     X%  column, of four pixels     Y%  pixels from the top

        .include "flow.inc"
        .include "interface.inc"

; The part of zero page that BASIC leaves to its user.
origin          = $70           ; the screen address of column X% on the top line
line            = $72           ; the same on the line being drawn
art             = $74
top             = $76           ; Y%
lines_left      = $77
lines_done      = $78
count           = $79           ; pixels left in this line, after this one
edge_lines      = $7A
pattern_mask    = $7B
pixel_x         = $7C           ; from the origin; at most 127
pixel_y         = $7D
start_x         = $7E
direction       = $7F           ; 1, or -1 for upside down
start_y         = $80
shape           = $81           ; the picture's first byte
bits            = $82           ; pixels not yet drawn, then a marker bit
art_offset      = $83
rank            = $84
suit            = $85
pips_left       = $86
first_repeat    = $87           ; the two bytes that repeat across a box
second_repeat   = $88
ink             = $89
last_ink        = $8A           ; of the picture: 1 or 3
basic_brkv      = $8B           ; where BASIC wanted errors to go

width           = $045C         ; W%, for a box: columns
inks            = $045C         ; W%, for a picture: a byte for each of its colours
height          = $0420         ; H%, for a box: lines

        .assert * = DRAW_BOX, error
        jmp box
        .assert * = DRAW_PICTURE, error
        jmp picture
        .assert * = DRAW_CARD, error
        .include "card.s"
        .include "box.s"
        .include "picture.s"

; The OS keeps the red keys' text in this page. These bytes say that they have none,
; so that neither they nor BREAK type out the art.
        .segment "KEY_PAGE"
        .res 17, $10

        .include "display.s"

; Note where to draw.
; In: X column, Y line. Keeps A.
set_origin:
        pha
        sty top
        lda #0
        sta origin+1
        txa
        asl a                   ; a column is under 128, so this one cannot carry
        asl a
        rol origin+1
        asl a
        rol origin+1
        adc #<SCREEN
        sta origin
        lda origin+1
        adc #>SCREEN
        sta origin+1
        pla
        rts

; Point `line` at a line. Eight lines make a row of 640 bytes, which is 5 x 128.
; In: A lines below the top. Destroys A, Y.
find_line:
        clc
        adc top
        tay
        lsr a
        lsr a
        lsr a
        sta line
        asl a
        asl a
        adc line
        lsr a
        sta line+1
        tya
        and #7
        if cs
          ora #128
        endif
        clc
        adc origin
        sta line
        lda line+1
        adc origin+1
        sta line+1
        rts

; Point `art` at a piece of art.
; In: A its place in the directory. Out: A its first byte, Y 0.
find_art:
        asl a
        tay
        lda ART_DIRECTORY,y
        sta art
        lda ART_DIRECTORY+1,y
        sta art+1
        ldy #0
        lda (art),y
        rts

        .assert * = ART_DIRECTORY, error, "the art must follow the code"
