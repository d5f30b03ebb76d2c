; Reading the name of anything that can be assigned to.

; As `variable`, but one that does not exist is created.
;   Out: C set if no name is next; else target and target_kind
assignable:
        jsr variable
        if cc
          if eq
            jsr add_variable
            clc
          endif
        endif
        rts

; Create the variable that `variable` has just missed.
add_variable:
        lda target_kind
        if mi
          lda #4                ; a string's address, capacity and length
        endif
        jmp add_name

; ?address, !address and $address.
indirection:
        ldx #KIND_BYTE
        cmp #'?'
        if ne
          ldx #KIND_INTEGER
          cmp #'!'
          if ne
            ldx #KIND_TEXT
            cmp #'$'
            bne not_a_variable
          endif
        endif
        lda #0
        pha
        pha
        beq add_displacement

not_a_variable:
        sec
        rts

; Read a variable, an array element or an indirection.
;   Out: C set if none is next; else target_kind, and
;        Z clear and target = its address, or Z set if there is no such variable
variable:
        jsr peek_char
        fall_into variable_from

; As `variable`. In: A and Y from peek_char.
variable_from:
        cmp #'@'
        bcc indirection
        cmp #'Z' + 1
        bcs named_variable
        asl
        asl
        sta target
        iny
        lda (cursor),y
        cmp #'%'
        bne named_variable
        iny
        lda (cursor),y
        cmp #'('
        beq named_variable
        sty offset
        .assert >resident_integers = KIND_INTEGER, error
        ldx #KIND_INTEGER
        stx target + 1
        stx target_kind
        fall_into displacement

; After a numeric variable, ? or ! makes its value the base of an indirection.
;   In:  A = the character after the variable
displacement:
        cmp #'!'
        if ne
          eor #'?'
          clc
          return ne
          .assert KIND_BYTE = 0, error
          skip_two_bytes
        endif
        lda #KIND_INTEGER
        pha
        jsr load_value
        jsr to_integer
        pla
        tax
        push_word integer
        fall_into add_displacement

; With the base on the hardware stack and the kind in X, read the operator and its factor.
add_displacement:
        inc offset
        txa
        pha
        jsr integer_factor
        pla
        sta target_kind
        pla
        clc
        adc integer
        sta target
        pla
        adc integer + 1
        sta target + 1
        if eq
          bit target_kind
          if mi
            fail 8, "$ range"
          endif
        endif
found_variable:
        lda #1
        clc
        rts

; As `variable`, for one that is kept in the heap.
named_variable:
        jsr read_name
        return cs
        cpx #'('
        if eq
          jsr array_element
        else
          jsr find_variable_name
          clc
          return eq
        endif
        bit target_kind
        bmi found_variable
        ldy offset
        lda (cursor),y
        jmp displacement

; Read the name at the cursor's offset, with any % or $ and any opening bracket.
;   Out: C set if there is none; else name, name_end, target_kind, X = '(' for an array
read_name:
        jsr begin_name
        lda (name),y
        cmp #'A'
        if cs
          jsr is_name_char
        endif
        if cc
          sec
          rts
        endif
        jsr scan_name
        ldx #KIND_INTEGER
        cmp #'%'
        if ne
          ldx #KIND_STRING
          cmp #'$'
          if ne
            ldx #KIND_REAL
            dey
          endif
        endif
        stx target_kind
        iny
        lda (name),y
        tax
        cmp #'('
        if eq
          iny
        endif
        jsr end_name
        clc
        rts
