; The BASIC stack, which holds waiting operands, saved variables and calls.

FRAME_MARK = $FF                ; no variable's kind

; Empty the hardware stack onto this one: its bytes, its pointer and then FRAME_MARK.
.macro stow_hardware_stack
        tsx
        txa
        eor #$FF
        clc
        adc #2
        jsr grow_stack
        ldy #0
        lda #FRAME_MARK
        sta (stack),y
        txa
        iny
        sta (stack),y
        inx
        loop
          pla
          iny
          sta (stack),y
          inx
        until eq
.endmacro

; Put it back. Keeps the value of the last expression.
.macro fetch_hardware_stack
        ldy #1
        lda (stack),y
        tax
        txs
        inx
        loop
          iny
          lda (stack),y
          sta hardware_stack,x
          inx
        until eq
        iny
        tya
        jsr shrink_stack
.endmacro

; Make room for A more bytes, or fail. Keeps X and Y.
grow_stack:
        eor #$FF
        sec
        adc stack
        sta stack
        if cc
          dec stack + 1
        endif
        cmp vartop
        lda stack + 1
        sbc vartop + 1
        return cs
error_no_room:
        fail 0, "No room"

; Push the value of the last expression. Its type is for the caller to remember.
push_value:
        lda type
        beq push_string
        bmi push_real
        lda #4
        jsr grow_stack
        ldy #3
        loop
          lda integer,y
          sta (stack),y
          dey
        until mi
        rts

; Push `real`, packed.
push_real:
        lda #5
        jsr grow_stack
        jsr point_at_stack
        jmp real_store

; A string is its length and then its text. Keeps X.
push_string:
        lda string_length
        jsr grow_stack
        ldy string_length
        if ne
          loop
            dey
            lda string_buffer,y
            sta (stack),y
            tya
          until eq
        endif
        lda string_length
        fall_into push_byte

; Push A. Keeps A and X.
push_byte:
        pha
        lda #1
        jsr grow_stack
        pla
        ldy #0
        sta (stack),y
        rts

; Pop a value of type A, and make it the value of the last expression.
pop_value:
        sta type
        tay
        beq pop_string
        if mi
          jsr pop_real_operand
          jmp real_load
        endif
        fall_into pop_integer

; Pop into `integer`. Keeps X.
pop_integer:
        ldy #3
        loop
          lda (stack),y
          sta integer,y
          dey
        until mi
        lda #4
        bne shrink_stack

; Pop into string_buffer. Keeps X and `integer`.
pop_string:
        jsr pop_string_operand
        jmp read_text

; Pop a string and leave it where it lies.
;   Out: pointer = its text, A = its length. Keeps X
pop_string_operand:
        jsr pop_byte
        copy_word pointer, stack
        tya
        jsr shrink_stack
        tya
        rts

; Pop into A and Y, setting N and Z. Keeps X.
pop_byte:
        ldy #0
        lda (stack),y
        inc stack
        if eq
          inc stack + 1
        endif
        tay
        rts

; Pop a real and leave it where it lies, with real_pointer at it. Keeps X.
pop_real_operand:
        jsr point_at_stack
        lda #5
        fall_into shrink_stack

; Drop A bytes. Keeps X and Y.
shrink_stack:
        clc
        adc stack
        sta stack
        if cs
          inc stack + 1
        endif
        rts

; Point real_pointer at the top of the stack. Keeps X and Y.
point_at_stack:
        copy_word real_pointer, stack
        rts

; Add A to `pointer`. Keeps X and Y.
advance_pointer:
        clc
        adc pointer
        sta pointer
        if cs
          inc pointer + 1
        endif
        rts
