; Moving values between variables and the accumulators.

; Make the target's value the value of the last expression.
load_value:
        ldy target_kind
        cpy #KIND_INTEGER
        if eq
          dey
          lda (target),y
          sta integer + 3
          dey
          lda (target),y
          sta integer + 2
          dey
          lda (target),y
          sta integer + 1
          dey
          lda (target),y
          sta integer
          lda #TYPE_INTEGER
          sta type
          rts
        endif
        if cc
          lda (target),y
          jmp return_byte
        endif
        tya
        if pl
          copy_word real_pointer, target
          lda #TYPE_REAL
          sta type
          jmp real_load
        endif
        jsr locate_value
        fall_into read_text

; Make A bytes at `pointer` the value of the last expression. Keeps X.
read_text:
        sta string_length
        tay
        if ne
          loop
            dey
            lda (pointer),y
            sta string_buffer,y
            tya
          until eq
        endif
        .assert TYPE_STRING = 0, error
        sta type
        rts

STRING_CAPACITY = 2             ; after the address in a string variable
STRING_LENGTH   = 3

; Find the bytes of the target's value. Out: pointer, A = how many.
locate_value:
        copy_word pointer, target
        lda target_kind
        if eq
          lda #1
        endif
        return pl
        lsr
        if cc                   ; $address: up to a CR, or empty if none comes
          ldy #0
          loop
            lda (target),y
            cmp #CR
            exit eq
            iny
          while ne
          tya
          rts
        endif
        fall_into locate_string

; Likewise, when the target is a string variable. Keeps X.
locate_string:
        ldy #0
        lda (target),y
        sta pointer
        iny
        lda (target),y
        sta pointer + 1
        ldy #STRING_LENGTH
        lda (target),y
        rts

; Point real_pointer at the target.
point_at_target:
        copy_word real_pointer, target
        rts

; Read = and an expression, and assign it to the target.
assign:
        jsr expect_equals
        fall_into assign_expression

; Read an expression, and assign it to the target.
assign_expression:
        jsr expression_keeping_target
        jmp store_value

; Assign `integer` to the target.
store_integer:
        jsr return_integer
        fall_into store_value

; Assign the value of the last expression to the target.
store_value:
        lda target_kind
        bmi store_string
        lsr
        .assert (KIND_REAL & 1) > (KIND_INTEGER & 1), error
        if cs
          jsr to_real
          copy_word real_pointer, target
          jmp real_store
        endif
        jsr to_integer
        ldy #0
        lda integer
        sta (target),y
        lda target_kind
        if ne
          iny
          lda integer + 1
          sta (target),y
          iny
          lda integer + 2
          sta (target),y
          iny
          lda integer + 3
          sta (target),y
        endif
        rts

; Assign the value of the last expression to a string variable or to $address.
store_string:
        jsr need_string
        lda target_kind
        lsr
        if cs
          lda string_length
          ldy #STRING_CAPACITY
          cmp (target),y
          if ne
            if cs
              jsr enlarge_string
            endif
          endif
        endif
        lda string_length
        jsr set_length
        fall_into write_text

; Copy the string to `pointer`. Keeps X.
write_text:
        ldy string_length
        if ne
          loop
            dey
            lda string_buffer,y
            sta (pointer),y
            tya
          until eq
        endif
        rts

; Say that the target's value is A bytes long, if it is a string.
;   Out: pointer = where the bytes go. Keeps X
set_length:
        ldy target_kind
        cpy #KIND_STRING
        if eq
          ldy #STRING_LENGTH
          sta (target),y
          jmp locate_string
        endif
        cpy #KIND_TEXT
        if eq
          tay
          lda #CR
          sta (target),y
        endif
        copy_word pointer, target
        rts

STRING_SPARE = 8                ; a string this long or longer is given this much more, to grow into

; Give the target, a string variable, room for A characters.
enlarge_string:
        cmp #STRING_SPARE
        if cs
          adc #STRING_SPARE - 1
          if cs
            lda #255
          endif
        endif
        pha
        jsr locate_string
        dey
        lda (target),y
        jsr advance_pointer
        compare_words pointer, vartop
        pla
        pha
        if cs                   ; it is last in the heap, so it grows where it is
          sbc (target),y
          jsr claim_or_fail
        else cc
          jsr claim_or_fail
          lda pointer
          ldy #0
          sta (target),y
          lda pointer + 1
          iny
          sta (target),y
        endif
        pla
        ldy #STRING_CAPACITY
        sta (target),y
        rts
