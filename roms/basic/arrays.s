; DIM, and finding an element.
;
; An array's value is one byte, 1 + twice the number of dimensions; the size of
; each dimension in two bytes; and the elements, last subscript changing fastest.

TOO_MANY_ELEMENTS = $4000

; With an array's name just read, read the subscripts. Out: target = the element.
array_element:
        jsr find_variable_name
        beq error_array
        ldy #0
        lda (target),y
        lsr
        tax
        tya
        pha                     ; the index so far
        pha
        jsr target_past_name
        loop                    ; X = dimensions to come
          txa
          pha
          jsr expression_keeping_target
          jsr to_integer
          pla
          tax
          dex
          if eq
            jsr expect_close
          else eq
            jsr accept_comma
            bne error_array
          endif
          lda integer + 2
          ora integer + 3
          bne error_subscript
          tay
          lda (target),y
          sta product
          iny
          lda (target),y
          sta product + 1
          compare_words integer, product
          bcs error_subscript
          jsr target_past_name
          pull_word operand
          ora operand
          if ne
            stx scratch
            jsr multiply_add
            ldx scratch
          endif
          txa
          exit eq
          push_word integer
        endloop
        jsr index_to_bytes
        adc target + 1
        sta target + 1
        txa
        jmp advance_target
error_array:
        fail 14, "Array"
error_subscript:
        fail 15, "Subscript"

; Multiply `integer`, which is under TOO_MANY_ELEMENTS, by the size of an element.
;   Out: X = the low byte, A = the high byte, C set if that is too few
index_to_bytes:
        lda integer + 1
        sta scratch
        lda integer
        asl
        rol scratch
        asl
        rol scratch
        tax
        lda target_kind
        eor #KIND_REAL
        if eq
          txa
          adc integer
          tax
          lda scratch
          adc integer + 1
          rts
        endif
        lda scratch
        rts

; DIM.
statement_dim:
        loop
          jsr peek_char
          tya
          pha
          jsr read_name
          bcs error_bad_dim
          pla
          cpx #'('
          if eq
            jsr dim_array
          else
            sta offset
            jsr dim_bytes
          endif
          jsr accept_comma
        while eq
        rts

; DIM of a block of bytes, whose address goes in a variable.
dim_bytes:
        jsr assignable
        bit target_kind
        bmi error_bad_dim
        jsr read_size
        lda integer
        ldx integer + 1
        jsr claim_for_dim
        lda pointer
        ldx pointer + 1
        jsr return_word
        jmp store_value

; Read the highest index, and make `integer` one more. Keeps the target.
read_size:
        jsr expression_keeping_target
        jsr to_integer
        jsr increment_integer
need_word:
        lda integer + 2
        ora integer + 3
        return eq
error_bad_dim:
        fail 10, {"Bad ", TOKEN_DIM}

; Fail unless `integer` is a possible number of elements.
need_element_count:
        lda integer + 1
        cmp #>TOO_MANY_ELEMENTS
        bcs error_bad_dim
        ora integer
        beq error_bad_dim
        bne need_word

; DIM of an array, whose name began at offset A. The sizes are read before the
; name is added, because an FN among them may itself add to the heap.
dim_array:
        pha
        lda #1
        loop
          pha
          jsr read_size
          jsr need_element_count
          jsr push_value
          jsr accept_comma
          tax
          pla
          clc
          adc #2
          cpx #','
        while eq
        cpx #')'
        bne error_bad_dim
        sta argument_count      ; now the array's first byte
        pla
        ldx offset
        stx next_operator
        sta offset
        jsr read_name
        ldx next_operator
        inx
        stx offset
        jsr find_variable_name
        bne error_bad_dim
        lda argument_count
        jsr add_name
        lda argument_count
        ldy #0
        sta (target),y
        lda #1
        jsr return_byte
        loop                    ; file the sizes, last first, and multiply them up
          copy_word operand, integer
          jsr pop_integer
          dec argument_count
          ldy argument_count
          lda integer + 1
          sta (target),y
          dey
          sty argument_count
          lda integer
          sta (target),y
          jsr multiply_unsigned
          jsr need_element_count
          dey
        until eq
        jsr index_to_bytes
        bcs bad_dim_again
        stx scratch
        tax
        lda scratch
        jsr claim_for_dim
        jmp zero_claimed
bad_dim_again:
        jmp error_bad_dim

; As `claim`, but with DIM's own error.
claim_for_dim:
        jsr claim
        return cc
        fail 11, {TOKEN_DIM, " space"}
